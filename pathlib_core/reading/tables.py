"""A grid with one row to a line: spaced, unspaced or delimited."""

import re
from collections import deque
from collections.abc import Iterator
from typing import Any

from numpy.typing import NDArray

from ..grid import GridError
from .arrays import from_rows
from .cells import Row, check_length, decimal_mark
from .labels import count_index_columns, take_header
from .layout import DECLARATION, Layout, find_layout
from .text import Line, check_size
from .titles import is_decoration

_TOTAL = re.compile(r"(?i)(?:grand )?totals?|sum|mean|average|합계|총계|평균")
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
    layout = find_layout(all_lines, separator, decimal)
    lines = deque(x for x in all_lines if not is_decoration(x, layout.width, layout.unspaced))
    if lines and DECLARATION.fullmatch(lines[0].text):
        lines.popleft()
    while lines and not layout.cells(lines[-1]):
        lines.pop()
    names = take_header(layout, lines, header) if lines else []
    while lines and not layout.cells(lines[0]):
        lines.popleft()
    labels = count_index_columns(layout, lines, names, index) if lines else 0
    if not lines or labels >= layout.width:
        raise GridError("the grid is empty: the input holds only titles and labels")
    if names and layout.separator != " " and _TOTAL.fullmatch(names[-1]):
        raise lines[0].error(f"the column {names[-1]!r} holds no costs; delete it")

    height, width = len(lines), layout.width - labels
    check_size(height, width)
    no_data = next(filter(None, (_NO_DATA.fullmatch(x.text) for x in all_lines[:10])), None)

    def rows() -> Iterator[Row]:
        for line in lines:
            cells = _checked_cells(layout, line)
            if labels and _TOTAL.fullmatch(cells[0]):
                raise line.error(f"the row {cells[0]!r} holds no costs; delete it")
            if no_data and no_data[1] in cells:
                raise line.error(f"{no_data[1]} means no data here; for a wall, write inf")
            yield line, cells[labels:]

    clues = _DECIMAL_CLUES.get(layout.separator, ",")
    if not decimal and any(clue in line.text for line in lines for clue in clues):
        decimal = decimal_mark(rows(), layout.separator)
    return from_rows(rows(), height, width, decimal or ".", layout.margin + labels)


def _checked_cells(layout: Layout, line: Line) -> list[str]:
    cells = layout.cells(line)
    if len(cells) == layout.width:
        return cells
    if not cells:
        raise line.error("every cell of this row is empty; fill the row in, or delete it")
    if len(cells) < layout.width and line.text.rstrip(" ").endswith(layout.separator):
        raise line.error(f"cell {len(cells) + 1} is empty; write its cost, or inf for a wall")
    check_length(line, cells, layout.width, layout.model, layout.advice(line))
    return cells
