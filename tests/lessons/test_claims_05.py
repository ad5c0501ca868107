"""What lesson 05 says in prose. nbval holds what its cells print."""

import linecache
import re
from dataclasses import replace
from typing import get_args

import nbformat
import pytest
from checker_samples import MARS, edited, verdict_at_full_size, verdict_of
from lesson import NOTEBOOKS, code_cells, names, printed, programs
from statements import right_output

from pathlib_core.checker import watch
from pathlib_core.checker.judging.trials import Verdict
from pathlib_core.examples import digits
from pathlib_core.problems import PROBLEMS

CAVE = PROBLEMS["boj4485"]
# The repair that each answer gives, and a grid that shows the bug as the answer describes it.
BUGS = {
    "first": (
        {"if (r, c) not in": "if 0 <= r < n and 0 <= c < n and (r, c) not in"},
        digits("0900 9990 9990 0000"),
        "outside",
    ),
    "second": ({"0 <= c < n": "0 <= c < len(grid[0])"}, digits("000 000"), "turned away"),
    "third": ({"[999]": "[float('inf')]"}, [[9] * 60] * 60, "small infinity"),
}


def hunted(name, edits):
    """The problem of one bug hunt, and its function."""
    [source] = [cell.source for cell in code_cells("05") if f"def {name}(" in cell.source]
    *code, call = edited(edits, source).splitlines()
    text, file = "\n".join(code), f"<{name} {bool(edits)}>"
    linecache.cache[file] = len(text), None, text.splitlines(True), file  # as IPython does
    exec(compile(text, file, "exec"), defined := dict(names("05", "def hunt")))
    return PROBLEMS[call.split('"')[1]], defined[name]


def test_the_first_program_answers_20_for_16():
    program = programs("05")[0]
    text = CAVE.input_for([names("05", "cave =")["cave"]])
    assert printed(program, text) == "Problem 1: 20\n"
    assert right_output("boj4485", text) == "Problem 1: 16\n"
    assert "== 10**9" in program.splitlines()[14 - 1]


@pytest.mark.slow
def test_the_first_program_is_slow_once_it_is_mended():
    mend = {"dist[ny][nx] == 10**9": "dist[y][x] + cave[ny][nx] < dist[ny][nx]"}
    assert verdict_at_full_size(CAVE, edited(mend, programs("05")[0])) == "slow"


def test_the_table_has_every_verdict():
    cells = nbformat.read(NOTEBOOKS / "05_debug_your_solution.ipynb", 4).cells
    rows = re.findall(r"(?m)^\| `(\w+)` \|", "\n".join(cell.source for cell in cells))
    assert sorted(rows) == sorted(get_args(Verdict))


@pytest.mark.parametrize("name", BUGS)
@pytest.mark.slow
def test_each_bug_is_real_and_its_answer_repairs_it(name):
    repair, grid, kind = BUGS[name]
    (problem, broken), (_, repaired) = hunted(name, {}), hunted(name, repair)
    assert names("05", "def hunt")["hunt"](problem, broken, grid).mistake.kind == kind
    assert not watch(problem, repaired, grid).mistake


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "problem", "edits", "verdict"),
    [
        ("01", CAVE, {"offer <": "offer <="}, "timeout"),
        ("02", MARS, {"n = int(input())\n": 'n = int(input())\n    print("size", n)\n'}, "format"),
        ("03", PROBLEMS["boj2665"], {".strip()": ""}, "crash"),
    ],
)
def test_the_verdicts_on_the_programs_that_are_broken_on_purpose(lesson, problem, edits, verdict):
    tiny = replace(problem, sides=problem.sides[:8])
    program = edited(edits, *programs(lesson))
    assert verdict_of(tiny, program, small=0.4, spare_effort=0) == verdict
