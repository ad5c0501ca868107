import bisect
import sys

sys.setrecursionlimit(10000)


class Solution:
    def dfs(self, i, j, t):
        if not (0 <= i < self.n and 0 <= j < self.n):
            return False
        if self.wet[i][j] or self.grid[i][j] > t:
            return False
        self.wet[i][j] = True
        if i == j == self.n - 1:
            return True
        for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            if self.dfs(i + a, j + b, t):
                return True
        return False

    def possible(self, t):
        self.wet = [[False] * self.n for _ in range(self.n)]
        return self.dfs(0, 0, t)

    def swimInWater(self, grid: list[list[int]]) -> int:
        self.grid = grid
        self.n = len(grid)
        return bisect.bisect_left(range(self.n**2), True, key=self.possible)
