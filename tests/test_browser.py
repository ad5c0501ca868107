"""The lessons in real JupyterLab: use each kind of control, and check what the reader sees."""

import os
import re

import pytest
from lab import CHROMIUM, NOTEBOOKS, jupyterlab
from playwright.sync_api import expect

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


def run_lesson(lab, number):
    """Open a lesson, check its saved pictures, then run it and wait for its live ones."""
    [path] = NOTEBOOKS.glob(f"{number}_*.ipynb")
    page = lab.open(path.name)
    expect(page.locator(".jp-OutputArea img[alt*=' ']").first).to_be_attached()
    expect(page.locator(".jp-OutputArea", has_text="model not found")).to_have_count(0)
    lab.run_all()
    live = len(re.findall(r"views\.(?:sliders|player|predict|race|paint)\(", code_of(page)))
    expect(page.locator(".pc-stage img[alt]")).to_have_count(live)
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    return page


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
    run_lesson(lab, "00")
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
    run_lesson(lab, "01")
    cell = lab.cell("step=47")
    expect(cell.locator(".pc-beside span")).to_contain_text('yield "push"')
    press(cell, "Forward")
    expect(cell.locator(".pc-above")).to_contain_text("Step 48 of 88")
    expect(cell.locator(".widget-readout")).to_have_text("48")
    press(cell, "Back")
    press(cell, "Back")
    expect(cell.locator(".pc-beside span")).to_contain_text('yield "pop"')
    cell.get_by_label("Speed").select_option("fastest")
    press(cell, "Play")
    expect(cell.locator(".pc-above")).to_contain_text("Its answer is 13")
    cell.get_by_label("Speed").select_option("slow")
    press(cell, "Play")  # from the end, it starts again
    press(cell, "Pause")
    assert int(cell.locator(".widget-readout").inner_text()) < 20


def test_predict_answers_clicks_and_keys(lab):
    run_lesson(lab, "02")
    cell = lab.cell("views.predict")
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


def test_painting_with_the_keyboard_alone(lab):
    page = run_lesson(lab, "03")
    cell, code = lab.cell("views.paint"), code_of(page)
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


def test_the_race_runs_on_one_slider(lab):
    run_lesson(lab, "04")
    cell = lab.cell("views.race(maze)")
    slide(cell, "ArrowRight", 3)
    expect(cell.locator(".pc-stage img")).to_have_attribute("alt", re.compile("(: 3 pops.*){3}"))
    expect(lab.cell("views.race(examples.ramp")).to_contain_text("cannot enter this race")


def test_the_checker_draws_a_failing_grid(lab):
    page = run_lesson(lab, "05")
    expect(page.locator(".jp-OutputArea", has_text="wrong").locator("img").first).to_be_visible()


def test_several_sliders_share_a_picture(lab):
    run_lesson(lab, "06")
    cell = lab.cell("def trip")
    slide(cell, "ArrowLeft", slider=0)
    slide(cell, "ArrowRight", slider=3)
    shows(cell, "(300, 20)")
    shows(cell, "(20, 400)")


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
