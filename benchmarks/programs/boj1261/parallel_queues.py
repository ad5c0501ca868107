from collections import deque

a, b = [int(s) for s in input().split()]
graph = [[int(s) for s in input().strip()] for _ in range(b)]
check = [[a * b] * a for _ in range(b)]
check[0][0] = 0
qx = deque([0])
qy = deque([0])


def go(x, y, value):
    value += graph[x][y]
    if value < check[x][y]:
        check[x][y] = value
        qx.append(x)
        qy.append(y)


while len(qx):
    x = qx.popleft()
    y = qy.popleft()
    if x + 1 < b:
        go(x + 1, y, check[x][y])
    if y + 1 < a:
        go(x, y + 1, check[x][y])
    if x - 1 >= 0:
        go(x - 1, y, check[x][y])
    if y - 1 >= 0:
        go(x, y - 1, check[x][y])
print(check[b - 1][a - 1])
