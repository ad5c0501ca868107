import heapq
import sys


def a_star(matrix):
    goal = (len(matrix) - 1, len(matrix[0]) - 1)
    smallest = min(map(min, matrix))

    def h(node):
        return smallest * (goal[0] - node[0] + goal[1] - node[1])

    g_score = {(0, 0): matrix[0][0]}
    came_from = {}
    open_set = [(matrix[0][0] + h((0, 0)), (0, 0))]
    while open_set:
        current = heapq.heappop(open_set)[1]
        if current == goal:
            break
        i, j = current
        for node in [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]:
            if 0 <= node[0] <= goal[0] and 0 <= node[1] <= goal[1]:
                tentative = g_score[current] + matrix[node[0]][node[1]]
                if tentative < g_score.get(node, float("inf")):
                    g_score[node] = tentative
                    came_from[node] = current
                    heapq.heappush(open_set, (tentative + h(node), node))
    path = [goal]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return path


matrix = [list(map(int, row.split(","))) for row in sys.stdin.read().split()]
print(sum(matrix[i][j] for i, j in a_star(matrix)))
