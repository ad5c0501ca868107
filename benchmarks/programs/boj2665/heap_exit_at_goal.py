import sys
from heapq import heappop, heappush

read = sys.stdin.readline
N = int(read())
maze = [list(read().rstrip()) for _ in range(N)]

heap = []
heappush(heap, [0, 0, 0])
maze[0][0] = "#"
while heap:
    black, r, c = heappop(heap)
    if r == N - 1 and c == N - 1:
        print(black)
        sys.exit(0)
    for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if not (0 <= nr < N and 0 <= nc < N):
            continue
        if maze[nr][nc] == "1":
            heappush(heap, [black, nr, nc])
        elif maze[nr][nc] == "0":
            heappush(heap, [black + 1, nr, nc])
        maze[nr][nc] = "#"
