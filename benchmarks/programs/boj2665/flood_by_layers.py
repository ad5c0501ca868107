import sys

sys.setrecursionlimit(10000)


def fill(i, j):
    for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
        if 0 <= a < n and 0 <= b < n and not reached[a][b]:
            reached[a][b] = True
            if rooms[a][b] == "1":
                fill(a, b)
            else:
                border.append((a, b))


n = int(input())
rooms = [input() for _ in range(n)]
reached = [[False] * n for _ in range(n)]
reached[0][0] = True
border = []
fill(0, 0)
changed = 0
while not reached[-1][-1]:
    changed += 1
    opened, border = border, []
    for cell in opened:
        fill(*cell)
print(changed)
