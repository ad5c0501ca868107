"""A judge's input, read as its record in problems.py describes it."""

import re
from collections import deque

from ..grid import GridError
from ..problems import Numbers, Problem
from .cells import cost_of, is_digits, is_number, split
from .text import MAX_CELLS, Line, check_size, split_lines
from .titles import has_words, is_decoration, is_title


def read_cases(problem: Problem, data: bytes | str) -> list[Numbers]:
    """The grids in a judge's input, in the judge's own numbers.

    Each number must be one of `problem.values`. The judge's limits on sizes, on the number of
    cases and on the end cells are not enforced.
    """
    return cases_in(problem, split_lines(data))


def cases_in(problem: Problem, all_lines: list[Line]) -> list[Numbers]:
    lines = deque(line for line in all_lines if _cells(line))
    if problem.header == "none":
        return [_unsized_grid(problem, lines)]

    # Every row is counted against a size, so a row that is skipped here will be missed.
    lines = deque(line for line in lines if not is_decoration(line, width=0))
    while len(lines) > 1 and has_words(lines[0]):
        lines.popleft()
    if not lines:
        raise GridError("the input is empty")

    if problem.cases == "counted":
        grids = _counted_grids(problem, lines)
    else:
        grids = [_sized_grid(problem, lines)]
    if problem.cases == "until 0":
        while lines and _cells(lines[0]) != ["0"]:
            grids.append(_sized_grid(problem, lines))
        if lines:
            lines.popleft()
    if lines:
        raise lines[0].error(f"the input should have ended, after case {len(grids)}")
    return grids


def _counted_grids(problem: Problem, lines: deque[Line]) -> list[Numbers]:
    first = lines.popleft()
    (count,) = _sizes(first, 1, "the number of cases")
    grids: list[Numbers] = []
    while len(grids) < count:
        if not lines:
            raise first.error(f"announces {count} cases, but the input ends after {len(grids)}")
        grids.append(_sized_grid(problem, lines))
    return grids


def _sized_grid(problem: Problem, lines: deque[Line]) -> Numbers:
    first = lines.popleft()
    if problem.header == "side":
        (width,) = (height,) = _sizes(first, 1, "the side of a grid")
    else:
        width, height = _sizes(first, 2, "a width and a height")
    try:
        check_size(height, width)
    except GridError as error:
        raise first.error(str(error)) from None
    rows = [_row(problem, lines.popleft(), width, first) for _ in range(min(height, len(lines)))]
    if len(rows) < height:
        raise first.error(f"announces {height} rows, but the input ends after {len(rows)}")
    return rows


def _unsized_grid(problem: Problem, lines: deque[Line]) -> Numbers:
    if not lines:
        raise GridError("the input is empty")
    model = next((line for line in lines if all(map(is_number, _cells(line)))), lines[-1])
    width = len(_numerals(problem, model))
    unspaced = width > len(_cells(model))
    lines = deque(line for line in lines if not is_decoration(line, width, unspaced))
    while len(lines) > 1 and is_title(lines[0], width, unspaced):
        lines.popleft()
    if not lines:
        raise GridError("the input is empty")
    check_size(len(lines), width)
    return [_row(problem, line, width, model) for line in lines]


def _sizes(line: Line, count: int, meaning: str) -> list[int]:
    cells = _cells(line)
    if len(cells) != count or not all(is_digits(cell) and cell.strip("0") for cell in cells):
        raise line.error(f"expected {meaning} (1 or more), but found {line.text.strip()!r:.40}")
    if any(len(cell) > len(str(MAX_CELLS)) for cell in cells):
        raise line.error(f"{line.text.strip():.40} is past the limit of {MAX_CELLS:,} cells")
    return list(map(int, cells))


def _row(problem: Problem, line: Line, width: int, model: Line) -> list[int]:
    """`model` is the line that set the width."""
    row = []
    for column, cell in enumerate(_numerals(problem, line), 1):
        number = _whole_number(cell)
        if number is None or number not in problem.values:
            found = f"holds {cell!r:.40}" if cell else "is empty"
            legal = f"whole numbers from {problem.values[0]} to {problem.values[-1]}"
            raise line.error(f"entry {column} {found}, but this problem takes {legal}")
        row.append(number)
    if len(row) != width:
        raise line.error(f"the row has length {len(row)}, but line {model.number} sets {width}")
    return row


def _whole_number(cell: str) -> int | None:
    """5.0 and 5e0 are 5, but 5.000 and 5,000 may be five or five thousand."""
    try:
        number = cost_of(cell)
    except ValueError:
        return None
    if isinstance(number, int):
        return None if "," in cell else number
    return int(number) if number.is_integer() and not re.fullmatch(r"[1-9]\d*\.000", cell) else None


def _numerals(problem: Problem, line: Line) -> list[str]:
    """Where no number has two digits, a row may come with spaces or without."""
    cells = _cells(line)
    return list(cells[0]) if len(cells) == 1 and problem.values[-1] <= 9 else cells


def _cells(line: Line) -> list[str]:
    return split(line, next((mark for mark in ";," if mark in line.text), " "))
