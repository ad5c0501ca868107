from queue import PriorityQueue


class Rover:
    MOVES = ((0, -1), (0, 1), (-1, 0), (1, 0))

    def __init__(self):
        self.n = int(input())
        self.land = [list(map(int, input().split())) for _ in range(self.n)]
        self.energy = [[None] * self.n for _ in range(self.n)]
        self.waiting = PriorityQueue()

    def offer(self, x, y, before):
        if not (0 <= x < self.n and 0 <= y < self.n):
            return
        after = before + self.land[y][x]
        if self.energy[y][x] is None or after < self.energy[y][x]:
            self.energy[y][x] = after
            self.waiting.put((after, x, y))

    def drive(self):
        self.offer(0, 0, 0)
        while not self.waiting.empty():
            used, x, y = self.waiting.get()
            for dx, dy in self.MOVES:
                self.offer(x + dx, y + dy, used)
        return self.energy[-1][-1]


for _ in range(int(input())):
    print(Rover().drive())
