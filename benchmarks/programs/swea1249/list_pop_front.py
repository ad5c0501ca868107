di = [0, 1, 0, -1]
dj = [1, 0, -1, 0]

T = int(input())
for test_case in range(1, T + 1):
    N = int(input())
    arr = [list(map(int, input())) for _ in range(N)]
    time = [[-1] * N for _ in range(N)]
    time[0][0] = 0
    Q = [[0, 0]]
    while Q:
        i, j = Q.pop(0)
        for k in range(4):
            ni = i + di[k]
            nj = j + dj[k]
            if 0 <= ni < N and 0 <= nj < N:
                tmp = time[i][j] + arr[ni][nj]
                if time[ni][nj] == -1 or time[ni][nj] > tmp:
                    time[ni][nj] = tmp
                    Q.append([ni, nj])
    print("#{} {}".format(test_case, time[N - 1][N - 1]))
