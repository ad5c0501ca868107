"""The searches in Python. Each takes a flat board, and cells as positions in it.

A search writes its moves on the board, and stops once the goal has an offer or the queue is
empty. It returns the cost to reach the last cell that it popped.
"""

from heapq import heappop, heappush

from ..grid import Cell
from .board import DOWN, LEFT, RIGHT, UP, WALL, Board


def with_buckets(board: Board, width: int, start: int, goal: int) -> int:
    """For small whole costs. A cell whose offer is `total + k` waits in `buckets[k]`."""
    cells: list[int] = board.tolist()
    buckets: list[list[int]] = [[start]] + [[] for _ in range(board.max())]
    total, cells[start] = cells[start], WALL
    while cells[goal] >= 0 and any(buckets):
        while not buckets[0]:
            buckets.append(buckets.pop(0))
            total += 1
        wave, buckets[0] = buckets[0], []
        for cell in reversed(wave):  # the order that suits compiled.py
            # A loop over the four moves would take a third longer.
            if cells[near := cell - width] >= 0:
                buckets[cells[near]].append(near)
                cells[near] = UP
            if cells[near := cell + width] >= 0:
                buckets[cells[near]].append(near)
                cells[near] = DOWN
            if cells[near := cell - 1] >= 0:
                buckets[cells[near]].append(near)
                cells[near] = LEFT
            if cells[near := cell + 1] >= 0:
                buckets[cells[near]].append(near)
                cells[near] = RIGHT
    board[:] = cells
    return total


def with_heap(board: Board, width: int, start: int, goal: int) -> float:
    """For any costs. Of two equal offers, the earlier cell pops first."""
    cells = board.data  # gives Python floats, which are quicker than NumPy's
    moves = (UP, -width), (DOWN, width), (LEFT, -1), (RIGHT, 1)
    total, cells[start] = cells[start], WALL
    queue = [(total, start)]
    while queue and cells[goal] >= 0.0:
        total, cell = heappop(queue)
        for move, step in moves:
            if (cost := cells[near := cell + step]) >= 0.0:
                heappush(queue, (total + cost, near))
                cells[near] = move
    return total


def walk_back(board: Board, width: int, start: int, goal: int) -> list[Cell]:
    """The cells from start to goal, as (row, col) in the grid."""
    steps = -width, width, -1, 1  # of UP, DOWN, LEFT and RIGHT
    cell = goal
    path = [divmod(cell - width - 1, width)]
    while cell != start:
        cell -= steps[UP - int(board[cell])]
        path.append(divmod(cell - width - 1, width))
    return path[::-1]
