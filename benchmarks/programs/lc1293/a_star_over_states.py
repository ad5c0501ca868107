class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        bottom, right = len(grid) - 1, len(grid[0]) - 1
        if k >= bottom + right:
            return bottom + right

        closed = set()
        heap = [(bottom + right, 0, (0, 0, k))]
        while heap:
            guess, moves, state = heapq.heappop(heap)
            if state in closed:
                continue
            closed.add(state)
            a, b, quota = state
            if guess == moves:
                return moves
            for i, j in ((a, b + 1), (a + 1, b), (a, b - 1), (a - 1, b)):
                if 0 <= i <= bottom and 0 <= j <= right and quota >= grid[i][j]:
                    score = moves + 1 + bottom - i + right - j
                    heapq.heappush(heap, (score, moves + 1, (i, j, quota - grid[i][j])))
        return -1
