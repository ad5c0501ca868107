from collections import deque


def repair(road, n):
    # 0 means not visited, so count from 1
    v = [[0] * n for _ in range(n)]
    v[0][0] = 1
    dq = deque([(0, 0, 1)])
    while dq:
        x, y, t = dq.popleft()
        if t > v[y][x]:
            continue
        for mx, my in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            tx, ty = x + mx, y + my
            if tx < 0 or tx == n or ty < 0 or ty == n:
                continue
            nt = t + int(road[ty][tx])
            if not v[ty][tx] or nt < v[ty][tx]:
                v[ty][tx] = nt
                dq.append((tx, ty, nt))
    return v[-1][-1] - 1


for tc in range(int(input())):
    n = int(input())
    road = [input().strip() for _ in range(n)]
    print(f"#{tc + 1} {repair(road, n)}")
