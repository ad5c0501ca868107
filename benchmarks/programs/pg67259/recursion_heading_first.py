import sys

sys.setrecursionlimit(10**5)
dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]


def dfs(road, memo, y, x, before, money):
    global answer
    if money >= answer:
        return
    if y == x == len(road) - 2:
        answer = money
        return
    for d in range(4):
        ny, nx = y + dy[d], x + dx[d]
        if road[ny][nx] == 1:
            continue
        pay = money + 1
        if before != -1 and before != d:
            pay += 5
        if memo[d][ny][nx] == 0 or pay < memo[d][ny][nx]:
            memo[d][ny][nx] = pay
            dfs(road, memo, ny, nx, d, pay)


def solution(board):
    global answer
    answer = sys.maxsize
    size = len(board) + 2
    road = [[1] * size] + [[1] + line + [1] for line in board] + [[1] * size]
    memo = [[[0] * size for _ in range(size)] for _ in range(4)]
    dfs(road, memo, 1, 1, -1, 0)
    return answer * 100
