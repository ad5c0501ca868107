import sys


def solve():
    N, M = map(int, sys.stdin.readline().split())
    wall = sys.stdin.read().split()
    with_hammer = [[False] * M for _ in range(N)]
    without_hammer = [[False] * M for _ in range(N)]
    with_hammer[0][0] = True
    now = [(True, 0, 0)]
    cnt = 1
    while now:
        nxt = []
        for hammer, x, y in now:
            if x == M - 1 and y == N - 1:
                return cnt
            for a, b in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
                if a < 0 or b < 0 or a == M or b == N:
                    continue
                if wall[b][a] == "0":
                    table = with_hammer if hammer else without_hammer
                    if not table[b][a]:
                        table[b][a] = True
                        nxt.append((hammer, a, b))
                elif hammer and not without_hammer[b][a]:
                    without_hammer[b][a] = True
                    nxt.append((False, a, b))
        now = nxt
        cnt += 1
    return -1


print(solve())
