class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        h, w = len(grid), len(grid[0])
        dist = [[inf] * w for _ in range(h)]
        dist[0][0] = grid[0][0]

        queue = [(grid[0][0], 0, 0)]
        while queue:
            level, r, c = heappop(queue)
            if level > dist[r][c]:
                continue
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= y < h and 0 <= x < w):
                    continue
                cost = max(level, grid[y][x])
                if cost < dist[y][x]:
                    dist[y][x] = cost
                    heappush(queue, (cost, y, x))

        return dist[h - 1][w - 1]
