"""Some route to any cell covers fewer than 2N cells, so no total that we push reaches 18N."""

from math import inf


def with_buckets(grid):
    n = len(grid)
    best = [[inf] * n for _ in range(n)]
    best[0][0] = grid[0][0]
    buckets = [[] for _ in range(18 * n)]
    buckets[grid[0][0]].append((0, 0))
    for total, bucket in enumerate(buckets):
        for row, col in bucket:  # a free neighbour joins this very bucket
            if total > best[row][col]:
                continue  # stale
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < n and 0 <= c < n and total + grid[r][c] < best[r][c]:
                    best[r][c] = total + grid[r][c]
                    buckets[best[r][c]].append((r, c))
    return best[-1][-1]
