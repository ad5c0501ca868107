from heapq import heappop, heappush


def cheapest(grid):
    h, w = len(grid), len(grid[0])
    done = {}
    queue = [(grid[0][0], 0, 0)]
    while queue:
        cost, r, c = heappop(queue)
        if (r, c) in done:
            continue
        done[r, c] = cost
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            y, x = r + dr, c + dc
            if y < 0 or y >= h or x < 0 or x >= w:
                continue
            heappush(queue, (cost + grid[y][x], y, x))
    return done[h - 1, w - 1]


for case in range(1, int(input()) + 1):
    print(f"#{case}", cheapest([list(map(int, input())) for _ in range(int(input()))]))
