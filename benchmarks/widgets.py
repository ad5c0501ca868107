"""The widgets beside `interact`, in real JupyterLab: python -m benchmarks.widgets"""

import shutil
from pathlib import Path
from statistics import median

from tests.lab import jupyterlab

ROUND_TRIP = 150  # ms, as on Binder
REPEATS = 15
SET_UP = """import interact_player
from pathlib_core import examples, views
from pathlib_core.solvers import dijkstra_steps, relearning_bfs_steps
from pathlib_core.trace import record
trace = record({run})
"""
RUNS = {  # long enough for every jump to land far from the others
    8: "relearning_bfs_steps, examples.ramp(8)",
    125: "dijkstra_steps, examples.random_grid(125)",
}
PLAYERS = "views.player(trace)", "interact_player.show(trace)"
# From the next key or click, to the end of the first browser frame that holds a new picture.
STOPWATCH = """cell => { window.elapsed = new Promise(done => {
    const old = cell.querySelector("img").src;
    function watch(began) {
        const image = cell.querySelector("img");
        if (image?.naturalWidth && image.src !== old) {
            setTimeout(() => done(performance.now() - began));
        } else requestAnimationFrame(() => watch(began));
    }
    for (const kind of ["keydown", "mousedown"]) {
        addEventListener(kind, event => requestAnimationFrame(() => watch(event.timeStamp)),
                         {once: true, capture: true});
    }
}) }"""
COUNT_PICTURES = """cell => {
    window.pictures = new Set();
    (function watch() {
        pictures.add(cell.querySelector("img").src);
        requestAnimationFrame(watch);
    })();
}"""


def step(cell, _):
    cell.page.keyboard.press("ArrowRight")


def jump(cell, repeat):
    """To and fro along the slider, never near a frame that was fetched."""
    box = cell.locator(".noUi-base").bounding_box()
    share = (7 * repeat % REPEATS + 1) / (REPEATS + 1)
    place = box["x"] + share * box["width"], box["y"] + box["height"] / 2
    cell.page.mouse.move(*place)  # as a hand does: arrive, press, and let go a moment later
    cell.page.wait_for_timeout(200)
    cell.page.mouse.click(*place, delay=80)


def timed(lab, move):
    """Median milliseconds for each player. They take turns, with a reader's pause between."""
    times = {player: [] for player in PLAYERS}
    for repeat in range(REPEATS):
        for player in PLAYERS:
            cell = lab.cell(player)
            cell.locator(".noUi-handle").focus()
            lab.page.wait_for_timeout(1200)
            cell.evaluate(STOPWATCH)
            move(cell, repeat)
            times[player].append(lab.page.evaluate("elapsed"))
    ours, theirs = map(median, times.values())
    return f"{ours:.0f} ms against {theirs:.0f} ms, {theirs / ours:.1f} times"


def open_players(lab, side):
    lab.open_cells(SET_UP.format(run=RUNS[side]), *PLAYERS)
    lab.run_all()
    lab.cell(PLAYERS[1]).locator("img").wait_for()


def play(lab):
    cell = lab.cell(PLAYERS[0])
    cell.evaluate(COUNT_PICTURES)
    cell.get_by_role("button", name="Play").click()
    cell.locator(".pc-screen[data-at='100']").wait_for()
    cell.get_by_role("button", name="Pause").click()
    steps = int(cell.locator(".pc-screen").get_attribute("data-at"))
    return f"{lab.page.evaluate('pictures.size') - 1} of {steps} steps shown"


def stroke(lab):
    lab.open_cells("from pathlib_core import views\n(canvas := views.paint([[0] * 10] * 10))")
    lab.run_all()
    box = lab.cell("paint").locator(".pc-layer").bounding_box()
    lab.delay(ROUND_TRIP)
    for n in range(100):
        row, col = divmod(n, 10)
        col = 9 - col if row % 2 else col
        lab.page.mouse.move(
            *(box[at] + (i + 0.5) * box["width"] / 10 for at, i in (("x", col), ("y", row)))
        )
        if n == 0:
            lab.page.mouse.down()
    lab.page.mouse.up()
    lab.page.locator(".pc-echo").last.wait_for(state="detached")
    return f"{lab.value('sum(row.count(9) for row in canvas.grid)')} of 100 cells painted"


def main():
    with jupyterlab() as lab:
        shutil.copy(Path(__file__).with_name("interact_player.py"), lab.folder)
        for side in RUNS:
            open_players(lab, side)
            lab.delay(ROUND_TRIP)
            print(f"one step at {ROUND_TRIP} ms, {side}x{side}:", timed(lab, step), flush=True)
            open_players(lab, side)
            print(f"a jump, locally, {side}x{side}:", timed(lab, jump), flush=True)
        open_players(lab, 125)
        lab.delay(ROUND_TRIP)
        print(f"Play at {ROUND_TRIP} ms, 125x125:", play(lab), flush=True)
        print(f"a stroke at {ROUND_TRIP} ms:", stroke(lab))


if __name__ == "__main__":
    main()
