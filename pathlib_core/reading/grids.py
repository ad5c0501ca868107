"""One grid, in whichever form it comes: .npy, a nested list or a table."""

import re
from os import PathLike
from typing import Any

from numpy.typing import NDArray

from ..grid import GridError
from .brackets import read_brackets
from .layout import SEPARATORS
from .npy import NPY_MAGIC, from_npy
from .streams import read_input
from .tables import read_table
from .text import Line, split_lines

_SIZE = re.compile(r"\s*\d{1,5}(?:[\s,;]+\d{1,5})?[\s,;]*")


def read_grid(
    path: str | PathLike[str],
    *,
    header: bool | None = None,
    index: bool | None = None,
    separator: str | None = None,
    decimal: str | None = None,
) -> NDArray[Any]:
    """The grid in a text or .npy file, as an array that holds its costs exactly.

    The options settle what a table leaves in doubt, and a `GridError` asks for them:
    whether the first row is a `header`, whether the first column is an `index`, the `separator`
    between cells, and the `decimal` mark.
    """
    with open(path, "rb") as file:
        data = read_input(file)
    return parse_grid(data, header=header, index=index, separator=separator, decimal=decimal)


def parse_grid(
    text: str | bytes,
    *,
    header: bool | None = None,
    index: bool | None = None,
    separator: str | None = None,
    decimal: str | None = None,
) -> NDArray[Any]:
    """The grid in pasted text, or in the bytes of a file. The options are `read_grid`'s."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"parse_grid takes text, not {type(text).__name__}; see read_grid")
    if separator not in (None, *SEPARATORS):
        raise GridError(f"separator must be one of {list(SEPARATORS)}, not {separator!r}")
    if decimal not in (None, ".", ","):
        raise GridError(f"decimal must be '.' or ',', not {decimal!r}")

    if isinstance(text, bytes) and text.startswith(NPY_MAGIC):
        grid = from_npy(text)
    elif not (lines := split_lines(text)):
        raise GridError("the input is empty")
    elif (listed := read_brackets(lines)) is not None:
        grid = listed
    else:
        try:
            return read_table(lines, header, index, separator, decimal)
        except GridError as error:
            raise _meant_for_a_judge(lines) or error from None
    if header or index:
        raise GridError("a list or a .npy file has no header or index to skip")
    return grid


def _meant_for_a_judge(lines: list[Line]) -> GridError | None:
    # Looking for a size first spares a large grid from being read once for each judge.
    size = next((line for line in lines[:10] if _SIZE.fullmatch(line.text)), None)
    if not size:
        return None
    return size.error(
        "this looks like a judge's input, with sizes above the rows; "
        "use `solve PROBLEM`, or keep only the rows of one grid"
    )
