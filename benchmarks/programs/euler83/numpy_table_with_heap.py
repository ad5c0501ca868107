import heapq
import sys

import numpy as np


def minimal_path_sum(values):
    height, width = values.shape
    total = np.full((height, width), np.inf)
    closed = np.zeros((height, width), dtype=bool)
    total[0, 0] = values[0, 0]
    frontier = [(total[0, 0], 0, 0)]
    while frontier:
        _, i, j = heapq.heappop(frontier)
        if closed[i, j]:
            continue
        closed[i, j] = True
        for k, l in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
            if 0 <= k < height and 0 <= l < width and total[i, j] + values[k, l] < total[k, l]:
                total[k, l] = total[i, j] + values[k, l]
                heapq.heappush(frontier, (total[k, l], k, l))
    return int(total[-1, -1])


print(minimal_path_sum(np.loadtxt(sys.stdin, delimiter=",", dtype=int, ndmin=2)))
