"""What lesson 1 says, where no cell of it prints that."""

from functools import cache
from itertools import islice

import numpy as np
import pytest
from checker_samples import verdict_at_full_size
from lesson import code_cells, edited, names

from pathlib_core import dijkstra, examples
from pathlib_core.solvers import relearning_bfs_steps
from pathlib_core.trace import count_pops, record

pytestmark = pytest.mark.slow


def calls_of_dfs(n):
    """Counted without making them. A cell is bit 7 * row + col, so n is 6 at most."""
    goal = 8 * (n - 1)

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

    return calls(0, sum(1 << 7 * r + c for r, c in np.ndindex(n, n)) - 1)


def test_backtracking_is_right_and_takes_18_million_calls_at_six():
    try_every_route = names("01", "def try_every_route")["try_every_route"]
    for n in 2, 3, 4, 5:
        grid = examples.random_grid(n, seed=n)
        answer, entered = try_every_route(grid)
        assert (answer, np.sum(entered)) == (dijkstra(grid).cost, calls_of_dfs(n))
    assert round(calls_of_dfs(6), -6) == 18_000_000


def test_the_cave_costs_13_and_17_by_the_fewest_moves():
    cave = names("01", "cave =")["cave"]
    right_and_down = edited(
        relearning_bfs_steps, ("(grid, row, col)", "(grid, row, col, [(0, 1), (1, 0)])")
    )
    assert (dijkstra(cave).cost, record(right_and_down, cave).route.cost) == (13, 17)


def test_relearning_parts_from_visiting_once_at_step_7():
    lesson = names("01", "tiny =")
    once = record(lesson["visit_once"], lesson["tiny"]).steps
    again = record(relearning_bfs_steps, lesson["tiny"]).steps
    assert [step[:3] for step in once[:7]] == [step[:3] for step in again[:7]]
    assert again[7][:3] == ("push", (1, 1), 3) != once[7][:3]


def test_most_cells_are_popped_more_than_once():
    big_cave = names("01", "big_cave =")["big_cave"]
    assert np.median(record(relearning_bfs_steps, big_cave).pops_per_cell) > 1


def test_the_dots_behind_the_frontier_are_cells_that_relearn():
    lesson = names("01", "big_cave =")
    stops = lesson["stops"]
    pops = stops[len(stops) // 3]  # the saved frame
    table, queue = lesson["search_until"](pops)
    frontier = np.argwhere(np.isfinite(table)).sum(axis=1).max()
    behind = {cell for cell in queue if sum(cell) < frontier - 1}
    steps = record(relearning_bfs_steps, lesson["big_cave"]).steps
    popped = [step.cell for step in steps if step.action == "pop"][:pops]
    assert len(behind) > 10
    assert behind <= set(popped)


def test_the_heatmap_ends_with_the_right_total_and_an_empty_queue():
    lesson = names("01", "big_cave =")
    table, queue = lesson["search_until"](lesson["last"])
    assert (table[-1, -1], list(queue)) == (dijkstra(lesson["big_cave"]).cost, [])
    assert f"after {lesson['last']:,} pops" in lesson["draw"](lesson["last"]).alt


def test_the_program_is_slow_once_its_speed_is_judged():
    [cell] = [cell for cell in code_cells("01") if "example" in cell.metadata.get("tags", ())]
    assert verdict_at_full_size("boj4485", cell.source.partition("\n")[2]) == "slow"


def test_visiting_once_answers_11():
    lesson = names("01", "tiny =")
    trace = record(lesson["visit_once"], lesson["tiny"])
    assert (trace.steps[6][:2], trace.route.cost) == (("pop", (0, 1)), 11)


def test_a_better_offer_reopens_a_popped_cell_and_reaches_the_goal():
    steps = names("01", "step=47")["trace"].steps
    assert [step.action for step in steps[:47] if step.cell == (0, 3)] == ["push", "pop"]
    assert [steps[n][:2] for n in (47, 59, 60)] == [
        ("push", (0, 2)),
        ("pop", (0, 2)),
        ("push", (0, 3)),
    ]
    assert ("push", (4, 4), 13) in [step[:3] for step in steps[60:]]


def test_a_random_cave_is_quick_and_a_hard_one_is_not():
    pops = [count_pops(relearning_bfs_steps, examples.random_grid(125, seed)) for seed in range(4)]
    assert 85_000 < np.mean(pops) < 115_000
    assert count_pops(relearning_bfs_steps, examples.ramp(125)) > 2_000_000


def test_accepting_equal_offers_explodes_or_never_ends():
    search = edited(relearning_bfs_steps, ("offer < best", "offer <= best"))
    assert count_pops(search, [[1] * 10] * 10) == 184_755
    assert next(islice(search([[0, 0]], (0, 0), None), 10_000, None))
