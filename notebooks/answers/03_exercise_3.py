"""Baekjoon 1261 by 0-1 BFS. The width comes first, and the digits are the costs."""

from collections import deque
from math import inf


def fewest_repaints(grid):
    height, width = len(grid), len(grid[0])
    best = [[inf] * width for _ in range(height)]
    best[0][0] = grid[0][0]
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < height and 0 <= c < width and best[row][col] + grid[r][c] < best[r][c]:
                best[r][c] = best[row][col] + grid[r][c]
                if grid[r][c] == 0:
                    queue.appendleft((r, c))
                else:
                    queue.append((r, c))
    return best[-1][-1]


width, height = map(int, input().split())
print(fewest_repaints([[int(digit) for digit in input().strip()] for _ in range(height)]))
