"""What lesson 05 says in prose. nbval holds what its cells print."""

from dataclasses import replace

import pytest
from checker_samples import edited
from lesson import code_cells

from pathlib_core.checker import check, watch
from pathlib_core.examples import digits
from pathlib_core.grid import neighbours
from pathlib_core.problems import PROBLEMS

# The repair that each answer gives, and a grid that shows the bug as the answer describes it.
BUGS = {
    "first": (
        {"if (r, c) not in": "if 0 <= r < n and 0 <= c < n and (r, c) not in"},
        digits("0900 9990 9990 0000"),
        "is outside the grid",
    ),
    "second": ({"0 <= c < n": "0 <= c < len(grid[0])"}, [[0, 0]], "gives it no total"),
    "third": ({"[999]": "[float('inf')]"}, [[9] * 60] * 60, "still holds the 999"),
}


def hunted(name, edits):
    """The problem of one bug hunt, and its function."""
    [source] = [cell.source for cell in code_cells("05") if f"def {name}(" in cell.source]
    *code, call = edited(edits, source).splitlines()
    exec(compile("\n".join(code), "<cell>", "exec"), defined := {})
    return PROBLEMS[call.split('"')[1]], defined[name]


@pytest.mark.parametrize("name", BUGS)
def test_each_bug_is_real_and_its_answer_repairs_it(name):
    repair, grid, words = BUGS[name]
    (problem, broken), (_, repaired) = hunted(name, {}), hunted(name, repair)
    assert words in repr(watch(problem, broken, grid))
    assert not watch(problem, repaired, grid).mistake
    assert check(replace(problem, sides=problem.sides[:5]), repaired).verdict == "pass"


def test_a_reader_who_breaks_a_hunted_function_does_not_hang_the_kernel():
    problem, endless = hunted("third", {"< best[r][c]": "<= best[r][c]"})
    assert "keep coming back" in repr(watch(problem, endless, digits("00 00")))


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
