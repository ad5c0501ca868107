class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        h, w = len(grid), len(grid[0])
        dist = [[inf] * w for _ in range(h)]
        dist[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            for sign, y, x in ((1, r, c + 1), (2, r, c - 1), (3, r + 1, c), (4, r - 1, c)):
                if not (0 <= y < h and 0 <= x < w):
                    continue
                cost = 0 if grid[r][c] == sign else 1
                if dist[r][c] + cost < dist[y][x]:
                    dist[y][x] = dist[r][c] + cost
                    if cost:
                        queue.append((y, x))
                    else:
                        queue.appendleft((y, x))

        return dist[h - 1][w - 1]
