"""The total goes first in an entry, because the heap compares entries from the left."""

from heapq import heappop, heappush

from pathlib_core.grid import neighbours
from pathlib_core.solvers import new_tables


def least_energy(grid):
    best, _ = new_tables(grid, (0, 0))
    queue = [(grid[0][0], (0, 0))]
    while queue:
        total, (row, col) = heappop(queue)
        for r, c in neighbours(grid, row, col):
            offer = total + grid[r][c]
            if offer < best[r][c]:
                best[r][c] = offer
                heappush(queue, (offer, (r, c)))
    return best[-1][-1]
