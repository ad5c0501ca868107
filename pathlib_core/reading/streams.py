"""The bytes of a file or a pipe, unless its size or its start already rules it out."""

import os
from contextlib import suppress
from typing import BinaryIO

from ..grid import GridError
from .npy import NPY_MAGIC, npy_header
from .text import MAX_CELLS, split_lines

MAX_BYTES = 30 * MAX_CELLS  # numpy.savetxt spends 25 bytes on a cell
_CHUNK = 1 << 16


def read_input(stream: BinaryIO) -> bytes:
    if stream.isatty():  # each further read would wait for another Ctrl-D
        return stream.read()
    with suppress(OSError):  # not every stream is a file
        _check_bytes(os.fstat(stream.fileno()).st_size)
    start = stream.read(_CHUNK)
    if start.startswith(NPY_MAGIC):
        npy_header(start)
    else:
        split_lines(start)  # refuses what is not text
    data = bytearray(start)
    while chunk := stream.read(_CHUNK):
        data += chunk
        _check_bytes(len(data))  # a pipe does not tell its size
    return bytes(data)


def _check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise GridError(f"the input is past the limit of {MAX_BYTES:,} bytes")
