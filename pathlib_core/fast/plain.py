"""The searches in Python. Each takes a flat board, and cells as positions in it.

A four-move search writes its moves on the board, and stops once the goal has an offer or the
queue is empty. It returns the cost to reach the last cell that it popped, and the path if any.
"""

from heapq import heappop, heappush
from itertools import compress, count
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .board import DOWN, LEFT, RIGHT, UP, WALL, Board

Positions = NDArray[np.int64]

ROOT_2 = sqrt(2)
STRAIGHT, DIAGONAL, UNREACHED = 0, 1, 2  # the best kind of offer that a cell has had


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


def with_diagonals(board: Board, moves: Board, width: int, start: int, goal: int) -> None:
    """Eight moves. A popped cell gets its total in `board`, and the move that won in `moves`.

    A first offer is no longer final, but it is the best of its kind, and no diagonal offer beats
    an earlier straight one. So a cell is pushed at most twice, and still needs no table of bests.
    """
    cells: Any = board.data  # to mypy, a memoryview holds integers
    state = moves.data
    straight = (0, -width), (1, width), (2, -1), (3, 1)
    diagonal = (4, -width, -1), (5, -width, 1), (6, width, -1), (7, width, 1)
    queue = [(cells[start], 8 * start)]  # an entry is a cell, and the move that enters it
    while queue:
        total, entry = heappop(queue)
        if state[cell := entry // 8] < 0:
            continue
        cells[cell], state[cell] = total, UP - entry % 8
        if cell == goal:
            return
        for move, step in straight:
            if state[near := cell + step] > STRAIGHT:
                heappush(queue, (total + cells[near], 8 * near + move))
                state[near] = STRAIGHT
        for move, down, across in diagonal:
            near = cell + down + across
            if state[near] > DIAGONAL and state[cell + down] != WALL != state[cell + across]:
                heappush(queue, (total + ROOT_2 * cells[near], 8 * near + move))
                state[near] = DIAGONAL


def walk_back(board: Board | list[int], width: int, start: int, goal: int) -> Positions:
    """The cells from start to goal, or none if the search did not get there."""
    if board[goal] >= 0:
        return np.empty(0, np.int64)
    steps = -width, width, -1, 1, -width - 1, -width + 1, width - 1, width + 1  # from UP on
    path = [goal]
    while path[-1] != start:
        path.append(path[-1] - steps[UP - int(board[path[-1]])])
    return np.array(path, np.int64)[::-1]
