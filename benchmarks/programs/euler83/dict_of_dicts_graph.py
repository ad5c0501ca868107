import csv
import sys

rows = [[int(v) for v in row] for row in csv.reader(sys.stdin) if row]
H, W = len(rows), len(rows[0])

graph = {"start": {(0, 0): rows[0][0]}}
for i in range(H):
    for j in range(W):
        graph[i, j] = {
            (a, b): rows[a][b]
            for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1))
            if 0 <= a < H and 0 <= b < W
        }


def shortest_paths(graph, source):
    final = {}
    tentative = {source: 0}
    while tentative:
        node = min(tentative, key=tentative.get)
        final[node] = tentative.pop(node)
        for other, weight in graph[node].items():
            if other in final:
                continue
            if other not in tentative or final[node] + weight < tentative[other]:
                tentative[other] = final[node] + weight
    return final


print(shortest_paths(graph, "start")[H - 1, W - 1])
