import heapq

n, m = map(int, input().split())
lines = [input() for _ in range(m)]
maze = [[int(lines[y][x]) for y in range(m)] for x in range(n)]
cost = [[1e9] * m for _ in range(n)]


def dijkstra(sx, sy):
    cost[sx][sy] = 0
    q = [(0, sx, sy)]
    while q:
        w, x, y = heapq.heappop(q)
        if x == n - 1 and y == m - 1:
            return
        for dx, dy in ((-1, 0), (0, -1), (1, 0), (0, 1)):
            xx, yy = x + dx, y + dy
            if 0 <= xx < n and 0 <= yy < m and cost[xx][yy] > w + maze[xx][yy]:
                cost[xx][yy] = w + maze[xx][yy]
                heapq.heappush(q, (cost[xx][yy], xx, yy))


dijkstra(0, 0)
print(int(cost[n - 1][m - 1]))
