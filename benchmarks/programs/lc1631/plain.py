class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        h, w = len(heights), len(heights[0])
        dist = [[inf] * w for _ in range(h)]
        dist[0][0] = 0

        queue = [(0, 0, 0)]
        while queue:
            effort, r, c = heapq.heappop(queue)
            if effort > dist[r][c]:
                continue
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= y < h and 0 <= x < w):
                    continue
                cost = max(effort, abs(heights[y][x] - heights[r][c]))
                if cost < dist[y][x]:
                    dist[y][x] = cost
                    heapq.heappush(queue, (cost, y, x))

        return dist[h - 1][w - 1]
