"""What lesson 05 says in prose. nbval holds what its cells print."""

from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from checker_samples import edited

from pathlib_core import dijkstra
from pathlib_core.checker import check, judging
from pathlib_core.grid import neighbours
from pathlib_core.problems import PROBLEMS

LESSON = Path(__file__).parents[2] / "notebooks" / "05_debug_your_solution.ipynb"

# The repair that each answer gives, and a grid that shows the bug as the answer describes it.
BUGS = {
    "first": ({"[(0, 0, 0)]": "[(grid[0][0], 0, 0)]"}, [[1, 0], [0, 0]]),
    "second": (
        {"if (r, c) not in": "if 0 <= r < n and 0 <= c < n and (r, c) not in"},
        [[0, 9, 0, 0], [9, 9, 9, 0], [9, 9, 9, 0], [0, 0, 0, 0]],
    ),
    "third": ({"0 <= c < n": "0 <= c < len(grid[0])"}, [[0, 0]]),
    "fourth": ({" + (last - r) + (last - c)": ""}, [[0, 0, 1], [0, 1, 0], [0, 0, 0]]),
    "fifth": ({"1000": "inf"}, [[9] * 125] * 125),
}


def hunted(name, edits):
    """The function of one bug hunt, and its problem."""
    sources = [cell.source for cell in nbformat.read(LESSON, as_version=4).cells]
    names = {}
    exec(next(source for source in sources if "def hunt(" in source), names)
    found = []
    names["hunt"] = lambda solver, problem, guess: found.extend([solver, PROBLEMS[problem]])
    exec(edited(edits, next(source for source in sources if f"def {name}(" in source)), names)
    return found


@pytest.mark.parametrize("name", BUGS)
def test_each_bug_is_real_and_its_answer_repairs_it(name, monkeypatch):
    monkeypatch.setattr(judging, "PER_SIDE", judging.ENOUGH)
    repair, grid = BUGS[name]
    (broken, problem), (repaired, _) = hunted(name, {}), hunted(name, repair)
    assert broken(grid) != dijkstra(grid).cost == repaired(grid)
    assert check(replace(problem, sides=problem.sides[:7]), repaired).verdict == "pass"


@pytest.mark.parametrize(("side", "turns_back"), [(4, False), (5, True)])
def test_a_route_that_never_touches_itself_needs_side_5_to_turn_back(side, turns_back):
    grid = [[0] * side] * side

    def lengths(route):
        if route[-1] == (side - 1, side - 1):
            yield len(route)
        for cell in neighbours(grid, *route[-1]):
            if not {cell, *neighbours(grid, *cell)} & set(route[:-1]):
                yield from lengths([*route, cell])

    assert (max(lengths([(0, 0)])) > 2 * side - 1) == turns_back
