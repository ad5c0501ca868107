import heapq
import itertools


def zelda(maps):
    last = len(maps) - 1
    fresh = [[1] * len(maps) for _ in maps]
    fresh[0][0] = 0
    heap = [(maps[0][0], (0, 0))]
    while fresh[last][last]:
        _, (x, y) = heapq.heappop(heap)
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx <= last and 0 <= ny <= last and fresh[nx][ny]:
                fresh[nx][ny] = 0
                maps[nx][ny] += maps[x][y]
                heapq.heappush(heap, (maps[nx][ny], (nx, ny)))
    return maps[last][last]


for number in itertools.count(1):
    size = int(input())
    if size == 0:
        break
    rows = [list(map(int, input().split())) for _ in range(size)]
    print("Problem {}: {}".format(number, zelda(rows)))
