import heapq

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def dijkstra():
    visited = [[0] * N for _ in range(N)]
    hq = [(0, 0, 0)]
    while hq:
        fuel, x, y = heapq.heappop(hq)
        if visited[x][y]:
            continue
        visited[x][y] = 1
        if x == N - 1 and y == N - 1:
            return fuel
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < N and 0 <= ny < N and not visited[nx][ny]:
                extra = 0
                if H[nx][ny] > H[x][y]:
                    extra = H[nx][ny] - H[x][y]
                heapq.heappush(hq, (fuel + extra + 1, nx, ny))


T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    H = [list(map(int, input().split())) for _ in range(N)]
    print("#{} {}".format(tc, dijkstra()))
