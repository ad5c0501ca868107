"""What the lessons' prose says, where no cell of theirs prints it."""

import re
from dataclasses import replace
from functools import cache
from heapq import heappop, heappush
from itertools import islice, pairwise
from math import inf, log2

import numpy as np
import pytest
from lesson import edited, names

from pathlib_core import dijkstra, examples, solve
from pathlib_core.grid import neighbours
from pathlib_core.problems import PROBLEMS
from pathlib_core.problems.rules import WithK
from pathlib_core.solvers import (
    dijkstra_steps,
    new_tables,
    relearning_bfs_steps,
    zero_one_bfs_steps,
)
from pathlib_core.trace import count_pops, record

GRIDS = [examples.random_grid(9, seed) for seed in range(40)]
COSTS = [dijkstra(grid).cost for grid in GRIDS]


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
    assert totals[5] == 90_111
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


def test_01_a_random_cave_is_quick_and_a_hard_one_is_not():
    pops = [count_pops(relearning_bfs_steps, examples.random_grid(125, seed)) for seed in range(8)]
    assert 85_000 < np.mean(pops) < 115_000
    assert count_pops(relearning_bfs_steps, examples.ramp(125)) > 2_000_000


def test_01_accepting_equal_offers_explodes_or_never_ends():
    search = edited(relearning_bfs_steps, ("offer < best", "offer <= best"))
    assert count_pops(search, [[1] * 10] * 10) == 184_755
    assert next(islice(search([[0, 0]], (0, 0), None), 10_000, None))


def test_01_a_stack_is_right_but_does_more_work():
    stack = edited(relearning_bfs_steps, ("popleft()", "pop()"))
    assert answers(stack) == COSTS
    grid = examples.random_grid(20)
    assert count_pops(stack, grid) > 5 * count_pops(relearning_bfs_steps, grid)


def test_02_the_numbers_in_the_proof_and_in_the_first_offer():
    steps = names("02", "rival =")["trace"].steps
    assert steps[20][:3] == ("pop", (0, 1), 10)
    offers = [o for step in steps[:20] for o in (step.offer, *step.refused) if o]
    assert [(o.base, o.cost) for o in offers if o.state == (1, 1)] == [(5, 8), (8, 8), (9, 8)]


@pytest.mark.parametrize(("skips_stale", "offers"), [(True, 3000), (False, 1_002_000)])
def test_02_the_hub(skips_stale, offers):
    roads = {
        "start": [(f"in {i}", i) for i in range(1000)],
        "hub": [(f"out {i}", 1) for i in range(1000)],
    }
    roads |= {f"in {i}": [("hub", 2 * (1000 - i))] for i in range(1000)}
    best, heap, made = {"start": 0}, [(0, "start")], 0
    while heap:
        total, node = heappop(heap)
        for other, cost in [] if skips_stale and total > best[node] else roads.get(node, []):
            made += 1
            if total + cost < best.get(other, inf):
                best[other] = total + cost
                heappush(heap, (total + cost, other))
    assert made == offers


def test_02_right_and_down_answers_20():
    right_and_down = edited(
        dijkstra_steps, ("(grid, row, col)", "(grid, row, col, [(0, 1), (1, 0)])")
    )
    assert record(right_and_down, examples.MARS[1]).route.cost == 20


def test_02_a_heap_ordered_by_cell_is_slow_and_right_only_for_the_corner():
    swap = [
        ("[(grid[start[0]][start[1]], start)]", "[(start, 0)]"),
        ("total, (row, col) =", "(row, col), total ="),
        ("(offer, (r, c))", "((r, c), offer)"),
    ]
    search = edited(dijkstra_steps, *swap)
    assert answers(search) == COSTS
    assert count_pops(search, examples.ramp(30, cap=30)) > 4 * 30**2
    assert record(search, [[0, 9, 0], [0, 0, 0]], goal=(0, 2)).route.cost == 9


def test_03_the_player_always_shows_the_whole_queue():
    maze = names("03", "maze =")["maze"]
    for search in dijkstra_steps, zero_one_bfs_steps:
        lengths = [len(queue) for *_, queue in search(maze, (0, 0), (6, 6))]
        assert [len(step.queue) for step in record(search, maze).steps[1:-1]] == lengths


def test_03_a_deque_copes_with_0_and_5_but_not_with_0_1_and_2():
    for seed in range(20):
        grid = examples.random_grid(9, seed, costs=[0, 5])
        assert record(zero_one_bfs_steps, grid).route.cost == dijkstra(grid).cost
    assert record(zero_one_bfs_steps, [[0, 1], [2, 0]]).route.cost == 2


def test_04_the_flag_saves_a_fifth_on_random_digits_and_nothing_on_the_ramp():
    def flagged_pops(grid):
        (best, _), queue, count = new_tables(grid, (0, 0)), {(0, 0): None}, 0
        while queue:
            del queue[cell := next(iter(queue))]
            count += 1
            for r, c in neighbours(grid, *cell):
                if (offer := best[cell[0]][cell[1]] + grid[r][c]) < best[r][c]:
                    best[r][c], queue[r, c] = offer, None
        return count

    for grid, saved in (examples.random_grid(100), 0.19), (examples.ramp(100), 0):
        assert round(1 - flagged_pops(grid) / count_pops(relearning_bfs_steps, grid), 2) == saved


def test_04_a_higher_start_to_the_top_barrier_beats_the_ramp():
    grid = examples.ramp(8)
    grid[1][0] = 9
    assert count_pops(relearning_bfs_steps, grid) > count_pops(
        relearning_bfs_steps, examples.ramp(8)
    )


def test_04_pops_on_the_snake_grow_in_step_with_the_row():
    rows = np.mean(record(relearning_bfs_steps, examples.snake(41)).pops_per_cell, axis=1)
    assert np.corrcoef(rows, range(41))[0, 1] > 0.95


def test_04_an_uncapped_ramp_takes_n_to_the_fourth():
    small, large = (count_pops(relearning_bfs_steps, examples.ramp(n, cap=n)) for n in (20, 40))
    assert log2(large / small) == pytest.approx(4, abs=0.15)


def test_06_most_of_the_saving_comes_early():
    climbs = names("06", "climbs =")["climbs"]
    assert climbs[0] - climbs[1] > (climbs[0] - min(climbs.values())) / 2


def test_06_the_lowest_limit_leaves_no_route():
    walk = names("06", "def walk")["walk"]
    assert [walk(2, limit).alt.startswith("No route") for limit in (20, 60)] == [True, False]


def test_06_eight_moves_overstate_a_distance_by_8_percent_at_most():
    angles = np.linspace(0, np.pi / 4, 1000)
    assert round(max(np.cos(angles) + (2**0.5 - 1) * np.sin(angles)), 2) == 1.08


def test_07_the_middle_cell_is_offered_7_and_then_4():
    trace = record(names("07", "def climbing")["climbing"], examples.digits("309 459 999"))
    assert [s.cost for s in trace.steps if s[:2] == ("push", (1, 1))] == [7, 4]


def test_08_enough_hammers_give_twelve_moves():
    rooms = names("08", "rooms =")["rooms"]
    moves = [PROBLEMS["lc1293"].cheapest(WithK(rooms, k)) for k in range(5)]
    assert moves[1] > moves[-1] == 12


def test_08_the_axis_is_enough_of_a_heading():
    def axis(grid, here, to):
        return ("row" if here[0] == to[0] else "column",)

    def cost(grid, here, to):
        return inf if grid[to[0]][to[1]] else 100 if here[2] in ("", *axis(grid, here, to)) else 600

    problem = PROBLEMS["pg67259"]
    rules = replace(problem.rules, remember=axis, cost=cost)
    assert all(rules.route(grid).cost == problem.cheapest(grid) for grid in problem.examples)


def test_09_pops_fall_with_the_weight_and_then_the_route_goes_wrong():
    aimed = names("09", "def aimed")["aimed"]
    said = [aimed(weight).alt for weight in (0, 0.5, 1, 1.5, 5)]
    pops = [int(re.search(r"(\d+) pops", alt)[1]) for alt in said]
    assert pops == sorted(pops, reverse=True)
    assert ["the cheapest" in alt for alt in said[:3] + said[-1:]] == [True, True, True, False]


def test_06_a_cell_is_about_185_by_149_metres():
    lesson = names("06", "TALL, WIDE =")
    with lesson["get_sample_data"]("jacksboro_fault_dem.npz") as data:
        tall = 2 * 111_195 * data["dy"]  # metres in a degree of latitude
        wide = 2 * 111_195 * data["dx"] * np.cos(np.radians((data["ymin"] + data["ymax"]) / 2))
    assert (round(tall), round(wide)) == (lesson["TALL"], lesson["WIDE"])
