class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        place = {grid[i][j]: (i, j) for i in range(n) for j in range(n)}
        root = {}

        def find(p):
            top = p
            while root[top] != top:
                top = root[top]
            while p != top:
                root[p], p = top, root[p]
            return top

        first, last = (0, 0), (n - 1, n - 1)
        for time in range(n * n):
            i, j = place[time]
            root[i, j] = (i, j)
            for other in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
                if other in root:
                    root[find(other)] = find((i, j))
            if first in root and last in root and find(first) == find(last):
                return time
