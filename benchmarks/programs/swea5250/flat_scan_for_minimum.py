INF = 987654321

for t in range(int(input())):
    n = int(input())
    area = []
    for _ in range(n):
        area += map(int, input().split())
    D = [INF] * (n * n)
    D[0] = 0
    U = [0]
    while U:
        u = U[0]
        for v in U:
            if D[v] < D[u]:
                u = v
        U.remove(u)
        for di, dj in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
            i, j = u // n + di, u % n + dj
            if i < 0 or j < 0 or i >= n or j >= n:
                continue
            v = i * n + j
            diff = area[v] - area[u] if area[v] > area[u] else 0
            if D[v] == INF:
                U.append(v)
            D[v] = min(D[v], D[u] + diff + 1)
    print("#%d %d" % (t + 1, D[-1]))
