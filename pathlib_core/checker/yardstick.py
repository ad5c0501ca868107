"""The plain heap Dijkstra script that `slow` is measured against.

It reads grids, each under its height, and prints their costs and then its own processor time.
"""

import sys
import time
from heapq import heappop, heappush


def cheapest(grid: list[list[int]]) -> int:
    height, width = len(grid), len(grid[0])
    best = [[10**9] * width for _ in grid]
    best[0][0] = grid[0][0]
    queue = [(grid[0][0], 0, 0)]
    while queue:
        cost, row, col = heappop(queue)
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < height and 0 <= c < width and cost + grid[r][c] < best[r][c]:
                best[r][c] = cost + grid[r][c]
                heappush(queue, (best[r][c], r, c))
    return best[-1][-1]


if __name__ == "__main__":
    while height := sys.stdin.readline():
        print(cheapest([list(map(int, input().split())) for _ in range(int(height))]))
    print(time.process_time())
