class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m = len(grid)
        n = len(grid[0])
        lives = [[-1 for _ in range(n)] for _ in range(m)]
        lives[0][0] = k
        q = [[0, 0, k, 0]]
        while len(q) > 0:
            row, col, remain, steps = q.pop(0)
            if row == m - 1 and col == n - 1:
                return steps
            for d in [[1, 0], [0, 1], [-1, 0], [0, -1]]:
                i = row + d[0]
                j = col + d[1]
                if i < 0 or i >= m or j < 0 or j >= n:
                    continue
                if remain - grid[i][j] > lives[i][j]:
                    lives[i][j] = remain - grid[i][j]
                    q.append([i, j, lives[i][j], steps + 1])
        return -1
