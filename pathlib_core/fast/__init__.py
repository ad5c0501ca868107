"""`solve`: the fastest exact method that we have for a grid.

It is Dijkstra's algorithm with one shortcut. Every way into a cell costs the same, so a cell's
first offer is final: it is pushed once, and there is no table of best costs to keep.

    board.py     lays the grid out flat
    plain.py     the searches, in Python
    compiled.py  the same searches for numba, which pop the same cells in the same order
"""

import warnings
from functools import cache
from math import inf
from types import ModuleType

import numpy as np

from ..grid import Cell, GridLike, NoRouteError, Route, as_ends
from ..routes import dijkstra
from . import plain
from .board import WALL, Board, as_board
from .plain import Positions

SMALL = 500 * 500  # up to this many cells, Python is done before numba has started
EXACT = 2**53  # a float holds every integer below this

_started: set[str] = set()  # the kinds of board whose compiled search is ready to run


def solve(grid: GridLike, start: Cell = (0, 0), goal: Cell | None = None) -> Route:
    """A cheapest route. No goal means the bottom right cell."""
    try:
        board, integers = as_board(grid)
    except OverflowError:  # an integer too large for any float
        return dijkstra(grid, start, goal)
    start, goal = as_ends(board[1:-1, 1:-1], start, goal, wall=WALL)
    searches = _searches_for(board)
    search = searches.with_heap if board.dtype == float else searches.with_buckets

    width = board.shape[1]
    first, last = ((row + 1) * width + col + 1 for row, col in (start, goal))
    goal_cost = board.item(last)
    total, path = search(board.ravel(), width, first, last)
    if len(path) > 1:  # the search stopped one move short of the goal
        total += goal_cost

    if total >= (EXACT if integers else inf):
        # Floats have run out. The taught solver sums integers exactly, and explains an overflow.
        return dijkstra(grid, start, goal)
    if len(path) == 0:
        raise NoRouteError(f"walls cut the goal {goal} off from the start {start}")
    return Route(int(total) if integers else float(total), _as_cells(path, width))


def _as_cells(path: Positions, width: int) -> list[Cell]:
    """A long route can take longer to write down than to find. Its cells share their ints."""
    rows, cols = np.divmod(path - width - 1, width)
    ints = np.arange(max(rows.max(), cols.max()) + 1, dtype=object)
    return list(zip(ints[rows], ints[cols], strict=True))


def _searches_for(board: Board) -> ModuleType:
    """The compiled searches, unless numba is missing or not worth the wait."""
    if board[1:-1, 1:-1].size > SMALL:
        _started.add(board.dtype.kind)
    return _load_compiled() if board.dtype.kind in _started else plain


@cache
def _load_compiled() -> ModuleType:
    try:
        import numba
    except Exception as error:  # a broken install can raise anything
        if not (isinstance(error, ModuleNotFoundError) and error.name == "numba"):
            warnings.warn(f"solving without numba, which fails to import: {error}", stacklevel=4)
        return plain
    if numba.config.DISABLE_JIT:
        return plain
    from . import compiled

    return compiled
