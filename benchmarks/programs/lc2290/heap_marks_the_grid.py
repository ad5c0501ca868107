import heapq


class Solution(object):
    def minimumObstacles(self, grid):
        """
        :type grid: List[List[int]]
        :rtype: int
        """
        m, n = len(grid), len(grid[0])
        dirs = [0, 1, 0, -1, 0]
        pq = [(0, 0, 0)]
        grid[0][0] = -1
        while pq:
            removed, i, j = heapq.heappop(pq)
            if i == m - 1 and j == n - 1:
                return removed
            for k in range(4):
                a, b = i + dirs[k], j + dirs[k + 1]
                if 0 <= a < m and 0 <= b < n and grid[a][b] != -1:
                    heapq.heappush(pq, (removed + grid[a][b], a, b))
                    grid[a][b] = -1
        return -1
