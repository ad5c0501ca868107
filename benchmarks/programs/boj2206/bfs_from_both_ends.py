import sys
from collections import deque

input = sys.stdin.readline
INF = 10**8


def bfs(sx, sy):
    d = [[INF] * m for _ in range(n)]
    d[sx][sy] = 1
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m and d[nx][ny] == INF:
                d[nx][ny] = d[x][y] + 1
                # a wall gets a distance, but the search stops there
                if board[nx][ny] == "0":
                    q.append((nx, ny))
    return d


n, m = map(int, input().split())
board = [input().rstrip() for _ in range(n)]
go = bfs(0, 0)
back = bfs(n - 1, m - 1)
best = min(go[i][j] + back[i][j] - 1 for i in range(n) for j in range(m))
print(best if best < INF else -1)
