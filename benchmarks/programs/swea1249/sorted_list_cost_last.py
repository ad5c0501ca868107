T = int(input())
results = []
for _ in range(T):
    length = int(input())
    ground = []
    for _ in range(length):
        ground.append([ord(ch) - 48 for ch in input().strip()])
    visit = [[0] * length for _ in range(length)]
    visit[0][0] = 1
    heap = [(0, 0, 0)]
    while heap:
        heap.sort(key=lambda item: -item[2])
        x, y, work = heap.pop()
        if x == length - 1 and y == length - 1:
            results.append(work)
            break
        for a, b in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]:
            if a in (-1, length) or b in (-1, length) or visit[a][b]:
                continue
            visit[a][b] = 1
            heap.append((a, b, work + ground[a][b]))

for i in range(T):
    print("#" + str(i + 1) + " " + str(results[i]))
