import sys
from heapq import heappop, heappush
from itertools import count

cave = {
    complex(x, y): int(ch) for y, line in enumerate(sys.stdin) for x, ch in enumerate(line.strip())
}
end = max(cave, key=abs)

tie = count()
risks = {0j: 0}
edge = [(0, next(tie), 0j)]
while edge:
    risk, _, z = heappop(edge)
    for step in (1, 1j, -1, -1j):
        w = z + step
        if w in cave and w not in risks:
            risks[w] = risk + cave[w]
            heappush(edge, (risks[w], next(tie), w))

print(risks[end])
