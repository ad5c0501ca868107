from heapq import heappop, heappush

best = [[0] * 125 for _ in range(125)]


def cheapest(grid):
    h = len(grid)
    for r in range(h):
        for c in range(h):
            best[r][c] = 2242
    best[0][0] = grid[0][0]
    queue = [(best[0][0], 0, 0)]
    while queue:
        cost, r, c = heappop(queue)
        if cost > best[r][c]:
            continue
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if min(y, x) >= 0 and max(y, x) < h and cost + grid[y][x] < best[y][x]:
                best[y][x] = cost + grid[y][x]
                heappush(queue, (best[y][x], y, x))
    return best[h - 1][h - 1]


case = 0
while (n := int(input())) != 0:
    case += 1
    print(f"Problem {case}: {cheapest([list(map(int, input().split())) for _ in range(n)])}")
