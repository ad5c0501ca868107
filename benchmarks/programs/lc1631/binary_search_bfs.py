class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        rows, cols = len(heights), len(heights[0])

        def can_reach(limit):
            seen = {(0, 0)}
            q = deque([(0, 0)])
            while q:
                i, j = q.popleft()
                if i == rows - 1 and j == cols - 1:
                    return True
                for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                    ni, nj = i + di, j + dj
                    if 0 <= ni < rows and 0 <= nj < cols and (ni, nj) not in seen:
                        if abs(heights[ni][nj] - heights[i][j]) <= limit:
                            seen.add((ni, nj))
                            q.append((ni, nj))
            return False

        left, right = 0, 10**6
        while left < right:
            mid = (left + right) // 2
            if can_reach(mid):
                right = mid
            else:
                left = mid + 1
        return left
