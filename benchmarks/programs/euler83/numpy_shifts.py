import sys

import numpy as np

matrix = np.array([[int(v) for v in line.split(",")] for line in sys.stdin if line.strip()])
BIG = 10**12
sums = np.full(matrix.shape, BIG, dtype=np.int64)
sums[0, 0] = matrix[0, 0]

while True:
    padded = np.pad(sums, 1, constant_values=BIG)
    vertical = np.minimum(padded[:-2, 1:-1], padded[2:, 1:-1])
    horizontal = np.minimum(padded[1:-1, :-2], padded[1:-1, 2:])
    better = np.minimum(sums, np.minimum(vertical, horizontal) + matrix)
    if np.array_equal(better, sums):
        break
    sums = better

answer = int(sums[-1, -1])
print(answer)
