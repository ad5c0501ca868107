from heapq import heappop, heappush


def explore(cells, goal):
    best = {(0, 0): cells[0, 0]}
    todo = [(cells[0, 0], (0, 0))]
    while todo:
        energy, here = heappop(todo)
        if here == goal:
            return energy
        a, b = here
        for there in ((a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1)):
            if there not in cells:
                continue
            if there not in best or energy + cells[there] < best[there]:
                best[there] = energy + cells[there]
                heappush(todo, (best[there], there))


for _ in range(int(input())):
    size = int(input())
    cells = {}
    for i in range(size):
        for j, word in enumerate(input().split()):
            cells[i, j] = int(word)
    print(explore(cells, (size - 1, size - 1)))
