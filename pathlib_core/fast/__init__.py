"""`solve`: the fastest exact method that we have for a grid.

It is Dijkstra's algorithm with one shortcut. Every way into a cell costs the same, so a cell's
first offer is final: it is pushed once, and there is no table of best costs to keep. With diagonal
moves, it is pushed at most twice.

    board.py     lays the grid out flat
    plain.py     the searches, in Python
    compiled.py  the same searches for numba, which pop the same cells in the same order
"""

import warnings
from functools import cache
from math import inf
from types import ModuleType

import numpy as np

from .. import routes
from ..grid import Cell, Grid, GridError, GridLike, NoRouteError, Route, as_ends
from ..routes import dijkstra
from . import plain
from .board import WALL, Board, as_board
from .plain import UNREACHED, Positions

SMALL = 500 * 500  # up to this many cells, Python is done before numba has started
EXACT = 2**53  # a float holds every integer below this

_started: set[str] = set()  # the kinds of compiled search that are ready to run


def solve(
    grid: GridLike, start: Cell = (0, 0), goal: Cell | None = None, diagonal: bool = False
) -> Route:
    """A cheapest route. No goal means the bottom right cell.

    A `diagonal` move pays √2 times the cell that it enters, and needs both cells beside it open.
    """
    if diagonal:
        return _diagonal_route(grid, start, goal)
    try:
        board, integers = as_board(grid)
    except OverflowError:  # an integer too large for any float
        return dijkstra(grid, start, goal)
    start, goal = as_ends(board[1:-1, 1:-1], start, goal, wall=WALL)
    searches = _searches_for(board, board.dtype.kind)
    search = searches.with_heap if board.dtype == float else searches.with_buckets

    width = board.shape[1]
    first, last = _position(start, width), _position(goal, width)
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


def cost_to_reach(grid: GridLike, start: Cell = (0, 0), diagonal: bool = False) -> Grid:
    """The cost of a cheapest route from `start` to every cell; `inf` where there is none."""
    if not diagonal:
        return routes.cost_to_reach(grid, start)
    board = _float_board(grid)
    start, _ = as_ends(board[1:-1, 1:-1], start, start, wall=WALL)
    moves = _search_diagonally(board, start, (-1, -1))  # a goal in the frame is never reached
    board[(moves == WALL) | (moves == UNREACHED)] = inf
    return list(board[1:-1, 1:-1].tolist())


def _diagonal_route(grid: GridLike, start: Cell, goal: Cell | None) -> Route:
    board = _float_board(grid)
    start, goal = as_ends(board[1:-1, 1:-1], start, goal, wall=WALL)
    moves, width = _search_diagonally(board, start, goal).ravel(), board.shape[1]
    first, last = _position(start, width), _position(goal, width)
    if len(path := _searches_for(board, "diagonal").walk_back(moves, width, first, last)) == 0:
        raise NoRouteError(f"walls cut the goal {goal} off from the start {start}")
    return Route(abs(board.item(last)), _as_cells(path, width))  # never -0.0


def _float_board(grid: GridLike) -> Board:
    try:
        return as_board(grid)[0].astype(float, copy=False)
    except OverflowError:
        raise GridError("diagonal totals are floats, and a cost is too large for one") from None


def _search_diagonally(board: Board, start: Cell, goal: Cell) -> Board:
    """Leaves totals on the board, and returns the moves."""
    moves, width = np.where(board < 0, np.int8(WALL), np.int8(UNREACHED)), board.shape[1]
    ends = _position(start, width), _position(goal, width)
    _searches_for(board, "diagonal").with_diagonals(board.ravel(), moves.ravel(), width, *ends)
    if board.max() == inf:
        row, col = divmod(int(board.argmax()) - width - 1, width)
        raise GridError(f"the cost to reach cell {row, col} is too large for a float")
    return moves


def _position(cell: Cell, width: int) -> int:
    return (cell[0] + 1) * width + cell[1] + 1


def _as_cells(path: Positions, width: int) -> list[Cell]:
    """A long route can take longer to write down than to find. Its cells share their ints."""
    rows, cols = np.divmod(path - width - 1, width)
    ints = np.arange(max(rows.max(), cols.max()) + 1, dtype=object)
    return list(zip(ints[rows], ints[cols], strict=True))


def _searches_for(board: Board, kind: str) -> ModuleType:
    """The compiled searches, unless numba is missing or not worth the wait."""
    if board[1:-1, 1:-1].size > SMALL:
        _started.add(kind)
    return _load_compiled() if kind in _started else plain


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
