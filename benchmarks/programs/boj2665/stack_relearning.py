words = open(0).read().split()
n = int(words[0])
wall = [[ch == "0" for ch in word] for word in words[1:]]
ans = [[2500] * n for _ in range(n)]
ans[0][0] = 0


def neighbours(y, x):
    if y > 0:
        yield y - 1, x
    if x > 0:
        yield y, x - 1
    if y + 1 < n:
        yield y + 1, x
    if x + 1 < n:
        yield y, x + 1


queue = [(0, 0)]
while queue:
    y, x = queue.pop()
    for i, j in neighbours(y, x):
        if ans[y][x] + wall[i][j] < ans[i][j]:
            ans[i][j] = ans[y][x] + wall[i][j]
            queue += [(i, j)]
print(ans[-1][-1])
