import sys
from heapq import heappop, heappush

data = list(map(int, sys.stdin.buffer.read().split()))
pos = 0
out = []
while data[pos]:
    n = data[pos]
    size = n * n
    a = data[pos + 1 : pos + 1 + size]
    pos += size + 1
    d = [-1] * size
    d[0] = a[0]
    h = [a[0] * size]
    while h:
        w, v = divmod(heappop(h), size)
        near = [v - n, v + n]
        if v % n:
            near.append(v - 1)
        if (v + 1) % n:
            near.append(v + 1)
        for u in near:
            if 0 <= u < size and d[u] < 0:
                d[u] = w + a[u]
                heappush(h, d[u] * size + u)
    out.append(f"Problem {len(out) + 1}: {d[-1]}")
sys.stdout.write("\n".join(out) + "\n")
