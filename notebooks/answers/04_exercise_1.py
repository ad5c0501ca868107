"""Some route to any cell covers fewer than 2N cells, so no cheapest total reaches 18N."""

from pathlib_core.grid import neighbours
from pathlib_core.solvers import new_tables


def with_buckets(grid):
    best, _ = new_tables(grid, (0, 0))
    buckets = [[] for _ in range(18 * len(grid))]
    buckets[grid[0][0]].append((0, 0))
    for total, bucket in enumerate(buckets):
        for row, col in bucket:  # a free neighbour joins this very bucket
            for r, c in neighbours(grid, row, col):
                offer = total + grid[r][c]
                if offer < best[r][c]:
                    best[r][c] = offer
                    buckets[offer].append((r, c))
    return best[-1][-1]
