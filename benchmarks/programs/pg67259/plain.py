from collections import deque


def solution(board):
    h, w = len(board), len(board[0])
    dist = [[[10**9] * 4 for _ in range(w)] for _ in range(h)]
    dist[0][0] = [0, 0, 0, 0]

    queue = deque((0, 0, heading) for heading in range(4))
    while queue:
        r, c, heading = queue.popleft()
        for move, (y, x) in enumerate(((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))):
            if not (0 <= y < h and 0 <= x < w) or board[y][x]:
                continue
            cost = dist[r][c][heading] + (100 if move == heading else 600)
            if cost < dist[y][x][move]:
                dist[y][x][move] = cost
                queue.append((y, x, move))

    return min(dist[h - 1][w - 1])
