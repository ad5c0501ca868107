"""A grid with one row to a line: spaced, unspaced or delimited."""

import re
from collections.abc import Iterator

import numpy as np

from ..grid import GridError
from .arrays import Array, Reading, as_array
from .cells import Row, costs_in, decimal_mark, is_number
from .drawings import from_marks
from .labels import are_series, are_words, count_index_columns, take_header
from .layout import Table
from .options import Options
from .text import Line

_COORDINATES = re.compile(r"(?i)row,col(?:umn)?|x,y|y,x|i,j|lat\w*,lon\w*|lon\w*,lat\w*")


def read_table(all_lines: list[Line], options: Options) -> Reading:
    table = Table(all_lines, options)
    names = take_header(table, options.header) if (lines := table.lines) else []
    while lines and not table.row(0):
        lines.popleft()
    if not lines or (labels := count_index_columns(table, names, options.index)) >= table.width:
        raise GridError("the grid is empty: the input holds only titles and labels")
    named = list(filter(None, names))
    may_be_plain = are_series(named) and len(lines) <= 3  # x, y, z over a small grid
    if len(named) == 3 and _COORDINATES.fullmatch(",".join(named[:2])) and not may_be_plain:
        raise lines[0].error("each line seems to be one cell; pivot them, or delete the header")

    def rows() -> Iterator[Row]:
        return ((line, table.checked_cells(line)[labels:]) for line in lines)

    clues = '."' if table.separator == "," else ".,"  # without one, no cell has a decimal mark
    has_fractions = any(clue in line.text for line in lines for clue in clues)
    decimal = options.decimal or (decimal_mark(rows(), table.separator) if has_fractions else ".")
    if options.marks:
        points = str.maketrans(".,", ",." if decimal == "," else ".,")
        cells = [[c.translate(points) if is_number(c) else c for c in row] for _, row in rows()]
        return from_marks(cells, options, list(lines), labels)
    costs = (costs_in(row, options.signed, decimal, table.margin + labels) for row in rows())
    grid = as_array(costs, len(lines), table.width - labels)
    _refuse_totals(grid, [table.cells(line)[0] for line in lines if labels], "row")
    _refuse_totals(grid.T, names[-grid.shape[1] :], "column")
    return Reading(options.costs(grid), lines, labels)


def _refuse_totals(grid: Array, labels: list[str], kind: str) -> None:
    """A named row at an edge that sums or averages the others. No name in a series is a total."""
    if len(labels) != len(grid) or len(grid) < 3 or are_series(labels) or grid.dtype == object:
        return
    costs = np.ma.filled(grid.astype(float), np.inf)
    for at, others in (-1, costs[:-1]), (-2, costs[:-2]), (0, costs[1:]):
        is_open = (costs[at] < np.inf) | (others < np.inf).all(0)  # else a wall, summed
        row, cells = costs[at, is_open], np.nan_to_num(others[:, is_open], posinf=0)
        if np.isinf(row).any():
            continue
        slack = np.ptp(cells, 0) / 50 * (grid.dtype == float) + abs(row) / 10**5  # for rounding
        is_sum = all(abs(row - cells.sum(0)) <= slack) and (row > cells.max(0)).any()
        is_mean = all(abs(row - cells.mean(0)) <= slack) and (row > cells.min(0)).sum() > 1
        if (is_sum or is_mean) and min(cells.shape) > 1 and are_words([labels[at]]):
            advice = "delete it, or if it holds costs, delete the labels"
            raise GridError(f"the {kind} {labels[at]!r} is a total or mean of others; {advice}")
