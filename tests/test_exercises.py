"""Each worked answer passes the check in its exercise's own cell, and no starter does."""

import pytest
from lesson import NOTEBOOKS, code_cells, names

from pathlib_core import examples, read_grid
from pathlib_core.checker import magic
from pathlib_core.solvers import relearning_bfs_steps
from pathlib_core.trace import count_pops

EXERCISES = {
    f"{lesson.name[:2]}_exercise_{n}": cell
    for lesson in sorted(NOTEBOOKS.glob("*.ipynb"))
    for n, cell in enumerate(
        (
            c
            for c in code_cells(lesson.name[:2])
            if "..." in c.source and "exercise" in c.metadata.get("tags", ())
        ),
        1,
    )
}


def test_every_exercise_has_an_answer():
    assert sorted(path.stem for path in NOTEBOOKS.glob("answers/*.py")) == list(EXERCISES)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_is_not_attempted_and_the_answer_passes(name, monkeypatch):
    cell = EXERCISES[name]
    assert cell.outputs[-1].data["text/plain"].startswith("not attempted yet")  # nbval holds this
    answer = (NOTEBOOKS / "answers" / f"{name}.py").read_text(encoding="utf-8")
    if cell.source.startswith("%%check"):
        line = cell.source.splitlines()[0].removeprefix("%%check")
        assert "--strict" in line
        if "borders" in line:
            monkeypatch.setattr(magic, "_variable", names(name[:2], "borders =").get)
        report = magic.check_cell(line, answer)
    else:
        defined = {"__name__": "answer"}
        imports = [line for line in cell.source.splitlines() if line.startswith("from ")]
        exec("\n".join([*imports, answer]), defined)  # the cell must carry its own imports
        report = eval(cell.source.splitlines()[-1], defined)
    assert (report.verdict, report.warnings) == ("pass", []), report


def test_the_challenge_can_be_won_with_digits():
    grid = read_grid(NOTEBOOKS / "answers" / "04_challenge.txt")
    assert (len(grid), len(grid[0]), max(map(max, grid))) == (8, 8, 9)
    ours = count_pops(relearning_bfs_steps, examples.ramp(8))
    assert count_pops(relearning_bfs_steps, grid) == 455 > ours
