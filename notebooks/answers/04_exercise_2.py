"""Project Euler 83. The costs are far more than digits, so use a heap."""

import sys
from heapq import heappop, heappush
from math import inf


def cheapest(grid):
    height, width = len(grid), len(grid[0])
    best = [[inf] * width for _ in range(height)]
    best[0][0] = grid[0][0]
    queue = [(grid[0][0], 0, 0)]
    while True:  # there are no walls, so the goal is always reached
        total, row, col = heappop(queue)
        if (row, col) == (height - 1, width - 1):
            return total
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < height and 0 <= c < width and total + grid[r][c] < best[r][c]:
                best[r][c] = total + grid[r][c]
                heappush(queue, (best[r][c], r, c))


print(cheapest([list(map(int, line.split(","))) for line in sys.stdin.read().split()]))
