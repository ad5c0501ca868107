import sys
from collections import deque


def lowest_risk(rows):
    h, w = len(rows), len(rows[0])
    risk = [int(ch) for row in rows for ch in row]
    known = [-1] * (h * w)
    ring = deque([] for _ in range(10))
    ring[0].append(0)
    clock = 0
    while known[-1] == -1:
        for index in ring[0]:
            if known[index] != -1:
                continue
            known[index] = clock
            r, c = divmod(index, w)
            for rr, cc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 0 <= rr < h and 0 <= cc < w:
                    ring[risk[rr * w + cc]].append(rr * w + cc)
        ring.popleft()
        ring.append([])
        clock += 1
    return known[-1]


print(lowest_risk([line.strip() for line in sys.stdin if line.strip()]))
