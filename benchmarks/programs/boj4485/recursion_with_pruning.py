import sys

sys.setrecursionlimit(10**6)


def dfs(x, y, total):
    if x < 0 or y < 0 or x >= n or y >= n:
        return
    total += cave[x][y]
    if total >= memo[x][y] or total >= memo[n - 1][n - 1]:
        return
    memo[x][y] = total
    dfs(x + 1, y, total)
    dfs(x, y + 1, total)
    dfs(x - 1, y, total)
    dfs(x, y - 1, total)


idx = 1
n = int(input())
while n != 0:
    cave = []
    memo = []
    for _ in range(n):
        cave.append(list(map(int, input().split())))
        memo.append([999999] * n)
    dfs(0, 0, 0)
    print("Problem", str(idx) + ":", memo[n - 1][n - 1])
    idx += 1
    n = int(input())
