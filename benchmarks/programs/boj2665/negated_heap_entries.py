import heapq
from collections import defaultdict


def solution(n, board):
    count = defaultdict(lambda: n * n)
    count[(0, 0)] = 0
    pq = [(0, 0, 0)]
    while pq:
        # among equal counts, take the room nearest the exit
        k, minus_y, minus_x = heapq.heappop(pq)
        y, x = -minus_y, -minus_x
        if count[(x, y)] < k:
            continue
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            p = (x + dx, y + dy)
            if 0 <= p[0] < n and 0 <= p[1] < n:
                new = k + (board[p[1]][p[0]] ^ 1)
                if new < count[p]:
                    count[p] = new
                    heapq.heappush(pq, (new, -p[1], -p[0]))
    return count[(n - 1, n - 1)]


if __name__ == "__main__":
    n = int(input())
    print(solution(n, [[int(v) for v in input().strip()] for _ in range(n)]))
