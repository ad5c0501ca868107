"""From rows of cells to an array that holds every cost exactly."""

import re
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .cells import MAX_DIGITS, Row, cost_of, is_digits
from .text import Line, check_size

_PLAIN_FLOATS = {mark: re.compile(rf"[0-9{mark}eE+-]+") for mark in ".,"}  # by decimal mark


def from_rows(
    rows: Iterable[Row], height: int, width: int, decimal: str = ".", skipped: int = 0
) -> NDArray[Any]:
    """int64 until a cell needs more: float64 for a fraction, object for a huge integer.

    `skipped` counts the cells that stood before each row, so that a message can count them too.
    """
    check_size(height, width)
    grid: NDArray[Any] = np.zeros((height, width), np.int64)
    walls = np.zeros((height, width), bool)
    for r, (line, cells) in enumerate(rows):
        costs = _costs(line, cells, decimal, skipped)
        if inf in costs:
            walls[r] = [cost == inf for cost in costs]
            costs = [0 if cost == inf else cost for cost in costs]
        try:
            if grid.dtype != float and float in map(type, costs):
                grid = grid.astype(float)
            elif grid.dtype == np.int64 and max(costs) >= 2**63:
                grid = grid.astype(object)
            grid[r] = costs
        except OverflowError:
            raise line.error("the grid mixes floats with an integer too large for one") from None
    if grid.dtype == float:
        grid[walls] = inf
    elif walls.any():  # no integer dtype has an inf
        return np.ma.MaskedArray(grid, walls)
    return grid


def _costs(line: Line, cells: list[str], decimal: str, skipped: int) -> list[float]:
    # Most rows are plain, and need no look at each cell. The others get the slow way's message.
    together = "".join(cells)
    with suppress(ValueError):
        if is_digits(together) and max(map(len, cells)) <= MAX_DIGITS:
            return list(map(int, cells))
        if decimal in together and _PLAIN_FLOATS[decimal].fullmatch(together):
            floats = [float(cell.replace(",", ".")) for cell in cells]
            if min(floats) >= 0 and max(floats) < inf:
                return floats
    costs = []
    for column, cell in enumerate(cells, 1 + skipped):
        try:
            costs.append(cost_of(cell, decimal))
        except ValueError as cause:
            raise line.error(f"entry {column} {cause}") from None
    return costs
