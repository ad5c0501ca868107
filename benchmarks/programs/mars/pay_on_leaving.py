import heapq
import sys


def main():
    tokens = iter(sys.stdin.read().split())
    for _ in range(int(next(tokens))):
        n = int(next(tokens))
        fee = [[int(next(tokens)) for _ in range(n)] for _ in range(n)]
        spent = [[float("inf")] * n for _ in range(n)]
        spent[0][0] = 0
        heap = [[0, 0, 0]]
        while heap:
            so_far, row, col = heapq.heappop(heap)
            if so_far != spent[row][col]:
                continue
            so_far += fee[row][col]
            for dr, dc in zip((0, 0, 1, -1), (1, -1, 0, 0)):
                if row + dr in range(n) and col + dc in range(n):
                    if spent[row + dr][col + dc] > so_far:
                        spent[row + dr][col + dc] = so_far
                        heapq.heappush(heap, [so_far, row + dr, col + dc])
        print(spent[-1][-1] + fee[-1][-1])


if __name__ == "__main__":
    main()
