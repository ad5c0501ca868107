import heapq
import math


def read_caves():
    caves = []
    while True:
        n = int(input().strip())
        if n == 0:
            return caves
        caves.append([[int(s) for s in input().split()] for _ in range(n)])


def least_loss(cave):
    n = len(cave)
    remaining = [[math.inf] * n for _ in range(n)]
    remaining[n - 1][n - 1] = cave[n - 1][n - 1]
    heap = [(cave[n - 1][n - 1], n - 1, n - 1)]
    while heap:
        loss, col, row = heapq.heappop(heap)
        if loss > remaining[row][col]:
            continue
        for c, r in ((col - 1, row), (col, row - 1), (col + 1, row), (col, row + 1)):
            if min(r, c) >= 0 and max(r, c) < n and loss + cave[r][c] < remaining[r][c]:
                remaining[r][c] = loss + cave[r][c]
                heapq.heappush(heap, (remaining[r][c], c, r))
    return remaining[0][0]


for k, loss in enumerate(map(least_loss, read_caves()), start=1):
    print(f"Problem {k}: {loss}")
