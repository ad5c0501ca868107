class UnionFind:
    def __init__(self, size):
        self.parent = list(range(size))

    def find(self, v):
        while self.parent[v] != v:
            self.parent[v] = self.parent[self.parent[v]]
            v = self.parent[v]
        return v

    def union(self, u, v):
        self.parent[self.find(u)] = self.find(v)


class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        m, n = len(heights), len(heights[0])
        edges = []
        for i in range(m):
            for j in range(n):
                v = i * n + j
                if i:
                    edges.append((v - n, v, abs(heights[i][j] - heights[i - 1][j])))
                if j:
                    edges.append((v - 1, v, abs(heights[i][j] - heights[i][j - 1])))
        edges.sort(key=lambda e: e[2])
        uf = UnionFind(m * n)
        for u, v, gap in edges:
            uf.union(u, v)
            if uf.find(0) == uf.find(m * n - 1):
                return gap
        return 0
