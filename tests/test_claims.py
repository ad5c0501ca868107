"""What the lessons' prose says, where no cell of theirs prints it."""

import re
from functools import cache
from itertools import combinations, islice, pairwise
from math import inf, log2

import numpy as np
import pytest
from lesson import names

from pathlib_core import NoRouteError, dijkstra, examples, solve, solvers, views
from pathlib_core.solvers import dijkstra_steps, relearning_bfs_steps, zero_one_bfs_steps
from pathlib_core.trace import count_pops, record

GRIDS = [examples.random_grid(9, seed) for seed in range(40)]
COSTS = [dijkstra(grid).cost for grid in GRIDS]


def edited(search, *changes):
    """A search as a reader would copy it from a lesson, and edit it."""
    source = repr(views.show_source(search))
    known = "deque", "heappop", "heappush", "neighbours", "new_tables"
    defined = {name: getattr(solvers, name) for name in known}
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    exec(source, defined)
    return defined[search.__name__]


def answers(search):
    return [record(search, grid).route.cost for grid in GRIDS]


def test_00_the_routes_tie_when_the_river_costs_7():
    crossing = names("00", "def crossing")["crossing"]
    found = [re.findall(r"(?:costs|covers) (\d+)", crossing(river).alt) for river in (6, 7, 8)]
    assert [cost for cost, _ in found] == ["16", "17", "17"]
    assert (found[0][1], found[2][1]) == ("11", "17")


def test_00_two_rivers_make_the_route_go_up():
    path = solve(examples.digits("191111 191111 191911 191911 111911 111911")).path
    assert any(after[0] < before[0] for before, after in pairwise(path))


def test_01_six_is_the_first_hopeless_size_at_18_million_calls():
    @cache
    def calls(cell, free):
        """Calls from `cell` on. `free` holds only cells in reach, so that walks merge."""
        if cell == goal:
            return 1
        return 1 + sum(calls(to, in_reach(to, free & ~(1 << to))) for to in beside(cell, free))

    def beside(cell, free):
        return [to for to in (cell - 7, cell + 7, cell - 1, cell + 1) if to >= 0 and free >> to & 1]

    def in_reach(cell, free):
        old, new = 0, 1 << cell
        while old != new:
            old, open_ = new, new & ~(1 << goal)
            new |= (open_ << 7 | open_ >> 7 | open_ << 1 | open_ >> 1) & free
        return new & free

    totals = {}
    for n in 5, 6:  # a cell is bit 7 * row + col
        goal = 8 * (n - 1)
        calls.cache_clear()
        totals[n] = calls(0, sum(1 << 7 * r + c for r, c in np.ndindex(n, n)) - 1)
    lesson = names("01", "def calls_needed")
    assert totals[5] == lesson["calls_needed"](5) < lesson["BUDGET"]
    assert round(totals[6], -6) == 18_000_000


def test_01_visiting_once_answers_11():
    lesson = names("01", "tiny =")
    trace = record(lesson["visit_once"], lesson["tiny"])
    assert (trace.steps[6][:2], trace.route.cost) == (("pop", (0, 1)), 11)


def test_01_a_better_offer_reopens_a_popped_cell_and_reaches_the_goal():
    steps = names("01", "step=47")["trace"].steps
    assert [step.action for step in steps[:47] if step.cell == (0, 3)] == ["push", "pop"]
    assert [steps[n][:2] for n in (47, 59, 60)] == [
        ("push", (0, 2)),
        ("pop", (0, 2)),
        ("push", (0, 3)),
    ]
    assert ("push", (4, 4), 13) in [step[:3] for step in steps[60:]]


def test_01_most_relearning_is_far_along_the_top_and_left_edges():
    pops = np.array(record(relearning_bfs_steps, examples.random_grid(125)).pops_per_cell)
    top, left, goal = (
        block.mean() for block in (pops[:20, -20:], pops[-20:, :20], pops[-20:, -20:])
    )
    assert min(top, left) > 1.5 * goal


def test_01_accepting_equal_offers_never_ends():
    search = edited(relearning_bfs_steps, ("offer < best", "offer <= best"))
    assert next(islice(search([[0, 0]], (0, 0), None), 10_000, None))


def test_01_a_stack_is_right_but_does_more_work():
    stack = edited(relearning_bfs_steps, ("popleft()", "pop()"))
    assert answers(stack) == COSTS
    grid = examples.random_grid(20)
    assert count_pops(stack, grid) > 5 * count_pops(relearning_bfs_steps, grid)


def test_02_the_routes_tie_when_the_toll_is_6():
    def route(toll):
        grid = np.array(examples.MARS[1])
        grid[0, 1] = toll
        return dijkstra(grid)

    assert [route(toll).cost for toll in (5, 6, 7)] == [18, 19, 19]
    assert (0, 1) in route(5).path
    assert {(2, 2), (0, 2)} <= set(route(7).path) - {(0, 1)}


def test_02_a_heap_ordered_by_cell_is_slow_and_right_only_for_the_corner():
    swap = [
        ("[(grid[start[0]][start[1]], start)]", "[(start, 0)]"),
        ("_, (row, col) =", "(row, col), _ ="),
        ("(offer, (r, c))", "((r, c), offer)"),
    ]
    search = edited(dijkstra_steps, *swap)
    assert answers(search) == COSTS
    assert count_pops(search, examples.ramp(30, cap=30)) > 5 * 30**2
    assert record(search, [[0, 9, 0], [0, 0, 0]], goal=(0, 2)).route.cost == 9


def test_03_two_repaints_take_four_black_rooms():
    def repaints(black):
        grid = np.zeros((6, 6), int)
        grid[tuple(np.transpose(black))] = 1
        return solve(grid).cost

    assert repaints([(0, 1), (1, 0), (4, 5), (5, 4)]) == 2
    edge = [(r, c) for r, c in np.ndindex(6, 6) if {r, c} & {0, 5}][1:-1]
    assert max(map(repaints, combinations(edge, 3))) == 1


def test_03_the_player_always_shows_the_whole_queue():
    maze = names("03", "maze =")["maze"]
    for search in dijkstra_steps, zero_one_bfs_steps:
        lengths = [len(queue) for *_, queue in search(maze, (0, 0), (6, 6))]
        assert [len(step.front) for step in record(search, maze).steps[1:-1]] == lengths


def test_03_a_deque_copes_with_0_and_5_but_not_with_0_1_and_2():
    for seed in range(20):
        grid = examples.random_grid(9, seed, costs=[0, 5])
        assert record(zero_one_bfs_steps, grid).route.cost == dijkstra(grid).cost
    assert record(zero_one_bfs_steps, [[0, 1], [2, 0]]).route.cost == 2


def test_04_the_flag_and_the_buckets_are_right(monkeypatch):
    monkeypatch.setattr("pathlib_core.trace.count_pops", lambda *_: 1)  # skips the long counts
    lesson = names("04", "def dial_steps")
    assert answers(lesson["flagged_steps"]) == answers(lesson["dial_steps"]) == COSTS


def test_04_a_higher_start_to_the_top_barrier_beats_the_ramp():
    grid = examples.ramp(8)
    grid[1][0] = 9
    assert count_pops(relearning_bfs_steps, grid) > count_pops(
        relearning_bfs_steps, examples.ramp(8)
    )


def test_04_pops_on_the_ramp_grow_in_step_with_the_row():
    rows = np.mean(record(relearning_bfs_steps, examples.ramp(40)).pops_per_cell, axis=1)
    assert np.corrcoef(rows, range(40))[0, 1] > 0.99


def test_04_an_uncapped_ramp_takes_n_to_the_fourth():
    small, large = (count_pops(relearning_bfs_steps, examples.ramp(n, cap=n)) for n in (20, 40))
    assert log2(large / small) == pytest.approx(4, abs=0.15)


def test_06_climbing_falls_for_free_and_then_costs_moves():
    walk = names("06", "def walk")["walk"]

    def figures(steepness):
        moves, metres = re.match(r"(\d+) moves, and ([\d,]+)", walk(steepness, 45).alt).groups()
        return int(moves), int(metres.replace(",", ""))

    moves, metres = zip(*map(figures, [0, 1, 20, 100]), strict=True)
    assert moves[0] == moves[1] < moves[2] < moves[3]
    assert metres[0] > 2 * metres[1]
    assert metres[1] > metres[2] > 0.99 * metres[3] > 0.98 * metres[2]


def test_06_the_last_route_goes_between_limits_of_30_and_25():
    lesson = names("06", "def walk")
    ends = lesson["start"], lesson["goal"]
    assert solve(lesson["costs"](10, 30), *ends).cost < inf
    with pytest.raises(NoRouteError, match="cut"):
        solve(lesson["costs"](10, 25), *ends)


def test_06_a_cell_is_about_93_by_74_metres():
    lesson = names("06", "TALL, WIDE =")
    with lesson["get_sample_data"]("jacksboro_fault_dem.npz") as data:
        tall = 111_195 * data["dy"]  # metres in a degree of latitude
        wide = 111_195 * data["dx"] * np.cos(np.radians((data["ymin"] + data["ymax"]) / 2))
    assert (round(tall), round(wide)) == (lesson["TALL"], lesson["WIDE"])
