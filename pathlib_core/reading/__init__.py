"""All reading of input: a grid as people save or paste it, and a judge's cases."""

from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .cells import cost_of
from .judges import read_cases
from .text import read_bytes, split_lines

__all__ = ["parse_grid", "read_bytes", "read_cases", "read_grid"]


def read_grid(path: str | PathLike[str]) -> NDArray[Any]:
    """The grid in a file."""
    with open(path, "rb") as file:
        return parse_grid(read_bytes(file))


def parse_grid(text: str | bytes) -> NDArray[Any]:
    """The grid in pasted text, or in the bytes of a file."""
    rows = [line.text.replace(",", " ").split() for line in split_lines(text)]
    return np.array([[cost_of(cell) for cell in row] for row in rows])
