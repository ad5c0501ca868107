from collections import defaultdict
from heapq import heappop, heappush
from typing import List


class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        ROWS, COLS = len(grid), len(grid[0])
        arrows = {1: (1, 0), 2: (-1, 0), 3: (0, 1), 4: (0, -1)}
        min_cost = defaultdict(lambda: float("inf"))
        min_cost[0, 0] = 0
        min_heap = [(0, 0, 0)]
        while min_heap:
            changes, x, y = heappop(min_heap)
            if (x, y) == (COLS - 1, ROWS - 1):
                return changes
            if changes > min_cost[x, y]:
                continue
            for arrow, (dx, dy) in arrows.items():
                nx, ny = x + dx, y + dy
                total = changes + (arrow != grid[y][x])
                if nx in range(COLS) and ny in range(ROWS) and total < min_cost[nx, ny]:
                    min_cost[nx, ny] = total
                    heappush(min_heap, (total, nx, ny))
