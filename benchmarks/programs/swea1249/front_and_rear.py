def bfs(sr, sc):
    size = N * N + 1
    queue = [0] * size
    front = rear = 0
    queue[rear] = (sr, sc)
    rear += 1
    D[sr][sc] = 0
    while front != rear:
        r, c = queue[front]
        front = (front + 1) % size
        inq[r][c] = 0
        for dr, dc in delta:
            nr, nc = r + dr, c + dc
            if 0 <= nr < N and 0 <= nc < N and D[r][c] + MAP[nr][nc] < D[nr][nc]:
                D[nr][nc] = D[r][c] + MAP[nr][nc]
                if inq[nr][nc] == 0:
                    inq[nr][nc] = 1
                    queue[rear] = (nr, nc)
                    rear = (rear + 1) % size


delta = [(-1, 0), (1, 0), (0, -1), (0, 1)]
T = int(input())
for t in range(1, T + 1):
    N = int(input())
    MAP = [list(map(int, list(input()))) for _ in range(N)]
    D = [[0xFFFFFF] * N for _ in range(N)]
    inq = [[0] * N for _ in range(N)]
    bfs(0, 0)
    print(f"#{t} {D[N - 1][N - 1]}")
