import sys

levels = [[int(c) for c in line] for line in sys.stdin.read().split()]
max_y = len(levels) - 1
max_x = len(levels[0]) - 1


def adjacent(x, y):
    options = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return [(a, b) for a, b in options if 0 <= a <= max_x and 0 <= b <= max_y]


lowest = {(0, 0): levels[0][0]}
dirty = {(0, 0)}
while dirty:
    next_dirty = set()
    for spot in dirty:
        for x, y in adjacent(*spot):
            risk = lowest[spot] + levels[y][x]
            if risk < lowest.get((x, y), 10**9):
                lowest[(x, y)] = risk
                next_dirty.add((x, y))
    dirty = next_dirty

# the start is never entered
print(lowest[(max_x, max_y)] - levels[0][0])
