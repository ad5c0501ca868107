"""A .npy file. `numpy.load` would allocate whatever the header claims, so check that first."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..grid import GridError
from .text import check_size

NPY_MAGIC = b"\x93NUMPY"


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
