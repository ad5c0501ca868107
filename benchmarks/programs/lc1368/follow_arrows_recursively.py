sys.setrecursionlimit(20000)


class Solution:
    def minCost(self, A: List[List[int]]) -> int:
        m, n = len(A), len(A[0])
        moves = [[0, 1], [0, -1], [1, 0], [-1, 0]]
        paid = [[None] * n for _ in range(m)]

        def follow(i, j, k, found):
            if i < 0 or i >= m or j < 0 or j >= n or paid[i][j] is not None:
                return
            paid[i][j] = k
            found.append((i, j))
            di, dj = moves[A[i][j] - 1]
            follow(i + di, j + dj, k, found)

        level = []
        follow(0, 0, 0, level)
        while paid[-1][-1] is None:
            following = []
            for i, j in level:
                for di, dj in moves:
                    follow(i + di, j + dj, paid[i][j] + 1, following)
            level = following
        return paid[-1][-1]
