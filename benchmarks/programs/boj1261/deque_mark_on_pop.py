import collections
import sys

M, N = map(int, sys.stdin.readline().split())
miro = [sys.stdin.readline().strip() for _ in range(N)]
broken = [[None] * M for _ in range(N)]

dq = collections.deque()
dq.append(((0, 0), 0))
while dq:
    (r, c), cnt = dq.popleft()
    if broken[r][c] is not None:
        continue
    broken[r][c] = cnt
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        if 0 <= r + dr < N and 0 <= c + dc < M:
            if miro[r + dr][c + dc] == "0":
                dq.appendleft(((r + dr, c + dc), cnt))
            else:
                dq.append(((r + dr, c + dc), cnt + 1))

print(broken[N - 1][M - 1])
