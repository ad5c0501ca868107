"""The widgets in real JupyterLab: use each kind of control, and check what the reader sees.

They share one server and one page, and those that can share a kernel come first.
"""

import re
import shutil
from importlib.metadata import version
from io import BytesIO

import nbformat
import numpy as np
import pytest
from lab import NOTEBOOKS, jupyterlab, require_browser
from PIL import Image
from playwright.sync_api import expect

from pathlib_core.pages.running import holds
from pathlib_core.views.web.styles import web_file

pytestmark = pytest.mark.slow
expect.set_options(timeout=60_000)
IMPORTS = """from pathlib_core import examples, views
from pathlib_core.solvers import dijkstra_steps, relearning_bfs_steps, zero_one_bfs_steps
from pathlib_core.trace import record
"""
PLAYER = IMPORTS + "views.player(record(dijkstra_steps, examples.random_grid(6)))"
COPYABLE = """from IPython.display import HTML
from pathlib_core.pages.running import holds
from pathlib_core.views.web.blocks import copyable_text
HTML(copyable_text("Input", {!r}))"""
AWKWARD_TEXT = "\n2  $a$ <b>&amp;</b>\n\t격자 </script>\n"
SMALL_SCREEN = {"width": 1024, "height": 768}
NARROW = {"width": 800, "height": 768}
LAB_VERSION = tuple(map(int, version("jupyterlab").split(".")[:2]))
LIVE = ".pc-screen, .pc-own-widget"
PICTURE = ".pc-stage > :is(img[alt], [role=img])"


def has_widgets(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    return any("pc-still" in str(cell.outputs) or "ipywidgets" in cell.source for cell in cells)


LESSONS = [path.name for path in sorted(NOTEBOOKS.glob("*.ipynb")) if has_widgets(path)]


@pytest.fixture(scope="module")
def server():
    require_browser()
    with jupyterlab() as lab:
        yield lab


@pytest.fixture
def lab(server):
    server.errors.clear()
    yield server
    assert not [error for error in server.errors if "blob:" in error]  # thrown by our modules


def run_widget(lab, code, **size):
    """Run a notebook of one cell, and return that cell."""
    lab.set_cells(IMPORTS + code, **size)
    lab.run_all()
    cell = lab.cell("import examples")
    expect(cell.locator(PICTURE)).to_be_visible()
    expect(cell.locator(".pc-still")).to_be_attached()
    expect(cell.locator(".pc-still")).to_be_hidden()
    return cell


def distrust(lab):
    """As on another computer, where the signature is unknown and no widget has left its styles."""
    ours = "all => all.filter(it => it.textContent.includes('.pc-')).forEach(it => it.remove())"
    lab.page.locator("style").evaluate_all(ours)
    saved = nbformat.read(lab.folder / lab.name, 4)
    saved.metadata.title = "Changed since it was signed"
    nbformat.write(saved, lab.folder / lab.name)


def overflows(locator):
    return locator.evaluate_all("nodes => nodes.some(n => n.scrollWidth > n.clientWidth + 1)")


def darkness(png):
    return 255 - np.asarray(Image.open(BytesIO(png)).convert("L")).mean()


def code_of(page):
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
    return "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")


def shows(cell, text):
    expect(cell.locator(PICTURE)).to_have_accessible_name(re.compile(re.escape(text)))


def press(cell, name):
    cell.get_by_role("button", name=name, exact=True).click()


def slide(cell, key, times=1, slider=0):
    for _ in range(times):
        cell.locator(".noUi-handle").nth(slider).press(key)


def point(cell, side, row, col):
    """Where a cell of a square grid is on the page."""
    layer = cell.locator(".pc-layer")
    layer.scroll_into_view_if_needed()
    box = layer.bounding_box()
    step = box["width"] / side
    return box["x"] + (col + 0.5) * step, box["y"] + (row + 0.5) * step


def drag(cell, side, *cells):
    mouse, points = cell.page.mouse, [point(cell, side, *each) for each in cells]
    mouse.move(*points[0])
    mouse.down()
    for place in points[1:]:
        mouse.move(*place)
    mouse.up()


def scales(panels):
    """The width of each on the screen, as a share of its full width."""
    script = "all => all.map(it => it.clientWidth / parseFloat(it.style.maxWidth))"
    return panels.evaluate_all(script)


def copied_by(button):
    """What a click leaves on the clipboard, as a paste finds it."""
    page = button.page
    button.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    box = page.evaluate_handle("document.body.appendChild(document.createElement('textarea'))")
    box.press("ControlOrMeta+v")
    return box.evaluate("box => (box.remove(), box.value)")


def test_painting_with_the_mouse(lab):
    cell = run_widget(lab, "views.paint([[1] * 6] * 6)")
    drag(cell, 6, (2, 0), (2, 5))  # one jump of the pointer, which must paint the cells between
    shows(cell, "/ 9 9 9 9 9 9 /")
    shows(cell, "costs 19")
    press(cell, "Wall")
    drag(cell, 6, (4, 0), (4, 5))
    expect(cell.locator(".pc-beside")).to_contain_text("walls cut the goal (5, 5) off")
    press(cell, "Undo")
    shows(cell, "costs 19")
    press(cell, "Goal")
    drag(cell, 6, (5, 5), (1, 1))
    shows(cell, "from (0, 0) to (1, 1)")
    press(cell, "Reset")
    shows(cell, "costs 11")


def test_the_player_steps_plays_and_marks_the_source(lab):
    trace = "record(relearning_bfs_steps, [[1, 1, 1], [9, 9, 1], [1, 1, 1]])"
    cell = run_widget(lab, f"views.player({trace}, step=2, source=True)")
    marked, step = cell.locator(".pc-beside .pc-here"), cell.locator(".widget-readout")
    expect(marked).to_contain_text("queue.append")
    press(cell, "Forward")
    shows(cell, "Step 3 of")
    expect(step).to_have_text("3")
    press(cell, "Back")
    press(cell, "Back")
    expect(marked).to_contain_text("popleft")
    cell.get_by_label("Speed").select_option("fastest")
    press(cell, "Play")
    shows(cell, "Its answer is 5")
    last = int(step.inner_text())
    cell.get_by_label("Speed").select_option("slow")
    press(cell, "Play")  # from the end, it starts again
    press(cell, "Pause")
    assert int(step.inner_text()) < last / 2


def test_on_a_small_screen_the_marked_line_stays_near_the_buttons(lab):
    player = "views.player(record(zero_one_bfs_steps, examples.MAZE), step=40, source=True)"
    cell = run_widget(lab, player, **SMALL_SCREEN)
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    expect(cell.locator(".pc-excerpt")).to_be_visible()
    cell.locator(".pc-bar").evaluate("bar => bar.scrollIntoView()")
    for step in range(41, 47):
        press(cell, "Forward")
        shows(cell, f"Step {step} of")
        expect(cell.locator(".pc-screen .pc-here")).to_be_in_viewport(ratio=0.9)
        expect(cell.locator(".pc-bar")).to_be_in_viewport()
        assert not overflows(cell.locator(".pc-screen, .pc-excerpt, .pc-screen .pc-listing"))


def test_predict_answers_clicks_and_keys(lab):
    cell = run_widget(
        lab, "views.predict(record(dijkstra_steps, [[1, 2, 9], [5, 1, 9], [9, 9, 9]]))"
    )
    words = cell.locator(".pc-beside")
    drag(cell, 3, (1, 0))
    expect(words).to_contain_text("(1, 0) waits at 6, but another cell waits at 3")
    for key in "ArrowUp", "ArrowRight", "Enter":
        lab.page.keyboard.press(key)
    shows(cell, "after 2 pops")
    lab.page.keyboard.press("n")
    shows(cell, "after 3 pops")
    expect(cell.locator(".pc-help")).to_contain_text(re.compile(r"\bn\b"))
    press(cell, "Start again")
    shows(cell, "after 1 pop.")


def test_a_double_click_uses_up_one_question(lab):
    cell = run_widget(
        lab, "views.predict(record(dijkstra_steps, [[1, 2, 9], [5, 1, 9], [9, 9, 9]]))"
    )
    cell.get_by_role("button", name="Show me").dblclick()
    lab.page.mouse.dblclick(*point(cell, 3, 1, 1))
    drag(cell, 3, (2, 2))  # events are answered in order, so this answer comes last
    expect(cell.locator(".pc-beside")).to_contain_text("(2, 2) has had no offer")
    shows(cell, "after 3 pops")
    expect(cell.locator(".pc-beside")).to_contain_text("1 of 2")


def test_painting_with_the_keyboard_alone(lab):
    cell, page = run_widget(lab, "views.paint([[0] * 6] * 6, costs=[0, 1])"), lab.page
    code = code_of(page)
    cell.locator(".pc-bar button").last.focus()
    for key in "Tab", "ArrowRight", "1", "Shift+ArrowDown", "Shift+ArrowLeft":
        page.keyboard.press(key)
    shows(cell, ": 0 1 0 0 0 0 / 1 1 0 0 0 0 /")
    for key in "ArrowDown", "s":
        page.keyboard.press(key)
    shows(cell, "from (2, 0) to (5, 5)")
    page.keyboard.press("u")
    shows(cell, "from (0, 0) to (5, 5)")
    assert code_of(page) == code  # in JupyterLab, "1" would turn the cell into a heading
    cell.get_by_role("button", name="Undo").press("r")  # and this one into a raw cell
    assert code_of(page) == code


def test_saving_and_running_work_with_the_focus_on_a_grid(lab):
    cell = run_widget(lab, "canvas = views.paint([[0] * 2] * 2)\ncanvas")
    cell.locator(".pc-layer").press("ControlOrMeta+s")
    lab.page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")
    lab.value("globals().update(first=canvas)")
    count = int(re.search(r"\d+", cell.locator(".jp-InputPrompt").inner_text())[0])
    cell.locator(".pc-layer").press("Shift+Enter")
    expect(cell.locator(".jp-InputPrompt")).to_have_text(f"[{count + 1}]:")
    assert lab.value("first.grid") == "[[0, 0], [0, 0]]"


@pytest.mark.parametrize(("width", "rows"), [(1024, 1), (800, 2)])
def test_a_race_runs_on_one_slider_and_wraps_before_it_is_too_small_to_read(lab, width, rows):
    cell = run_widget(lab, "views.race(examples.random_grid(12, costs=[0, 1]))", width=width)
    panels = cell.locator(".pc-stage .pc-panel")
    before = [panel.evaluate("canvas => canvas.toDataURL()") for panel in panels.all()]
    slide(cell, "ArrowRight", 3)
    expect(cell.locator(PICTURE)).to_have_accessible_name(re.compile("(: 3 pops.*){3}"))
    assert not {panel.evaluate("canvas => canvas.toDataURL()") for panel in panels.all()} & {
        *before
    }
    assert len({panel.bounding_box()["y"] for panel in panels.all()}) == rows
    assert min(scales(panels)) > 0.79


def test_a_mark_has_a_button_that_goes_back_to_it(lab):
    code = """from pathlib_core.views.widgets.frames import stepper
stepper(lambda n: views.heatmap([[n]]), 4, "step", 2, 2, {"Go to the mistake": 2})"""
    cell = run_widget(lab, code)
    press(cell, "Back")
    shows(cell, "cell: 1")
    press(cell, "Go to the mistake")
    shows(cell, "cell: 2")


def test_several_sliders_share_a_picture(lab):
    sliders = "views.sliders(lambda a, b: views.heatmap([[a, b]]), a=range(3), b=range(5, 9))"
    cell = run_widget(lab, sliders)
    before = cell.locator(".pc-stage img").screenshot()
    slide(cell, "ArrowRight", slider=0)
    shows(cell, "cell: 1 5")
    slide(cell, "ArrowRight", 3, slider=1)
    shows(cell, "cell: 1 8")
    assert cell.locator(".pc-stage img").screenshot() != before


def test_a_slider_moves_while_a_later_cell_is_running(lab):
    busy = """import os
from pathlib_core import views
open("begun", "w").close()
while not os.path.exists("enough"):
    views.heatmap([[1, 2], [3, 4]])
print("over")"""
    page = lab.set_cells(PLAYER, busy)
    lab.start_cell(0)
    cell = lab.cell("views.player")
    expect(cell.locator(".pc-screen")).to_have_attribute("data-cached", "17")
    lab.start_cell(1)
    while not (lab.folder / "begun").exists():
        page.wait_for_timeout(50)
    slide(cell, "ArrowRight", 10)
    shows(cell, "Step 10 of")  # fetched ahead, so it needs no kernel
    slide(cell, "ArrowRight", 30)
    (lab.folder / "enough").touch()
    shows(cell, "Step 40 of")
    expect(lab.cell("begun").locator(".jp-OutputArea")).to_have_text("over")
    expect(cell.locator(".pc-notice")).to_be_hidden()


def test_on_a_slow_link_play_shows_every_step_with_its_own_words(lab):
    page = lab.set_cells(PLAYER)
    lab.run_all()
    cell = lab.cell("views.player")
    cell.locator(".pc-screen").evaluate("""root => {
        window.seen = [];
        new MutationObserver(() => {
            const image = root.querySelector("img"), words = root.querySelector(".pc-above b");
            seen.push([words.textContent, image.alt, image.naturalWidth]);
        }).observe(root, {attributeFilter: ["data-at"]});
    }""")
    lab.delay(150)
    cell.get_by_label("Speed").select_option("fastest")
    press(cell, "Play")
    shows(cell, "The search ended")
    seen = page.evaluate("seen")
    assert len(seen) > 64  # more than the browser keeps
    assert [int(words.split()[1]) for words, *_ in seen] == list(range(1, len(seen) + 1))
    assert all(words in alt and width for words, alt, width in seen)
    assert int(cell.locator(".pc-screen").get_attribute("data-cached")) <= 64


def test_on_a_slow_link_a_stroke_paints_every_cell_and_is_one_undo(lab):
    lab.set_cells(IMPORTS + "canvas = views.paint([[0] * 10] * 10)\ncanvas")
    lab.run_all()
    cell = lab.cell("views.paint")
    lab.delay(150)
    drag(cell, 10, *[(row, col) for row in range(10) for col in [(0, 9), (9, 0)][row % 2]])
    shows(cell, "from 9 to 9")
    assert lab.value("sum(map(sum, canvas.grid))") == "900"
    press(cell, "Undo")
    shows(cell, "from 0 to 0")


def test_an_error_in_a_callback_is_shown_as_text(lab):
    draw = """def draw(n):
    if n == 1:
        raise ValueError("<b>no</b> good")
    return views.heatmap([[n]])
views.sliders(draw, n=range(3))"""
    lab.set_cells(IMPORTS + draw)
    lab.run_all()
    cell = lab.cell("def draw")
    slide(cell, "ArrowRight")
    expect(cell.locator(".pc-notice")).to_contain_text("ValueError: <b>no</b> good")
    slide(cell, "ArrowRight")
    shows(cell, "cell: 2")
    expect(cell.locator(".pc-notice")).to_be_hidden()


def test_running_a_cell_again_frees_the_last_run(lab):
    lab.set_cells(PLAYER)
    lab.value("__import__('gc').collect()")
    count = "sum(type(it).__name__ == '{}' for it in __import__('gc').get_objects())"
    before = int(lab.value(count.format("Trace")))
    for _ in range(4):
        lab.start_cell(0)
        lab.value("__import__('gc').collect()")
    assert int(lab.value(count.format("Trace"))) <= before + 1
    cell = lab.cell("views.player")
    press(cell, "Forward")
    shows(cell, "Step 1 of")


def test_after_a_restart_the_controls_are_disabled_and_the_pictures_can_be_read(lab):
    page = lab.set_cells(PLAYER, "views.paint([[1, 2], [3, 3]])", height=1600)
    lab.run_all()
    pictures = page.locator(PICTURE)
    expect(pictures).to_have_count(2)
    before = [picture.screenshot() for picture in pictures.all()]
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.locator(".pc-notice")).to_contain_text(["Run All Cells"] * 2)
    expect(page.locator(".pc-bar > :enabled, .pc-layer")).to_have_count(0)
    expect(page.locator(".widget-slider")).to_have_js_property("inert", True)
    for picture, was in zip(pictures.all(), before, strict=True):
        assert darkness(picture.screenshot()) == pytest.approx(darkness(was), rel=0.1)
    lab.run_all()
    expect(page.locator(".pc-gone")).to_have_count(0)
    press(lab.cell("views.player"), "Forward")
    shows(lab.cell("views.player"), "Step 1 of")


def test_the_next_day_has_the_painting_and_the_copy_button(lab):
    paint = IMPORTS + "views.paint([[1, 2, 3], [4, 5, 6], [7, 8, 1]])"
    page = lab.set_cells(paint, COPYABLE.format(AWKWARD_TEXT))
    lab.run_all()
    copy = page.locator(".pc-copy button")
    assert copied_by(copy) == AWKWARD_TEXT
    cell = lab.cell("views.paint")
    drag(cell, 3, (0, 1))
    shows(cell, ": 1 9 3 /")
    lab.save()

    shutil.rmtree(
        next(lab.folder.parent.rglob("paintings"))
    )  # as on another computer: only the notebook has it
    lab.open(lab.name)
    copy.wait_for()
    page.locator(".pc-copy + pre span").evaluate("text => text.append('new')")
    assert copied_by(copy) == AWKWARD_TEXT + "new"  # so it is not left over on the clipboard
    expect(page.locator(".pc-still img")).to_have_attribute("alt", re.compile(": 1 9 3 /"))
    expect(page.locator(".pc-still")).to_be_visible()
    dead = page.locator(".jp-OutputArea-output.lm-Panel")
    expect(dead).to_contain_text("model not found")
    expect(dead).to_be_hidden()
    lab.run_all()
    shows(cell, ": 1 9 3 /")
    drag(cell, 3, (0, 2))  # a stray click
    shows(cell, ": 1 9 9 /")
    lab.run_all()
    expect(cell.locator(".jp-InputPrompt")).to_have_text("[3]:")
    shows(cell, ": 1 9 9 /")
    press(cell, "Earlier painting")
    shows(cell, ": 1 9 3 /")


def test_a_notebook_that_is_not_trusted_keeps_its_pictures_and_styles_and_has_no_dead_button(lab):
    classes = re.findall(r"(?m)^\.([\w-]+) \{", web_file("views.css").partition("Live widgets")[0])
    samples = f"""from pathlib_core.pages.running import holds
from pathlib_core.views.web.styles import element
HTML("".join(element("div", name, name) for name in {classes}))"""
    race = IMPORTS + "views.race(examples.random_grid(12, costs=[0, 1]))"
    diff = "views.show_diff(dijkstra_steps, zero_one_bfs_steps)"
    page = lab.set_cells(race, diff, COPYABLE.format(AWKWARD_TEXT), samples, **NARROW)
    lab.run_all()
    styled = page.locator(".jp-RenderedHTML [class^=pc-][style]")
    expect(styled.last).to_have_text(classes[-1])
    styles = "all => all.map(it => it.style.cssText)"
    before = styled.evaluate_all(styles)
    lab.save()
    distrust(lab)

    lab.open(lab.name, **NARROW)
    expect(styled).to_have_count(len(before))
    expect(page.locator(".jp-OutputArea :is(style, script, button)")).to_have_count(0)
    assert page.locator("pre.pc-text").text_content() == AWKWARD_TEXT
    expect(page.locator(".jp-OutputArea-output:visible")).to_have_count(4)
    if LAB_VERSION >= (4, 5):  # an older one strips the styles that wrap a row of panels
        assert styled.evaluate_all(styles) == before
        assert min(scales(page.locator("img.pc-panel"))) > 0.79


def shortened(name):
    """A pass and a repair take half of the time, and nbval runs them already."""
    notebook = nbformat.read(NOTEBOOKS / name, 4)
    notebook.cells = [cell for cell in notebook.cells if not is_a_pass(cell)]
    for cell in notebook.cells:
        cell.source = re.sub(r"\A%%check .*", r"\g<0> --no-repair", cell.source)
    return notebook


def is_a_pass(cell):
    texts = [output.get("data", {}).get("text/plain", "") for output in cell.get("outputs", ())]
    return cell.source.startswith("%%check") and any(text.startswith("pass") for text in texts)


# Both act with no scrolling, because a widget on the screen draws 16 more frames.
def move_a_slider(widget):
    handle = widget.locator(".noUi-handle").first
    picture = widget.locator(f"{PICTURE}, .widget-image, .widget-html").first
    state = "it => it.closest('.pc-screen')?.dataset.at ?? it.outerHTML"
    before = picture.evaluate(state)
    is_first = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemin")
    handle.dispatch_event("keydown", {"key": "ArrowRight" if is_first else "ArrowLeft"})
    for _ in range(1200):
        if picture.evaluate(state) != before:
            return
        widget.page.wait_for_timeout(50)
    pytest.fail("the picture did not follow its slider")


def choose_a_cell(widget):
    widget.locator(".pc-layer").dispatch_event("keydown", {"key": "Enter"})
    expect(widget.locator(".pc-echo")).to_have_count(0)  # the kernel has answered


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_works_unrun_and_run_and_is_saved_with_its_stills(lab, name):
    page = lab.load(shortened(name), **SMALL_SCREEN)
    expect(page.locator(".jp-OutputArea img[alt*=' ']").first).to_be_visible()
    assert not overflows(page.locator(".pc-listing"))

    lab.run_all()
    expect(page.locator(".jp-CodeCell .jp-InputPrompt").last).to_have_text(re.compile(r"\d"))
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    widgets = page.locator(".jp-OutputArea-output.lm-Panel")  # live or dead
    count = widgets.count()
    assert count > 0
    expect(widgets.locator(LIVE), "a widget of your own needs views.with_still").to_have_count(
        count
    )
    expect(page.locator(".pc-still:visible")).to_have_count(0)
    for widget in widgets.all():
        expect(widget.locator(f"{PICTURE}, .pc-own-widget").first).to_be_visible()
        if widget.locator(".noUi-handle").count():
            move_a_slider(widget)
        elif widget.locator(".pc-layer").count():
            choose_a_cell(widget)
    expect(page.locator(".pc-notice:visible")).to_have_count(0)

    lab.save()
    saved = nbformat.read(lab.folder / lab.name, 4)
    outputs = [output for cell in saved.cells for output in cell.get("outputs", ())]
    assert sum(holds([output], "pc-still") for output in outputs) == count
