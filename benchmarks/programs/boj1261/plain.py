from collections import deque


def cheapest(grid):
    h, w = len(grid), len(grid[0])
    best = [[-1] * w for _ in range(h)]
    best[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < h and 0 <= x < w and best[y][x] == -1:
                best[y][x] = best[r][c] + grid[y][x]
                if grid[y][x] == 0:
                    queue.appendleft((y, x))
                else:
                    queue.append((y, x))
    return best[h - 1][w - 1]


w, h = map(int, input().split())
print(cheapest([list(map(int, input())) for _ in range(h)]))
