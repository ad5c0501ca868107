"""Baekjoon 4485 by relearning BFS. Always right, but slow on the worst caves."""

from collections import deque
from math import inf


def fewest_coins(grid):
    n = len(grid)
    best = [[inf] * n for _ in range(n)]
    best[0][0] = grid[0][0]
    queue = deque([(0, 0)])
    while queue:  # no stop at the goal
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < n and 0 <= c < n and best[row][col] + grid[r][c] < best[r][c]:
                best[r][c] = best[row][col] + grid[r][c]
                queue.append((r, c))
    return best[-1][-1]


case = 0
while n := int(input()):
    case += 1
    grid = [list(map(int, input().split())) for _ in range(n)]
    print(f"Problem {case}: {fewest_coins(grid)}")
