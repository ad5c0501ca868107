"""A free cell is as cheap as the one just popped, so it goes to the front."""

from collections import deque

from pathlib_core.grid import neighbours
from pathlib_core.solvers import new_tables


def fewest_repaints(grid):
    best, _ = new_tables(grid, (0, 0))
    queue = deque([(0, 0)])
    while True:
        row, col = queue.popleft()
        if (row, col) == (len(grid) - 1, len(grid[0]) - 1):
            return best[row][col]
        for r, c in neighbours(grid, row, col):
            offer = best[row][col] + grid[r][c]
            if offer < best[r][c]:
                best[r][c] = offer
                if grid[r][c] == 1:
                    queue.append((r, c))
                else:
                    queue.appendleft((r, c))
