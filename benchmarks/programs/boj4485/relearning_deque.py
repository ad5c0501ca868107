import sys
from collections import deque

input = sys.stdin.readline
dy = [-1, 1, 0, 0]
dx = [0, 0, -1, 1]


def bfs():
    q = deque()
    q.append((0, 0))
    visited[0][0] = cave[0][0]
    while q:
        y, x = q.popleft()
        for d in range(4):
            ny, nx = y + dy[d], x + dx[d]
            if 0 <= ny < N and 0 <= nx < N:
                if visited[ny][nx] > visited[y][x] + cave[ny][nx]:
                    visited[ny][nx] = visited[y][x] + cave[ny][nx]
                    q.append((ny, nx))


cnt = 1
while True:
    N = int(input())
    if N == 0:
        break
    cave = [list(map(int, input().split())) for _ in range(N)]
    visited = [[sys.maxsize] * N for _ in range(N)]
    bfs()
    print(f"Problem {cnt}: {visited[N - 1][N - 1]}")
    cnt += 1
