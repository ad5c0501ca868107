import heapq


def solution(board):
    n = len(board)
    moves = [(0, 1, "H"), (0, -1, "H"), (1, 0, "V"), (-1, 0, "V")]
    built = {}
    heap = [(0, 0, 0, "H"), (0, 0, 0, "V")]
    while heap:
        price, x, y, axis = heapq.heappop(heap)
        if (x, y) == (n - 1, n - 1):
            return price
        if (x, y, axis) in built:
            continue
        built[(x, y, axis)] = price
        for dx, dy, new_axis in moves:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                corner = 500 if new_axis != axis else 0
                heapq.heappush(heap, (price + 100 + corner, nx, ny, new_axis))
