grid = []
while True:
    try:
        line = input()
    except EOFError:
        break
    if line:
        grid.append([int(s) for s in line.split(",")])

R = len(grid)
C = len(grid[0])

# first guess: right and down only
best = [row[:] for row in grid]
for i in range(R):
    for j in range(C):
        if i and j:
            best[i][j] += min(best[i - 1][j], best[i][j - 1])
        elif i:
            best[i][j] += best[i - 1][j]
        elif j:
            best[i][j] += best[i][j - 1]

previous = None
while previous != sum(map(sum, best)):
    previous = sum(map(sum, best))
    for i in reversed(range(R)):
        for j in reversed(range(C)):
            for y, x in ((i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)):
                if 0 <= y < R and 0 <= x < C:
                    best[y][x] = min(best[y][x], best[i][j] + grid[y][x])

print(best[R - 1][C - 1])
