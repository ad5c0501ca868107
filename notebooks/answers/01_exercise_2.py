"""SWEA 1249. The digits have no spaces between them, so read each row a character at a time."""

from pathlib_core import relearning_bfs

for case in range(1, int(input()) + 1):
    n = int(input())
    grid = [[int(digit) for digit in input().strip()] for _ in range(n)]
    print(f"#{case} {relearning_bfs(grid).cost}")
