"""Each worked answer passes the check in its exercise's own cell, and no starter does."""

import re

import pytest
from lesson import NOTEBOOKS, code_cells

from pathlib_core import examples, read_grid
from pathlib_core.checker import check
from pathlib_core.checker.magic import check_cell
from pathlib_core.solvers import relearning_bfs_steps
from pathlib_core.trace import count_pops

EXERCISES = {
    f"{number}_exercise_{n}": cell
    for number in ("01", "02", "03", "04")
    for n, cell in enumerate((c for c in code_cells(number) if c.metadata.get("tags")), 1)
}


def test_every_exercise_has_an_answer():
    assert sorted(path.stem for path in NOTEBOOKS.glob("answers/0[1-4]*.py")) == list(EXERCISES)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_is_not_attempted_and_the_answer_passes(name):
    cell = EXERCISES[name]
    assert cell.outputs[-1].data["text/plain"].startswith("not attempted yet")  # nbval holds this
    answer = (NOTEBOOKS / "answers" / f"{name}.py").read_text(encoding="utf-8")
    if magic := re.match("%%check (.*)", cell.source):
        report = check_cell(magic[1], answer)
    else:
        defined = {"check": check, "__name__": "answer"}
        exec(answer, defined)
        report = eval(cell.source.splitlines()[-1], defined)
    assert report.verdict == "pass", report


def test_the_challenge_can_be_won_with_digits():
    grid = read_grid(NOTEBOOKS / "answers" / "04_challenge.txt")
    assert (len(grid), len(grid[0]), max(map(max, grid))) == (8, 8, 9)
    ours = count_pops(relearning_bfs_steps, examples.ramp(8))
    assert count_pops(relearning_bfs_steps, grid) == 455 > ours
