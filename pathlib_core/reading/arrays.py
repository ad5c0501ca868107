"""What a reader finds: an array that holds every cost exactly, and perhaps the ends of a route."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..grid import Cell, GridError
from .text import Line, check_size

Array = NDArray[Any]


class Map(NamedTuple):
    grid: Array
    start: Cell
    goal: Cell | None  # None means the bottom right cell, as it does to a solver


class Reading(NamedTuple):
    grid: Array
    rows: Sequence[Line] = ()  # the lines of a table or a drawing that held cells
    labels: int = 0  # the columns that were dropped
    starts: Sequence[Cell] = ()
    goals: Sequence[Cell] = ()

    def as_map(self, start: Cell | None = None, goal: Cell | None = None) -> Map:
        """The user's ends come before the marked ones."""
        starts, goals = [start] if start else self.starts, [goal] if goal else self.goals
        for name, ends in ("start", starts), ("goal", goals):
            if len(ends) > 1:
                raise GridError(f"{ends[0]} and {ends[1]} both mark the {name}; choose a --{name}")
        return Map(self.grid, starts[0] if starts else (0, 0), goals[0] if goals else None)


def as_array(rows: Iterable[list[float]], height: int, width: int) -> Array:
    """int64, unless a cell needs more: float64 for a fraction, object for a huge integer."""
    check_size(height, width)
    grid = np.fromiter(chain.from_iterable(rows), object, height * width).reshape(height, width)
    walls = grid == inf
    grid[walls] = 0  # no integer dtype has an inf
    is_float = float in map(type, grid.flat)
    with suppress(OverflowError):
        grid = grid.astype(float if is_float else np.int64)
    if is_float and grid.dtype != float:
        raise GridError("the grid mixes floats with an integer too large for one")
    return with_walls(grid, walls)


def with_walls(grid: Array, walls: Array) -> Array:
    if not np.ma.filled(walls, False).any():
        return grid
    return np.where(walls, inf, grid) if grid.dtype.kind == "f" else np.ma.masked_where(walls, grid)
