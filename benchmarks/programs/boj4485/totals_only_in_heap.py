import heapq as hq

case = 0
while n := int(input()):
    case += 1
    rupee = [tuple(map(int, input().split())) for _ in range(n)]
    check = [[False] * n for _ in range(n)]
    stack = [(rupee[0][0], 0, 0)]
    while True:
        lost, r, c = hq.heappop(stack)
        if check[r][c]:
            continue
        check[r][c] = True
        if (r, c) == (n - 1, n - 1):
            print("Problem %d: %d" % (case, lost))
            break
        for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            nr = r + dr
            nc = c + dc
            if -1 < nr < n and -1 < nc < n and not check[nr][nc]:
                hq.heappush(stack, (lost + rupee[nr][nc], nr, nc))
