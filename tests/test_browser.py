"""The lessons in real JupyterLab: use each kind of control, and check what the reader sees."""

import os
import re
import shutil

import pytest
from lab import CHROMIUM, NOTEBOOKS, jupyterlab
from lesson import code_cells
from playwright.sync_api import expect

from pathlib_core.__main__ import main

expect.set_options(timeout=60_000)
IMPORTS = """from pathlib_core import examples, views
from pathlib_core.solvers import dijkstra_steps
from pathlib_core.trace import record
"""
PLAYER = IMPORTS + "views.player(record(dijkstra_steps, examples.random_grid(8)))"


@pytest.fixture(scope="module")
def server():
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("the browser tests need `chromium` on PATH")
    with jupyterlab() as lab:
        yield lab


@pytest.fixture
def lab(server):
    yield server
    assert not [error for error in server.errors if "blob:" in error]  # thrown by our modules


def run_lesson(lab, number, up_to, **size):
    """Open a lesson, check its saved pictures, and run it as far as one cell, which is returned."""
    [path] = NOTEBOOKS.glob(f"{number}_*.ipynb")
    page = lab.open(path.name, **size)
    expect(page.locator(".jp-OutputArea img[alt*=' ']").first).to_be_attached()
    expect(page.locator(".jp-OutputArea", has_text="model not found")).to_have_count(0)
    cell = lab.run_to(up_to)
    expect(cell.locator(".pc-stage img[alt]")).to_be_visible()
    expect(cell.locator(".pc-still")).to_be_hidden()
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    return cell


def code_of(page):
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
    return "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")


def shows(cell, text):
    expect(cell.locator(".pc-stage img")).to_have_attribute("alt", re.compile(re.escape(text)))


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


def test_the_first_slider_and_painting_with_the_mouse(lab):
    run_lesson(lab, "00", "views.paint")
    cell = lab.cell("def crossing")
    before = cell.locator(".pc-stage img").screenshot()
    slide(cell, "ArrowLeft", 6)
    shows(cell, "This route costs 13")
    assert cell.locator(".pc-stage img").screenshot() != before

    cell = lab.cell("views.paint")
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
    cell = run_lesson(lab, "01", "step=47", width=1024, height=768)
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    marked = cell.locator(".pc-beside span", has_text="▶")
    expect(marked).to_contain_text("queue.append")
    cell.locator(".pc-bar").evaluate("bar => bar.scrollIntoView()")
    expect(marked).to_be_in_viewport()
    press(cell, "Forward")
    expect(cell.locator(".pc-above")).to_contain_text("Step 48 of 88")
    expect(cell.locator(".widget-readout")).to_have_text("48")
    press(cell, "Back")
    press(cell, "Back")
    expect(marked).to_contain_text("popleft")
    cell.get_by_label("Speed").select_option("fastest")
    press(cell, "Play")
    expect(cell.locator(".pc-above")).to_contain_text("Its answer is 13")
    cell.get_by_label("Speed").select_option("slow")
    press(cell, "Play")  # from the end, it starts again
    press(cell, "Pause")
    assert int(cell.locator(".widget-readout").inner_text()) < 20


def test_predict_answers_clicks_and_keys(lab):
    cell = run_lesson(lab, "02", "views.predict")
    words = cell.locator(".pc-beside")
    drag(cell, 5, (0, 1))
    expect(words).to_contain_text("(0, 1) waits at 10, but another cell waits at 9")
    for key in "ArrowDown", "ArrowDown", "ArrowRight", "Enter":
        lab.page.keyboard.press(key)
    expect(words).to_contain_text("Right. No waiting cell is cheaper than (2, 2)")
    press(cell, "Show me")
    expect(words).to_contain_text("It was (1, 2)")
    press(cell, "Start again")
    shows(cell, "after 4 pops")
    lab.page.mouse.dblclick(*point(cell, 5, 2, 2))
    press(cell, "Show me")
    expect(words).to_contain_text("Right first time: 1 of 2")
    expect(words).to_contain_text("It was (1, 2)")


def test_painting_with_the_keyboard_alone(lab):
    page = lab.open_cells(IMPORTS + "views.paint([[0] * 6] * 6, costs=[0, 1])")
    cell, code = lab.run_to("views.paint"), code_of(page)
    cell.get_by_role("button", name="Reset").focus()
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
    page = lab.open_cells(IMPORTS + "canvas = views.paint([[0] * 2] * 2)\ncanvas")
    cell = lab.run_to("views.paint")
    cell.locator(".pc-layer").press("Control+s")
    page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")
    lab.value("globals().update(first=canvas)")
    cell.locator(".pc-layer").press("Shift+Enter")
    expect(cell.locator(".jp-InputPrompt")).to_have_text("[2]:")
    assert lab.value("first.grid") == "[[0, 0], [0, 0]]"


@pytest.mark.parametrize("trusted", [True, False])
def test_on_the_second_day_the_saved_pictures_show_and_no_error(lab, trusted):
    page = lab.open_cells(PLAYER, "views.paint([[1, 2]])")
    lab.run_all()
    expect(page.locator(".pc-stage img[alt]")).to_have_count(2)
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    saved = lab.folder / lab.name
    if not trusted:  # as on another computer, where its signature is unknown
        saved.write_text(
            saved.read_text(encoding="utf-8").replace("views.paint(", "views.paint( "), "utf-8"
        )
    page = lab.open(lab.name)
    if trusted:
        expect(page.get_by_text("model not found").first).to_be_attached()
    expect(page.locator(".pc-still img:visible")).to_have_count(2)
    expect(page.locator(".jp-OutputArea-output:visible")).to_have_count(2)
    lab.run_all()
    expect(page.locator(".pc-stage img:visible")).to_have_count(2)
    expect(page.locator(".pc-still img:visible")).to_have_count(0)


def test_after_a_restart_a_grid_says_what_to_do(lab):
    page = lab.open_cells(IMPORTS + "views.paint([[1, 2], [3, 4]])")
    cell = lab.run_to("views.paint")
    shows(cell, "costs 7")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    drag(cell, 2, (0, 1))
    expect(cell.locator(".pc-notice")).to_contain_text("Run All Cells")


def test_the_race_runs_on_one_slider(lab):
    cell = run_lesson(lab, "04", "views.race(maze)")
    slide(cell, "ArrowRight", 3)
    expect(cell.locator(".pc-stage img")).to_have_attribute("alt", re.compile("(: 3 pops.*){3}"))


def test_a_failing_check_opens_the_player_at_the_mistake(lab):
    cell = run_lesson(lab, "05", "%%check")
    expect(cell).to_contain_text("It should now offer 0 + 0 = 0 to (1, 1)")
    shows(cell, "(0, 1) is popped from todo")
    press(cell, "Back")
    press(cell, "Back")
    shows(cell, "dist gets 1 for (1, 1)")
    expect(cell.locator(".pc-beside span", has_text="▶")).to_contain_text("dist[ny][nx] = ")
    press(cell, "Go to the mistake")
    shows(cell, "(0, 1) is popped from todo")


def test_several_sliders_share_a_picture(lab):
    cell = run_lesson(lab, "06", "def walk")
    slide(cell, "ArrowLeft", slider=0)
    shows(cell, "moves, and 3,020 m")
    slide(cell, "ArrowLeft", 3, slider=1)
    shows(cell, "No route")


def test_a_page_plays_with_no_kernel_and_fits_a_phone(lab, tmp_path):
    shutil.copy(NOTEBOOKS / "00_start_here.ipynb", tmp_path)
    (tmp_path / "a.py").write_text(code_cells("05")[1].source.partition("\n")[2], encoding="utf-8")
    assert main(["lessons", str(tmp_path), "--html"]) == 0
    main(["watch", "boj4485", str(tmp_path / "a.py"), "--html", str(tmp_path / "a.html")])
    with lab.browser.new_context(viewport={"width": 390, "height": 800}, offline=True) as phone:
        page = phone.new_page()
        page.goto((tmp_path / "html" / "00_start_here.html").as_uri())
        canvas = page.locator("canvas").first
        expect(canvas).to_have_attribute("aria-label", re.compile("costs 17"))
        before = canvas.screenshot()
        for river, cost in ("2", 13), ("8", 17):
            page.locator("input").first.fill(river)
            expect(canvas).to_have_attribute("aria-label", re.compile(f"costs {cost}"))
            assert (canvas.screenshot() == before) == (cost == 17)
        assert "Shift+Enter" not in page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.goto((tmp_path / "a.html").as_uri())
        press(page, "Back")
        expect(page.locator(".pc-offline")).to_contain_text("is pushed into todo")
        press(page, "Go to the mistake")
        expect(page.locator(".pc-offline")).to_contain_text("(0, 1) is popped from todo")


def test_a_slider_moves_while_a_later_cell_is_running(lab):
    busy = """import os
from pathlib_core import views
open("begun", "w").close()
while not os.path.exists("enough"):
    views.heatmap([[1, 2], [3, 4]])
print("over")"""
    page = lab.open_cells(PLAYER, busy)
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
    page = lab.open_cells(PLAYER)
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
    assert len(seen) > 100
    assert [int(words.split()[1]) for words, *_ in seen] == list(range(1, len(seen) + 1))
    assert all(words in alt and width for words, alt, width in seen)
    assert int(cell.locator(".pc-screen").get_attribute("data-cached")) <= 64


def test_on_a_slow_link_a_stroke_paints_every_cell_and_is_one_undo(lab):
    lab.open_cells(IMPORTS + "canvas = views.paint([[0] * 10] * 10)\ncanvas")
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
    lab.open_cells(IMPORTS + draw)
    lab.run_all()
    cell = lab.cell("def draw")
    slide(cell, "ArrowRight")
    expect(cell.locator(".pc-notice")).to_contain_text("ValueError: <b>no</b> good")
    slide(cell, "ArrowRight")
    shows(cell, "cell: 2")
    expect(cell.locator(".pc-notice")).to_be_hidden()


def test_running_a_cell_again_frees_the_last_run(lab):
    lab.open_cells(PLAYER)
    count = "sum(type(it).__name__ == '{}' for it in __import__('gc').get_objects())"
    for _ in range(6):
        lab.start_cell(0)
        lab.value("__import__('gc').collect()")
    assert lab.value(count.format("Trace")) == "1"
    cell = lab.cell("views.player")
    press(cell, "Forward")
    shows(cell, "Step 1 of")
