"""What tells a run of labels, along the top or down the side, from a run of costs."""

import re
from itertools import pairwise
from math import isclose
from string import ascii_lowercase

from .cells import is_word

UNNAMED = re.compile(r"|Unnamed: \d+|\.\.\.1")  # what pandas and R call a nameless column


def count_up(cells: list[str]) -> bool:
    """0, 1, 2, ... or 1, 2, 3, ..."""
    start = 0 if cells[:1] == ["0"] else 1
    return bool(cells) and all(cell == str(n) for n, cell in enumerate(cells, start))


def step_evenly(cells: list[str]) -> bool:
    """Three or more numbers that rise or fall by one step, as years and coordinates do."""
    try:
        steps = [b - a for a, b in pairwise(float(cell.replace(",", ".")) for cell in cells)]
    except ValueError:
        return False
    return len(steps) > 1 and all(step and isclose(step, steps[0], rel_tol=1e-6) for step in steps)


def are_words(cells: list[str]) -> bool:
    return any(cells) and all(is_word(cell) for cell in cells if cell)


def are_names(cells: list[str]) -> bool:
    """Words, all different. 5km is a number with a unit, not a name."""
    return len(set(cells)) == len(cells) and all(is_word(c) and not c[0].isdigit() for c in cells)


def are_series(cells: list[str]) -> bool:
    """a, b, c, ... or V1, V2, V3, ...: the first is the same kind of thing as the rest."""
    if len(cells) < 2 or not are_names(cells):
        return False
    stems = {re.sub(r"\d+", "", cell) for cell in cells}
    return len(stems) == 1 or "".join(cells[:26]).lower() in ascii_lowercase


def may_be_numbering(cells: list[str], beside: list[str], leaves_a_square: bool) -> bool:
    """Whether a first row or column is too orderly to take for costs without asking.

    Three cells can be orderly by chance, so they need more: to start at 0 as pandas does, or to
    leave a square grid when they go. Order that carries on `beside` them is the grid's own.
    """
    if len(cells) < 3 or count_up(cells + beside):
        return False
    if count_up(cells):
        return len(cells) > 3 or cells[0] == "0" or leaves_a_square
    is_computed = "e" in cells[0]  # no one labels a column 1.000e+00
    if is_computed or not step_evenly(cells) or step_evenly(beside):
        return False
    if all(len(cell) == 1 for cell in cells):
        return len(cells) > 4
    return len(cells) > 3 or leaves_a_square
