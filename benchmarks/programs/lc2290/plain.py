class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        h, w = len(grid), len(grid[0])
        dist = [[inf] * w for _ in range(h)]
        dist[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= y < h and 0 <= x < w):
                    continue
                cost = dist[r][c] + grid[y][x]
                if cost < dist[y][x]:
                    dist[y][x] = cost
                    if grid[y][x]:
                        queue.append((y, x))
                    else:
                        queue.appendleft((y, x))

        return dist[h - 1][w - 1]
