import heapq


def dijkstra(start):
    distance[start] = 0
    q = []
    heapq.heappush(q, (0, start))
    while q:
        d, now = heapq.heappop(q)
        if d > distance[now]:
            continue
        for edge in graph[now]:
            if d + edge[1] < distance[edge[0]]:
                distance[edge[0]] = d + edge[1]
                heapq.heappush(q, (d + edge[1], edge[0]))


t = int(input())
while t > 0:
    t -= 1
    n = int(input())
    data = [list(map(int, input().split())) for _ in range(n)]
    # nodes are numbered from 1
    graph = [[] for _ in range(n * n + 1)]
    for i in range(n):
        for j in range(n):
            node = i * n + j + 1
            if i > 0:
                graph[node].append((node - n, data[i - 1][j]))
            if i < n - 1:
                graph[node].append((node + n, data[i + 1][j]))
            if j > 0:
                graph[node].append((node - 1, data[i][j - 1]))
            if j < n - 1:
                graph[node].append((node + 1, data[i][j + 1]))
    distance = [987654321] * (n * n + 1)
    dijkstra(1)
    print(distance[n * n] + data[0][0])
