from collections import deque

h, w = map(int, input().split())
grid = [list(map(int, input().strip())) for _ in range(h)]
dist = [[[0, 0] for _ in range(w)] for _ in range(h)]
dist[0][0][0] = 1

answer = -1
queue = deque([(0, 0, 0)])
while queue:
    r, c, broken = queue.popleft()
    if r == h - 1 and c == w - 1:
        answer = dist[r][c][broken]
        break
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < h and 0 <= x < w:
            used = broken + grid[y][x]
            if used <= 1 and dist[y][x][used] == 0:
                dist[y][x][used] = dist[r][c][broken] + 1
                queue.append((y, x, used))

print(answer)
