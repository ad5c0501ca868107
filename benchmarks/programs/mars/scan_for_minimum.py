INF = 10**9


def get_smallest():
    value = INF
    where = None
    for i in range(n):
        for j in range(n):
            if not done[i][j] and table[i][j] < value:
                value = table[i][j]
                where = (i, j)
    return where


answers = []
for _ in range(int(input())):
    n = int(input())
    space = [[int(v) for v in input().split()] for _ in range(n)]
    table = [[INF for _ in range(n)] for _ in range(n)]
    done = [[False for _ in range(n)] for _ in range(n)]
    table[0][0] = space[0][0]
    for _ in range(n * n):
        i, j = get_smallest()
        done[i][j] = True
        for a, b in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
            if 0 <= a < n and 0 <= b < n:
                table[a][b] = min(table[a][b], table[i][j] + space[a][b])
    answers.append(table[-1][-1])

for answer in answers:
    print(answer)
