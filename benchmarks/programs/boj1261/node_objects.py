from queue import PriorityQueue


class Node:
    def __init__(self, x, y, smashed):
        self.x = x
        self.y = y
        self.smashed = smashed

    def __lt__(self, other):
        return self.smashed < other.smashed


col, row = map(int, input().split())
info = [list(map(int, input().strip())) for _ in range(row)]
isVisited = [[False for _ in range(col)] for _ in range(row)]
dirX = (0, 0, -1, 1)
dirY = (-1, 1, 0, 0)

pq = PriorityQueue()
pq.put(Node(0, 0, 0))
isVisited[0][0] = True
result = 0
while pq.qsize() != 0:
    cur = pq.get()
    if cur.x == col - 1 and cur.y == row - 1:
        result = cur.smashed
        break
    for i in range(4):
        nextX = cur.x + dirX[i]
        nextY = cur.y + dirY[i]
        if 0 <= nextX < col and 0 <= nextY < row and not isVisited[nextY][nextX]:
            isVisited[nextY][nextX] = True
            pq.put(Node(nextX, nextY, cur.smashed + info[nextY][nextX]))
print(result)
