"""A right program for each judge, in the styles that learners write. `mutants.py` breaks them."""

DIJKSTRA = """\
from heapq import heappop, heappush
def cheapest(grid):
    h, w = len(grid), len(grid[0])
    best = [[10**9] * w for _ in range(h)]
    best[0][0] = grid[0][0]
    queue = [(grid[0][0], 0, 0)]
    while queue:
        cost, r, c = heappop(queue)
        if r == h - 1 and c == w - 1:
            return cost
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < h and 0 <= x < w and cost + grid[y][x] < best[y][x]:
                best[y][x] = cost + grid[y][x]
                heappush(queue, (best[y][x], y, x))
"""

MARK_ON_POP = """\
from heapq import heappop, heappush
def cheapest(grid):
    h, w = len(grid), len(grid[0])
    done = {}
    queue = [(grid[0][0], 0, 0)]
    while queue:
        cost, r, c = heappop(queue)
        if (r, c) in done:
            continue
        done[r, c] = cost
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            y, x = r + dr, c + dc
            if y < 0 or y >= h or x < 0 or x >= w:
                continue
            heappush(queue, (cost + grid[y][x], y, x))
    return done[h - 1, w - 1]
"""

ZERO_ONE = """\
from collections import deque
def cheapest(grid):
    h, w = len(grid), len(grid[0])
    best = [[-1] * w for _ in range(h)]
    best[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < h and 0 <= x < w and best[y][x] == -1:
                best[y][x] = best[r][c] + grid[y][x]
                if grid[y][x] == 0:
                    queue.appendleft((y, x))
                else:
                    queue.append((y, x))
    return best[h - 1][w - 1]
"""

# One table of a fixed size serves every case, as in a C++ program.
FIXED_TABLE = """\
from heapq import heappop, heappush
best = [[0] * 125 for _ in range(125)]
def cheapest(grid):
    h = len(grid)
    for r in range(h):
        for c in range(h):
            best[r][c] = 2242
    best[0][0] = grid[0][0]
    queue = [(best[0][0], 0, 0)]
    while queue:
        cost, r, c = heappop(queue)
        if cost > best[r][c]:
            continue
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if min(y, x) >= 0 and max(y, x) < h and cost + grid[y][x] < best[y][x]:
                best[y][x] = cost + grid[y][x]
                heappush(queue, (best[y][x], y, x))
    return best[h - 1][h - 1]
"""

PROGRAMS = {
    "mars": DIJKSTRA
    + """\
for _ in range(int(input())):
    print(cheapest([list(map(int, input().split())) for _ in range(int(input()))]))
""",
    "boj4485": FIXED_TABLE
    + """\
case = 0
while (n := int(input())) != 0:
    case += 1
    print(f"Problem {case}: {cheapest([list(map(int, input().split())) for _ in range(n)])}")
""",
    "swea1249": MARK_ON_POP
    + """\
for case in range(1, int(input()) + 1):
    print(f"#{case}", cheapest([list(map(int, input())) for _ in range(int(input()))]))
""",
    "boj2665": ZERO_ONE
    + """\
print(cheapest([[1 - int(room) for room in input()] for _ in range(int(input()))]))
""",
    "boj1261": ZERO_ONE
    + """\
w, h = map(int, input().split())
print(cheapest([list(map(int, input())) for _ in range(h)]))
""",
    "euler83": DIJKSTRA
    + """\
print(cheapest([list(map(int, line.split(","))) for line in open("matrix.txt")]))
""",
    "aoc2021-15": MARK_ON_POP
    + """\
tile = [list(map(int, line)) for line in open(0).read().split()]
print(cheapest(tile) - tile[0][0])
""",
    "aoc2021-15b": DIJKSTRA
    + """\
tile = [list(map(int, line)) for line in open(0).read().split()]
grid = [[(n + y + x - 1) % 9 + 1 for x in range(5) for n in row] for y in range(5) for row in tile]
print(cheapest(grid) - tile[0][0])
""",
}
