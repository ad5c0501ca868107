"""The searches in Python. Each takes a flat board, and cells as positions in it.

A search writes its moves on the board, and stops once the goal has an offer or the queue is
empty. It returns the cost to reach the last cell that it popped, and the path if there is one.
"""

from heapq import heappop, heappush
from itertools import compress, count

import numpy as np
from numpy.typing import NDArray

from .board import DOWN, LEFT, RIGHT, UP, WALL, Board

Positions = NDArray[np.int64]


def with_buckets(board: Board, width: int, start: int, goal: int) -> tuple[int, Positions]:
    """For small whole costs. A cell whose offer is `total + k` waits in `buckets[k]`."""
    cells: list[int] = board.tolist()
    buckets: list[list[int]] = [[start]] + [[] for _ in range(board.max())]
    total, cells[start] = cells[start], WALL
    while cells[goal] >= 0:
        if not buckets[0]:
            gap = next(compress(count(), buckets), None)  # to the first bucket that is not empty
            if gap is None:
                break
            total += gap
            buckets += buckets[:gap]
            del buckets[:gap]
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
    return total, walk_back(cells, width, start, goal)


def with_heap(board: Board, width: int, start: int, goal: int) -> tuple[float, Positions]:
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
    return total, walk_back(board, width, start, goal)


def walk_back(board: Board | list[int], width: int, start: int, goal: int) -> Positions:
    """The cells from start to goal, or none if the search did not get there."""
    if board[goal] >= 0:
        return np.empty(0, np.int64)
    steps = -width, width, -1, 1  # of UP, DOWN, LEFT and RIGHT
    path = [goal]
    while path[-1] != start:
        path.append(path[-1] - steps[UP - int(board[path[-1]])])
    return np.array(path, np.int64)[::-1]
