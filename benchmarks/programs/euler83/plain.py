from heapq import heappop, heappush


def cheapest(grid):
    h, w = len(grid), len(grid[0])
    best = [[10**9] * w for _ in range(h)]
    best[0][0] = grid[0][0]
    queue = [(grid[0][0], 0, 0)]
    while queue:
        cost, r, c = heappop(queue)
        if r == h - 1 and c == w - 1:
            return cost
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < h and 0 <= x < w and cost + grid[y][x] < best[y][x]:
                best[y][x] = cost + grid[y][x]
                heappush(queue, (best[y][x], y, x))


print(cheapest([list(map(int, line.split(","))) for line in open("matrix.txt")]))
