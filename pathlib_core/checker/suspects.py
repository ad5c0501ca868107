"""Solvers that make the mistakes that learners make, to compare a program with."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import permutations
from math import inf

from ..problems import Numbers, Problem

UP, DOWN, LEFT, RIGHT = MOVES = (-1, 0), (1, 0), (0, -1), (0, 1)
DIAGONALS = (-1, -1), (-1, 1), (1, -1), (1, 1)
RULES, RELEARNING, DIJKSTRA = "00_start_here", "01_relearning_bfs", "02_dijkstra"
ZERO_ONE, DEBUGGING = "03_zero_one_bfs", "05_debug_your_solution"

Moves = Sequence[tuple[int, int]]
Solver = Callable[[Numbers], float]


def suspects(problem: Problem) -> Iterator[tuple[str, str, list[Solver]]]:
    """Each mistake, the lesson that covers it, and the ways to make it."""
    costs = problem.costs

    def search(grid: Numbers, moves: Moves = MOVES) -> float:
        return _cheapest(costs(grid), moves)

    yield "does not pay for the start.", RULES, [lambda g: search(g) - costs(g)[0][0]]
    yield "does not pay for the goal.", RULES, [lambda g: search(g) - costs(g)[-1][-1]]
    yield "pays for the start once too often.", RULES, [lambda g: search(g) + g[0][0]]
    yield (
        "never moves up or left. A relearning BFS gives the same answers if it stops at the goal, "
        "or if it lowers a total without pushing the cell again.",
        DIJKSTRA,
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
        yield (
            "is a 0-1 BFS with the ends of its deque swapped. A free cell belongs at the front.",
            ZERO_ONE,
            [partial(_ends_swapped, problem, moves) for moves in permutations(MOVES)],
        )
    if not problem.separator:
        yield (
            "reads each row as one number. The rows have no spaces, so split() does not help.",
            RELEARNING,
            [lambda g: sum(int("".join(map(str, row))) for row in g)],
        )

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


def _ends_swapped(problem: Problem, moves: Moves, numbers: Numbers) -> float:
    grid = problem.costs(numbers)
    goal = len(grid) - 1, len(grid[0]) - 1
    best, queue = {(0, 0): grid[0][0]}, deque([(0, 0)])
    while (cell := queue.popleft()) != goal:
        for r, c in _steps(grid, *cell, moves):
            if best[cell] + grid[r][c] < best.get((r, c), inf):
                best[r, c] = best[cell] + grid[r][c]
                (queue.appendleft if grid[r][c] else queue.append)((r, c))
    return best[goal]


def _steps(grid: Sequence[Sequence[float]], row: int, col: int, moves: Moves) -> Moves:
    cells = [(row + down, col + right) for down, right in moves]
    return [(r, c) for r, c in cells if 0 <= r < len(grid) and 0 <= c < len(grid[0])]
