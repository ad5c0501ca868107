BIG = 1000000

for tc in range(1, int(input()) + 1):
    n = int(input())
    depth = [[0] * (n + 2)]
    for _ in range(n):
        depth.append([0] + [int(ch) for ch in input().strip()] + [0])
    depth.append([0] * (n + 2))

    dp = [[BIG] * (n + 2) for _ in range(n + 2)]
    dp[1][1] = 0
    flag = True
    while flag:
        flag = False
        for i in range(1, n + 1):
            for j in range(1, n + 1):
                around = min(dp[i - 1][j], dp[i + 1][j], dp[i][j - 1], dp[i][j + 1])
                if around + depth[i][j] < dp[i][j]:
                    dp[i][j] = around + depth[i][j]
                    flag = True
    print("#%d" % tc, dp[n][n])
