def prim():
    key = [[float("inf")] * N for _ in range(N)]
    key[0][0] = 0
    candidates = {(0, 0)}
    mst = set()
    while candidates:
        now = min(candidates, key=lambda p: key[p[0]][p[1]])
        candidates.remove(now)
        mst.add(now)
        if now == (N - 1, N - 1):
            break
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            y = now[0] + step[0]
            x = now[1] + step[1]
            if 0 <= y < N and 0 <= x < N and (y, x) not in mst:
                key[y][x] = min(key[y][x], key[now[0]][now[1]] + field[y][x])
                candidates.add((y, x))
    return key[N - 1][N - 1]


for case in range(1, int(input()) + 1):
    N = int(input())
    field = [[*map(int, input().rstrip())] for _ in range(N)]
    print("#", case, " ", prim(), sep="")
