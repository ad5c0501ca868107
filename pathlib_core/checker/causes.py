"""Offer a likely cause, on evidence only. The program's source is never read for this."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import permutations
from math import inf

from ..problems import Numbers, Problem
from .inputs import SMALL, Maker, with_ends
from .outputs import answers
from .trials import SMALL_SECONDS, Examiner, Trial

UP, DOWN, LEFT, RIGHT = MOVES = (-1, 0), (1, 0), (0, -1), (0, 1)
DIAGONALS = (-1, -1), (-1, 1), (1, -1), (1, 1)
RULES, RELEARNING, DIJKSTRA = "00_start_here", "01_relearning_bfs", "02_dijkstra"
ZERO_ONE, DEBUGGING = "03_zero_one_bfs", "05_debug_your_solution"
TINY = 4  # at this side even trying every route is quick, so only a loop does not finish

Moves = Sequence[tuple[int, int]]
Solver = Callable[[Numbers], float]


@dataclass(frozen=True)
class Cause:
    text: str
    lesson: str  # a notebook's name, without .ipynb


def likely_cause(examiner: Examiner, maker: Maker, failure: Trial, slow: bool) -> Cause | None:
    if slow:
        return _hard_grids_only(examiner, maker, failure)
    if failure.verdict == "timeout":
        tiny = failure.side <= TINY
        return _free_cells(examiner, maker, failure) if tiny else _explodes(examiner, failure)
    if "RecursionError" in failure.outcome.error:
        return Cause(
            "The calls went deeper than Python allows. A route can cover most of the grid, so "
            "keep the waiting cells in a queue, and not in calls.",
            RELEARNING,
        )
    if len(failure.grids) > 1:
        return _left_over(examiner, failure)
    if failure.side > SMALL:
        return _too_large(examiner, failure)
    if failure.verdict == "format":
        return None
    for item in maker.small(per_side=2 if examiner.runs_are_dear else 6):  # more evidence
        if examiner.attempt(item.grids, SMALL_SECONDS).outcome.stopped:
            break
    return _rectangles(examiner, failure) or _known_mistake(examiner, failure)


def _hard_grids_only(examiner: Examiner, maker: Maker, failure: Trial) -> Cause | None:
    if len(failure.grids) > 1:
        return None
    ordinary = examiner.attempt([maker.random(failure.side, failure.side)], SMALL_SECONDS / 2)
    ordinary_seconds, hard_seconds = ordinary.outcome.seconds, failure.outcome.seconds
    if ordinary.verdict != "pass" or ordinary_seconds > hard_seconds / 3 + examiner.start_up:
        return None
    return Cause(
        "It is quick on a random grid of the same size. That is how a search behaves when it "
        "pops a cell again each time a better offer comes. Dijkstra pops each cell once.",
        DIJKSTRA,
    )


def _free_cells(examiner: Examiner, maker: Maker, failure: Trial) -> Cause | None:
    cheapest, dearer = maker.values[:2]
    grids = [
        with_ends(examiner.problem, [[dearer if n == cheapest else n for n in row] for row in grid])
        for grid in failure.grids
    ]
    has_free_cells = examiner.problem.costs([[cheapest] * 2] * 2)[0][1] == 0
    if not has_free_cells or grids == failure.grids:
        return None
    if examiner.attempt(grids, SMALL_SECONDS).outcome.stopped:
        return None
    return Cause(
        "It finishes when the free cells are made to cost 1. Two free cells can push each other "
        "for ever, if an equal offer counts as better, or if a best of 0 means 'not reached'.",
        RELEARNING,
    )


def _explodes(examiner: Examiner, failure: Trial) -> Cause | None:
    finished = all(trial.verdict == "pass" for trial in examiner.trials if trial.side <= TINY)
    if not finished or failure.side > SMALL:
        return None
    return Cause(
        f"It was right on every grid tried with a side up to {TINY}. Work that grows this fast "
        "suggests a search that explores onwards from a cell once for each route to it.",
        RELEARNING,
    )


def _left_over(examiner: Examiner, failure: Trial) -> Cause | None:
    if any(examiner.attempt([grid], SMALL_SECONDS).verdict != "pass" for grid in failure.grids):
        return None
    return Cause(
        "It is right on each of these cases alone. Look at the loop over the cases, and at what "
        "one case leaves behind for the next: a table, a queue or a counter.",
        DEBUGGING,
    )


def _too_large(examiner: Examiner, failure: Trial) -> Cause | None:
    if any(trial.verdict != "pass" for trial in examiner.trials if trial.side < failure.side):
        return None
    return Cause(
        f"It was right on every grid tried with a side below {failure.side}. Look for a fixed "
        "limit: the number that stands for infinity, the length of an array, a count of rounds.",
        DEBUGGING,
    )


def _rectangles(examiner: Examiner, failure: Trial) -> Cause | None:
    squares = [t for t in examiner.trials if all(len(grid) == len(grid[0]) for grid in t.grids)]
    if len(squares) < 5 or any(trial.verdict != "pass" for trial in squares):
        return None
    return Cause(
        f"It was right on all {len(squares)} square grids tried, and this one is not square. "
        "Look for a place where height and width are swapped.",
        DEBUGGING,
    )


def _known_mistake(examiner: Examiner, failure: Trial) -> Cause | None:
    """A solver with a known mistake that gives the program's answer on every small grid tried."""
    problem = examiner.problem
    answered: dict[str, tuple[Numbers, float, float]] = {}  # each grid once: got, and right
    for trial in examiner.trials:
        printed = answers(problem, trial.outcome.output)
        finished = trial.verdict in ("pass", "wrong") and len(printed) == len(trial.grids)
        if finished and trial.side <= SMALL:
            cases = zip(trial.grids, printed, answers(problem, trial.expected), strict=True)
            answered |= {str(grid): (grid, got[-1], right[-1]) for grid, got, right in cases}
    if failure.verdict != "wrong" or sum(got != right for _, got, right in answered.values()) < 3:
        return None

    def agrees(solver: Solver) -> bool:
        # Where a solver finds no route, a program prints whatever stands for infinity in it.
        return all(
            (cost := solver(grid)) == got or (cost == inf and got != right)
            for grid, got, right in answered.values()
        )

    for mistake, lesson, solvers in _suspects(problem):
        if any(map(agrees, solvers)):
            evidence = f"On all {len(answered):,} small grids tried, it agrees with a solver that"
            return Cause(f"{evidence} {mistake}", lesson)
    return None


def _suspects(problem: Problem) -> Iterator[tuple[str, str, list[Solver]]]:
    """Each mistake, the lesson that covers it, and the ways to make it."""
    costs = problem.costs

    def search(grid: Numbers, moves: Moves = MOVES) -> float:
        return _cheapest(costs(grid), moves)

    yield "does not pay for the start.", RULES, [lambda g: search(g) - costs(g)[0][0]]
    yield "does not pay for the goal.", RULES, [lambda g: search(g) - costs(g)[-1][-1]]
    yield "pays for the start once too often.", RULES, [lambda g: search(g) + g[0][0]]
    yield (
        "never moves up or left. A BFS that stops at the goal, or that never pushes a cell "
        "again, gives the same answers.",
        RELEARNING,
        [partial(search, moves=(DOWN, RIGHT))],
    )
    yield "never moves up.", RULES, [partial(search, moves=(DOWN, LEFT, RIGHT))]
    yield "never moves left.", RULES, [partial(search, moves=(UP, DOWN, RIGHT))]
    yield "also moves diagonally.", RULES, [partial(search, moves=(*MOVES, *DIAGONALS))]
    yield (
        "takes a cell of cost 0 for a wall.",
        RULES,
        [lambda g: _cheapest([[n or inf for n in row] for row in costs(g)], MOVES, costs(g)[0][0])],
    )
    if len(problem.values) == 2:

        def swapped(grid: Numbers, start: int) -> float:
            return _cheapest([[1 - cost for cost in row] for row in costs(grid)], MOVES, start)

        yield "has 0 and 1 swapped.", ZERO_ONE, [partial(swapped, start=cost) for cost in (0, 1)]

    def bfs(grid: Numbers, moves: Moves, zero_first: bool) -> float:
        return _visit_once(costs(grid), moves, zero_first)

    yield (
        "is a BFS which keeps the first offer for each cell, even when a cheaper one comes later.",
        RELEARNING,
        [partial(bfs, moves=moves, zero_first=False) for moves in permutations(MOVES)],
    )
    yield (
        "is a 0-1 BFS. Its deque stays in order only when every cost is 0 or 1.",
        ZERO_ONE,
        [partial(bfs, moves=moves, zero_first=True) for moves in permutations(MOVES)],
    )


def _cheapest(grid: Sequence[Sequence[float]], moves: Moves, start: float | None = None) -> float:
    """Dijkstra with any moves, and any cost for the start."""
    queue, reached = [(grid[0][0] if start is None else start, 0, 0)], {(0, 0)}
    while queue:
        cost, row, col = heappop(queue)
        if (row + 1, col + 1) == (len(grid), len(grid[0])):
            return cost
        for r, c in _steps(grid, row, col, moves):
            if (r, c) not in reached:
                reached.add((r, c))
                heappush(queue, (cost + grid[r][c], r, c))
    return inf


def _visit_once(grid: Numbers, moves: Moves, zero_first: bool) -> float:
    best, queue = {(0, 0): grid[0][0]}, deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in _steps(grid, row, col, moves):
            if (r, c) not in best:
                best[r, c] = best[row, col] + grid[r][c]
                (queue.appendleft if zero_first and not grid[r][c] else queue.append)((r, c))
    return best[len(grid) - 1, len(grid[0]) - 1]


def _steps(grid: Sequence[Sequence[float]], row: int, col: int, moves: Moves) -> Moves:
    cells = [(row + down, col + right) for down, right in moves]
    return [(r, c) for r, c in cells if 0 <= r < len(grid) and 0 <= c < len(grid[0])]
