"""A grid with one row to a line: spaced, unspaced or delimited."""

import re
from collections.abc import Iterator
from typing import Any

from numpy.typing import NDArray

from ..grid import GridError
from .arrays import from_rows
from .cells import Row, check_length, decimal_mark
from .header import take_header
from .index import count_index_columns
from .labels import are_series
from .layout import Table, find_table
from .text import Line, check_size

_TOTAL = re.compile(r"(?i)(?:grand )?totals?|sum|mean|average|합계|총계|평균")
_COORDINATES = re.compile(r"(?i)row,col(?:umn)?|x,y|y,x|i,j|lat\w*,lon\w*|lon\w*,lat\w*")
_NO_DATA = re.compile(r"(?i)\s*nodata_value\s+(\S+)\s*")  # above an Esri ASCII raster
# By separator, what must occur before the decimal mark can be anything but a point.
_DECIMAL_CLUES = {";": ".,", "\t": ".,", ",": '"'}


def read_table(
    all_lines: list[Line],
    header: bool | None,
    index: bool | None,
    separator: str | None,
    decimal: str | None,
) -> NDArray[Any]:
    table = find_table(all_lines, separator, decimal)
    lines = table.lines
    while lines and not table.row(-1):
        lines.pop()
    names = take_header(table, header) if lines else []
    while lines and not table.row(0):
        lines.popleft()
    if not lines:
        raise GridError("the grid is empty: the input holds only titles and labels")
    _refuse_columns_that_are_no_costs(table, names)
    labels = count_index_columns(table, names, index)
    if labels >= table.width:
        raise lines[0].error("there are no costs beside the labels")

    height, width = len(lines), table.width - labels
    check_size(height, width)
    no_data = next(filter(None, (_NO_DATA.fullmatch(x.text) for x in all_lines[:10])), None)

    def rows() -> Iterator[Row]:
        for line in lines:
            cells = _checked_cells(table, line)
            if labels and _TOTAL.fullmatch(cells[0]):
                raise line.error(f"the row {cells[0]!r} holds no costs; delete it")
            if no_data and no_data[1] in cells:
                raise line.error(f"{no_data[1]} means no data here; for a wall, write inf")
            yield line, cells[labels:]

    clues = _DECIMAL_CLUES.get(table.separator, ",")
    if not decimal and any(clue in line.text for line in lines for clue in clues):
        decimal = decimal_mark(rows(), table.separator)
    return from_rows(rows(), height, width, decimal or ".", table.margin + labels)


def _refuse_columns_that_are_no_costs(table: Table, names: list[str]) -> None:
    first = table.lines[0]
    if names and table.is_delimited and _TOTAL.fullmatch(names[-1]):
        raise first.error(f"the column {names[-1]!r} holds no costs; delete it")
    named = list(filter(None, names))
    may_be_plain = are_series(named) and len(table.lines) <= 3  # x, y, z over a small grid
    if len(named) == 3 and _COORDINATES.fullmatch(",".join(named[:2])) and not may_be_plain:
        raise first.error(
            f"under {', '.join(named)}, each line seems to be one cell; "
            "pivot the table to one row to a line, or if these are costs, delete the header"
        )


def _checked_cells(table: Table, line: Line) -> list[str]:
    cells = table.cells(line)
    if len(cells) == table.width:
        return cells
    if not cells:
        raise line.error("every cell of this row is empty; fill the row in, or delete it")
    if len(cells) < table.width and line.text.rstrip(" ").endswith(table.separator):
        raise line.error(f"entry {len(cells) + 1} is empty; write its cost, or inf for a wall")
    check_length(line, cells, table.width, table.model, table.advice(line))
    return cells
