import sys

input = sys.stdin.readline

m, n = map(int, input().split())
cells = "".join(input().strip() for _ in range(n))

edges = []
for v in range(n * m):
    if v % m != m - 1:
        edges.append((v, v + 1, int(cells[v + 1])))
        edges.append((v + 1, v, int(cells[v])))
    if v + m < n * m:
        edges.append((v, v + m, int(cells[v + m])))
        edges.append((v + m, v, int(cells[v])))

dist = [0] + [float("inf")] * (n * m - 1)
for _ in range(n * m):
    updated = False
    for s, e, w in edges:
        if dist[s] + w < dist[e]:
            dist[e] = dist[s] + w
            updated = True
    if not updated:
        break
print(dist[-1])
