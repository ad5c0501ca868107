from heapq import heappop, heappush
from sys import stdin

MAX = 130
board = [[0] * MAX for _ in range(MAX)]
dp = [[0] * MAX for _ in range(MAX)]
direction = [[0, 1], [1, 0], [0, -1], [-1, 0]]
pq = []


def init():
    for i in range(1, n + 1):
        line = stdin.readline().split()
        for j in range(1, n + 1):
            board[i][j] = int(line[j - 1])
            dp[i][j] = 0x3F3F3F3F


def run():
    dp[1][1] = board[1][1]
    heappush(pq, (dp[1][1], 1, 1))
    while len(pq) > 0:
        cur = heappop(pq)
        for k in range(4):
            a = cur[1] + direction[k][0]
            b = cur[2] + direction[k][1]
            if a < 1 or b < 1 or a > n or b > n:
                continue
            if dp[a][b] <= cur[0] + board[a][b]:
                continue
            dp[a][b] = cur[0] + board[a][b]
            heappush(pq, (dp[a][b], a, b))


tc = 0
while 1:
    n = int(stdin.readline())
    if not n:
        exit()
    tc += 1
    init()
    run()
    print("Problem " + str(tc) + ": " + str(dp[n][n]))
