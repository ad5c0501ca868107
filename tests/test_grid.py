"""The rules of a grid, as every solver applies them."""

from math import inf, nan

import numpy as np
import pytest

from pathlib_core import GridError, NoRouteError, dijkstra, relearning_bfs, zero_one_bfs

any_costs = pytest.mark.parametrize("solver", [dijkstra, relearning_bfs])
every_solver = pytest.mark.parametrize("solver", [dijkstra, relearning_bfs, zero_one_bfs])


@any_costs
@pytest.mark.parametrize(
    ("grid", "cost"),
    [
        ([[7]], 7),
        (np.full((1, 3), 255, np.uint8), 765),
        (np.full((1, 2), 2**64 - 1, np.uint64), 2**65 - 2),
        (np.array([[2**24, 1]], np.float32), 2.0**24 + 1),
        (np.ones((2, 2), bool), 3),
        ([[2**60, inf], [1, 0]], 2**60 + 1),
        ([[1, 0.5]], 1.5),
        (np.ma.masked_equal([[1, -1], [5, 1]], -1), 7),
    ],
)
def test_totals_are_exact_and_keep_their_kind(solver, grid, cost):
    total = solver(grid).cost
    assert (total, type(total)) == (cost, type(cost))


@every_solver
@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ([[0, -1]], r"cell \(0, 1\) is negative"),
        ([[0], [nan]], r"cell \(1, 0\) is NaN"),
        ([[0, "1"]], r"cell \(0, 1\) holds '1'"),
        ([[0, 1], [0]], "row 1 has length 1"),
        ([], "empty"),
        ([[]], "empty"),
        ([0, 1], "row 0 must be a list"),
        ("01", "list of rows"),
        (np.zeros((2, 2, 2)), "has 3"),
        (np.zeros((2, 2), complex), "real numbers"),
    ],
)
def test_a_bad_grid_is_named(solver, grid, message):
    with pytest.raises(GridError, match=message):
        solver(grid)


@every_solver
@pytest.mark.parametrize("end", [(2, 0), (0, -1), (0.0, 1), (1,), 3])
def test_a_bad_end_is_named(solver, end):
    for name in "start", "goal":
        with pytest.raises(GridError, match=name):
            solver([[0, 0], [0, 0]], **{name: end})


@every_solver
@pytest.mark.parametrize(
    ("row", "message"),
    [([inf, 0], "start.*on a wall"), ([0, inf], "goal.*on a wall"), ([0, inf, 0], "cut")],
)
def test_walls(solver, row, message):
    with pytest.raises(NoRouteError, match=message):
        solver([row])


def test_zero_one_bfs_refuses_other_costs():
    with pytest.raises(GridError, match=r"cell \(1, 0\) costs 2"):
        zero_one_bfs([[0, 1], [2, 0]])


@any_costs
def test_a_float_overflow_does_not_pass_for_a_wall(solver):
    with pytest.raises(GridError, match="too large for a float"):
        solver([[1e308, 1e308]])


@any_costs
def test_the_callers_grid_is_left_alone(solver):
    grid = [[np.int8(1), True]]
    solver(grid)
    assert [type(cost) for cost in grid[0]] == [np.int8, bool]
