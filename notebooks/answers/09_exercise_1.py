"""A move brings you at most one row and one column closer, so the larger of the two counts."""

from heapq import heappop, heappush


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)

        def estimate(row, col):
            dr, dc = n - 1 - row, n - 1 - col
            return max(dr, dc)

        best = {(0, 0): 1}
        heap = [] if grid[0][0] else [(1 + estimate(0, 0), 1, 0, 0)]
        while heap:
            _, total, row, col = heappop(heap)
            if total > best[row, col]:
                continue
            if row == col == n - 1:
                return total
            for r in range(max(row - 1, 0), min(row + 2, n)):
                for c in range(max(col - 1, 0), min(col + 2, n)):
                    if grid[r][c] == 0 and total + 1 < best.get((r, c), n * n + 1):
                        best[r, c] = total + 1
                        heappush(heap, (total + 1 + estimate(r, c), total + 1, r, c))
        return -1
