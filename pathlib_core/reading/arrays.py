"""From rows of cells, or from a .npy file, to an array that holds every cost exactly."""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..grid import GridError
from .cells import MAX_DIGITS, Row, cost_of, is_digits
from .text import Line, check_size

NPY_MAGIC = b"\x93NUMPY"

_PLAIN_FLOATS = re.compile(r"[0-9.eE+-]+")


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


def from_npy(data: bytes) -> NDArray[Any]:
    shape, order, dtype, offset = npy_header(data)
    expected, found = shape[0] * shape[1] * dtype.itemsize, len(data) - offset
    if found != expected:
        raise GridError(f"the .npy header announces {expected} bytes of costs, but {found} follow")
    stored = np.frombuffer(data, dtype, offset=offset).reshape(shape, order="F" if order else "C")
    grid = stored.astype(dtype.newbyteorder("="), order="C")
    legal = grid >= 0
    if not legal.all():
        cell = divmod(int(legal.argmin()), shape[1])
        cause = "NaN" if np.isnan(grid[cell]) else f"negative ({grid[cell]})"
        raise GridError(f"cell {cell} is {cause}; if that marks a wall or no data, write inf")
    return grid


def npy_header(data: bytes) -> tuple[tuple[int, ...], bool, np.dtype[Any], int]:
    """The shape, Fortran order, dtype and offset of the costs, if they make a legal grid."""
    stream, npy = io.BytesIO(data), np.lib.format
    try:
        major, _ = npy.read_magic(stream)
        read_header = npy.read_array_header_1_0 if major == 1 else npy.read_array_header_2_0
        shape, order, dtype = read_header(stream)
    except Exception:  # NumPy lets through whatever Python's parser raises on the header
        raise GridError("the header of this .npy file is damaged") from None
    if dtype.hasobject:
        raise GridError("this .npy file holds pickled objects, which are never loaded")
    if dtype.kind not in "biuf":
        raise GridError(f"costs must be real numbers, but this .npy file holds {dtype}")
    if len(shape) != 2:
        raise GridError(f"a grid has 2 dimensions, but this .npy file has {len(shape)}")
    if min(shape) < 1:
        raise GridError("the grid is empty")
    check_size(*shape)
    return shape, order, dtype, stream.tell()


def _costs(line: Line, cells: list[str], decimal: str, skipped: int) -> list[float]:
    # Most rows are plain, and need no look at each cell. The others get the slow way's message.
    together = "".join(cells)
    with suppress(ValueError):
        if is_digits(together) and max(map(len, cells)) <= MAX_DIGITS:
            return list(map(int, cells))
        if decimal == "." and "." in together and _PLAIN_FLOATS.fullmatch(together):
            floats = list(map(float, cells))
            if min(floats) >= 0 and max(floats) < inf:
                return floats
    costs = []
    for column, cell in enumerate(cells, 1 + skipped):
        try:
            costs.append(cost_of(cell, decimal))
        except ValueError as cause:
            raise line.error(f"entry {column} {cause}") from None
    return costs
