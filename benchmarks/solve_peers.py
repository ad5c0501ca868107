"""What `solve` is measured against. Each peer takes an array and two ends, and returns a path."""

from heapq import heappop, heappush
from math import inf, sqrt
from typing import Any

import dijkstra3d
import numba
import numpy as np
import pyastar2d
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array
from skimage.graph import route_through_array

from pathlib_core.grid import Cell

Array = NDArray[Any]


def with_dijkstra3d(grid: Array, start: Cell, goal: Cell) -> Array:
    if grid.flags.f_contiguous:
        return dijkstra3d.dijkstra(grid, start, goal, connectivity=4)
    return with_dijkstra3d(grid.T, start[::-1], goal[::-1])[:, ::-1]  # spares it a copy


def with_pyastar2d(grid: Array, start: Cell, goal: Cell) -> Array:
    return pyastar2d.astar_path(np.ascontiguousarray(grid, np.float32), start, goal)


def with_scikit_image(grid: Array, start: Cell, goal: Cell) -> list[Cell]:
    path, _ = route_through_array(grid, start, goal, fully_connected=False, geometric=False)
    return path


def with_scipy(grid: Array, start: Cell, goal: Cell) -> list[Cell]:
    """Builds the sparse rows directly, four edges to a cell. An edge off the grid is a loop."""
    cells = np.arange(grid.size, dtype=np.int32).reshape(grid.shape)
    frame = np.pad(cells, 1, mode="edge")
    near = np.dstack([frame[:-2, 1:-1], frame[1:-1, :-2], frame[1:-1, 2:], frame[2:, 1:-1]]).ravel()
    rows = np.arange(0, near.size + 1, 4, dtype=np.int32)
    graph = csr_array((grid.astype(float).ravel()[near], near, rows), (grid.size, grid.size))
    _, came_from = csgraph.dijkstra(graph, indices=cells[start], return_predecessors=True)
    path = [int(cells[goal])]
    while came_from[path[-1]] >= 0:
        path.append(int(came_from[path[-1]]))
    return [divmod(cell, grid.shape[1]) for cell in reversed(path)]


PEERS = {
    "dijkstra3d": with_dijkstra3d,
    "pyastar2d": with_pyastar2d,
    "SciPy": with_scipy,
    "scikit-image": with_scikit_image,
}


def heap_script(grid: list[list[float]]) -> float:
    """Dijkstra as people send it to a judge: corner to corner, no checks and no path."""
    height, width = len(grid), len(grid[0])
    best = [[inf] * width for _ in grid]
    best[0][0] = grid[0][0]
    queue = [(grid[0][0], 0, 0)]
    while queue:
        cost, row, col = heappop(queue)
        if cost > best[row][col]:
            continue
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < height and 0 <= c < width:
                offer = cost + grid[r][c]
                if offer < best[r][c]:
                    best[r][c] = offer
                    heappush(queue, (offer, r, c))
    return best[-1][-1]


def diagonal_heap_script(grid: list[list[float]]) -> float:
    """`heap_script` with eight moves, for grids that have no walls."""
    height, width = len(grid), len(grid[0])
    moves = [(r, c, sqrt(r * r + c * c)) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
    best = [[inf] * width for _ in grid]
    best[0][0] = grid[0][0]
    queue = [(grid[0][0], 0, 0)]
    while queue:
        cost, row, col = heappop(queue)
        if cost > best[row][col]:
            continue
        for down, across, length in moves:
            r, c = row + down, col + across
            if 0 <= r < height and 0 <= c < width:
                offer = cost + length * grid[r][c]
                if offer < best[r][c]:
                    best[r][c] = offer
                    heappush(queue, (offer, r, c))
    return best[-1][-1]


def flood_fill(height: int, width: int) -> int:
    """Reach every cell from a corner, ignoring costs: the least that a full search must do."""
    unseen = np.pad(np.ones((height, width), np.uint8), 1).ravel()
    return _flood(unseen, np.empty(height * width, np.uint32), width + 2)


@numba.njit
def _flood(unseen: Array, queue: Array, width: int) -> int:
    queue[0], unseen[width + 1] = width + 1, 0
    popped, pushed = 0, 1
    while popped < pushed:
        cell = queue[np.uint64(popped)]
        popped += 1
        for step in -width, width, -1, 1:
            near = np.uint64(cell + step)
            if unseen[near]:
                unseen[near], queue[np.uint64(pushed)] = 0, near
                pushed += 1
    return pushed
