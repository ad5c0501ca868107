class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        last = len(grid) - 1
        if grid[0][0] or grid[last][last]:
            return -1

        def estimate(a, b):
            return max(last - a, last - b)

        steps = {(0, 0): 1}
        heap = [(1 + estimate(0, 0), 1, (0, 0))]
        while heap:
            _, g, (a, b) = heappop(heap)
            if a == last and b == last:
                return g
            if g > steps[a, b]:
                continue
            for p, q in product(range(a - 1, a + 2), range(b - 1, b + 2)):
                if 0 <= p <= last and 0 <= q <= last and not grid[p][q]:
                    if g + 1 < steps.get((p, q), math.inf):
                        steps[p, q] = g + 1
                        heappush(heap, (g + 1 + estimate(p, q), g + 1, (p, q)))
        return -1
