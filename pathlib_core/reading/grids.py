"""From a file to one grid, in whichever form it comes. The content chooses the reader."""

import os
import warnings
from contextlib import suppress
from typing import Any, BinaryIO

from ..grid import GridError
from .arrays import Array, Map, Reading
from .binary import NPY_MAGIC, PICTURE_MAGIC, read_npy, read_picture
from .brackets import read_brackets
from .drawings import is_drawing, read_drawing
from .options import Options
from .rasters import read_raster
from .tables import read_table
from .text import MAX_CELLS, all_lines, split_lines

MAX_BYTES = 30 * MAX_CELLS  # numpy.savetxt spends 25 bytes on a cell


def read_map(path: str | os.PathLike[str], **options: Any) -> Map:
    """The grid in a file, with the ends that it marks: `solve(*read_map("maze.txt"))`.

    Where the file leaves a doubt, a `GridError` asks for one of the options: a `legend` such as
    "~=3,^=inf", the number that means a `wall`, the `threshold` below which a pixel is a wall,
    whether there is a `header` or an `index`, the `separator`, or the `decimal` mark.
    """
    with open(path, "rb") as file:
        return parse_map(read_input(file), **options)


def parse_map(text: str | bytes, **options: Any) -> Map:
    """`read_map` for pasted text, or for the bytes of a file."""
    return parse(text, Options(**options)).as_map()


def read_grid(path: str | os.PathLike[str], **options: Any) -> Array:
    """The grid in a file, as an array that holds its costs exactly. `read_map` has the options."""
    with open(path, "rb") as file:
        return _without_ends(parse(read_input(file), Options(**options)))


def parse_grid(text: str | bytes, **options: Any) -> Array:
    """`read_grid` for pasted text, or for the bytes of a file."""
    return _without_ends(parse(text, Options(**options)))


def _without_ends(found: Reading) -> Array:
    if found.starts or found.goals:  # or `solve` would go from corner to corner in silence
        warnings.warn("the marked ends are lost; read_map and parse_map keep them", stacklevel=3)
    return found.grid


def read_input(stream: BinaryIO) -> bytes:
    """The bytes of a file or a pipe, unless its size or its start already rules it out."""
    if stream.isatty():  # each further read would wait for another Ctrl-D
        return stream.read()
    data, size = bytearray(start := stream.read(2**16)), 0
    if not (start.startswith(NPY_MAGIC) or PICTURE_MAGIC.match(start)):
        all_lines(start)  # refuses what is not text
    with suppress(OSError):  # a pipe does not tell its size
        size = os.fstat(stream.fileno()).st_size
    while max(size, len(data)) <= MAX_BYTES:
        if not (chunk := stream.read(2**16)):
            return bytes(data)
        data += chunk
    raise GridError(f"the input is past the limit of {MAX_BYTES:,} bytes")


def parse(text: str | bytes, options: Options) -> Reading:
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected text or bytes, not {type(text).__name__}; see read_grid")
    data = text.encode(errors="replace") if isinstance(text, str) else text
    if PICTURE_MAGIC.match(data):
        return Reading(read_picture(data, options))
    if options.threshold is not None:
        raise GridError("a threshold is only for a picture")
    if data.startswith(NPY_MAGIC):
        grid = read_npy(data)
    elif not (lines := split_lines(text)):
        raise GridError("the input is empty")
    elif (raster := read_raster(lines, options)) is not None:
        return Reading(raster)
    elif (listed := read_brackets(lines, options.signed)) is not None:
        grid = listed
    elif is_drawing(lines, options.named):
        return read_drawing(all_lines(text), options)
    else:
        return read_table(lines, options)
    if options.header or options.index:
        raise GridError("a list or a .npy file has no header or index to skip")
    return Reading(options.costs(grid))
