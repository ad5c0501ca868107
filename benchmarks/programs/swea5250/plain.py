from collections import deque

for case in range(1, int(input()) + 1):
    h = w = int(input())
    grid = [list(map(int, input().split())) for _ in range(h)]
    dist = [[10**9] * w for _ in range(h)]
    dist[0][0] = 0

    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= y < h and 0 <= x < w):
                continue
            cost = dist[r][c] + 1 + max(0, grid[y][x] - grid[r][c])
            if cost < dist[y][x]:
                dist[y][x] = cost
                queue.append((y, x))

    print(f"#{case} {dist[h - 1][w - 1]}")
