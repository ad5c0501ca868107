import sys


def solve(n, arr):
    buckets = [[] for _ in range(18 * n + 20)]
    buckets[arr[0][0]].append((0, 0))
    seen = {(0, 0)}
    for level, bucket in enumerate(buckets):
        while bucket:
            i, j = bucket.pop()
            if i == j == n - 1:
                return level
            for p, q in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
                if 0 <= p < n and 0 <= q < n and (p, q) not in seen:
                    seen.add((p, q))
                    buckets[level + arr[p][q]].append((p, q))


lines = sys.stdin.readlines()
at = 1
for _ in range(int(lines[0])):
    n = int(lines[at])
    print(solve(n, [list(map(int, s.split())) for s in lines[at + 1 : at + 1 + n]]))
    at += n + 1
