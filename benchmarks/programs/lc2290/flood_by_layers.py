class Solution:
    def flood(self, stack):
        walls = []
        while stack:
            row, col = stack.pop()
            for cell in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
                if cell in self.left:
                    if self.left.pop(cell) == 1:
                        walls.append(cell)
                    else:
                        stack.append(cell)
        return walls

    def minimumObstacles(self, grid: List[List[int]]) -> int:
        self.left = {(i, j): v for i, line in enumerate(grid) for j, v in enumerate(line)}
        del self.left[0, 0]
        target = (len(grid) - 1, len(grid[0]) - 1)
        layer = [(0, 0)]
        for answer in itertools.count():
            layer = self.flood(layer)
            if target not in self.left:
                return answer
