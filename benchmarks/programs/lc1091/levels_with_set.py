class Solution:
    DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        N = len(grid)
        q = collections.deque([(0, 0)])
        visit = set()
        length = 0
        while q:
            length += 1
            for _ in range(len(q)):
                i, j = q.popleft()
                if min(i, j) < 0 or max(i, j) >= N or grid[i][j] or (i, j) in visit:
                    continue
                if i == j == N - 1:
                    return length
                visit.add((i, j))
                for di, dj in self.DIRECTIONS:
                    q.append((i + di, j + dj))
        return -1
