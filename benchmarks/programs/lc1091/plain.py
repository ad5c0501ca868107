class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        h, w = len(grid), len(grid[0])
        if grid[0][0] == 1:
            return -1

        dist = [[-1] * w for _ in range(h)]
        dist[0][0] = 1
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            for y in (r - 1, r, r + 1):
                for x in (c - 1, c, c + 1):
                    if not (0 <= y < h and 0 <= x < w):
                        continue
                    if grid[y][x] == 0 and dist[y][x] == -1:
                        dist[y][x] = dist[r][c] + 1
                        queue.append((y, x))

        return dist[h - 1][w - 1]
