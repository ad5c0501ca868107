"""Three ways to find a cheapest route. They differ in which waiting cell goes next.

All three keep the same records:

    best       the cheapest cost found so far to reach each cell
    came_from  the cell that made that offer; followed backwards, it gives the route
    queue      the cells that have a new cost and have yet to tell their neighbours

The `yield` lines only report what happened, so that a run can be drawn. Delete them, and
each search is an ordinary function. With no goal, a search fills the whole of `best`.
"""

from collections import deque
from collections.abc import Generator, Iterable
from heapq import heappop, heappush
from math import inf
from typing import Any

from .grid import Cell, Grid, neighbours

Tables = tuple[Grid, dict[Cell, Cell]]  # best, came_from
Steps = Generator[tuple[str, Cell, float, Iterable[Any]], None, Tables]


def new_tables(grid: Grid, start: Cell) -> Tables:
    """At first, only the start is reached, for its own cost."""
    row, col = start
    best = [[inf] * len(grid[0]) for _ in grid]
    best[row][col] = grid[row][col]
    return best, {}


def relearning_bfs_steps(grid: Grid, start: Cell, goal: Cell | None) -> Steps:
    """Pop the oldest cell. A cell that gets cheaper joins the queue again."""
    best, came_from = new_tables(grid, start)
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        yield "pop", (row, col), best[row][col], queue
        # No stop at the goal: a cheaper offer may still be on its way.
        for r, c in neighbours(grid, row, col):
            offer = best[row][col] + grid[r][c]
            if offer < best[r][c]:
                best[r][c] = offer
                came_from[r, c] = row, col
                queue.append((r, c))
                yield "push", (r, c), offer, queue
    return best, came_from


def dijkstra_steps(grid: Grid, start: Cell, goal: Cell | None) -> Steps:
    """Pop the cheapest cell. No cost is negative, so its total is final."""
    best, came_from = new_tables(grid, start)
    queue = [(grid[start[0]][start[1]], start)]
    while queue:
        total, (row, col) = heappop(queue)
        if total > best[row][col]:
            continue  # stale: a better offer came later
        yield "pop", (row, col), best[row][col], queue
        if (row, col) == goal:
            break
        for r, c in neighbours(grid, row, col):
            offer = best[row][col] + grid[r][c]
            if offer < best[r][c]:
                best[r][c] = offer
                came_from[r, c] = row, col
                heappush(queue, (offer, (r, c)))
                yield "push", (r, c), offer, queue
    return best, came_from


def zero_one_bfs_steps(grid: Grid, start: Cell, goal: Cell | None) -> Steps:
    """Pop the cheapest cell. With costs of 0 and 1, a deque stays sorted."""
    best, came_from = new_tables(grid, start)
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        yield "pop", (row, col), best[row][col], queue
        if (row, col) == goal:
            break
        for r, c in neighbours(grid, row, col):
            offer = best[row][col] + grid[r][c]
            if offer < best[r][c]:
                best[r][c] = offer
                came_from[r, c] = row, col
                if grid[r][c] == 0:
                    queue.appendleft((r, c))  # none costs less
                else:
                    queue.append((r, c))  # none costs more
                yield "push", (r, c), offer, queue
    return best, came_from
