class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        h, w = len(grid), len(grid[0])
        k = min(k, h + w)
        dist = [[[-1] * (k + 1) for _ in range(w)] for _ in range(h)]
        dist[0][0][0] = 0

        queue = deque([(0, 0, 0)])
        while queue:
            r, c, broken = queue.popleft()
            if r == h - 1 and c == w - 1:
                return dist[r][c][broken]
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < h and 0 <= x < w:
                    used = broken + grid[y][x]
                    if used <= k and dist[y][x][used] == -1:
                        dist[y][x][used] = dist[r][c][broken] + 1
                        queue.append((y, x, used))

        return -1
