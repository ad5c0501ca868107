"""A cell accepts an offer only if it is strictly lower. With <=, two free cells never stop."""

from collections import deque

from pathlib_core.grid import neighbours
from pathlib_core.solvers import new_tables


def fewest_coins(grid):
    best, _ = new_tables(grid, (0, 0))
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in neighbours(grid, row, col):
            offer = best[row][col] + grid[r][c]
            if offer < best[r][c]:
                best[r][c] = offer
                queue.append((r, c))
    return best[-1][-1]
