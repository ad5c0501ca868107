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
from .layout import Layout, find_layout
from .text import Line, check_size
from .titles import is_decoration

_TOTAL = re.compile(r"(?i)(?:grand )?totals?|sum|mean|average|합계|총계|평균")
_NO_DATA = re.compile(r"(?i)\s*nodata_value\s+(\S+)\s*")  # above an Esri ASCII raster


def read_table(
    all_lines: list[Line],
    header: bool | None,
    index: bool | None,
    separator: str | None,
    decimal: str | None,
) -> NDArray[Any]:
    layout = find_layout(all_lines, separator, decimal)
    lines = deque(x for x in all_lines if not is_decoration(x, layout.width, layout.unspaced))
    while lines and not layout.cells(lines[-1]):
        lines.pop()
    check_size(len(lines) - 20, layout.width - 1)  # even if titles and labels are still to go
    names = take_header(layout, lines, header) if lines else []
    while lines and not layout.cells(lines[0]):
        lines.popleft()
    labels = count_index_columns(layout, lines, names, index) if lines else 0
    if not lines or labels >= layout.width:
        raise GridError("the grid is empty: the input holds only titles and labels")
    if names and layout.separator != " " and _TOTAL.fullmatch(names[-1]):
        raise lines[0].error(f"the column {names[-1]!r} holds no costs; delete it")

    no_data = next(filter(None, (_NO_DATA.fullmatch(x.text) for x in all_lines[:10])), None)

    def rows(only_with: str = "") -> Iterator[Row]:
        for line in lines:
            if not only_with or any(mark in line.text for mark in only_with):
                cells = _checked_cells(layout, line)
                if labels and _TOTAL.fullmatch(cells[0]):
                    raise line.error(f"the row {cells[0]!r} holds no costs; delete it")
                if no_data and no_data[1] in cells:
                    raise line.error(f"{no_data[1]} means no data here; for a wall, write inf")
                yield line, cells[labels:]

    if not decimal:
        # Only a comma can put the usual decimal point in doubt, unless semicolons are about.
        clue = {";": ".,", ",": '"'}.get(layout.separator, ",")
        is_open = any(mark in line.text for line in lines for mark in clue)
        decimal = decimal_mark(rows(".,"), layout.separator) if is_open else "."
    return from_rows(rows(), len(lines), layout.width - labels, decimal)


def _checked_cells(layout: Layout, line: Line) -> list[str]:
    cells = layout.cells(line)
    if len(cells) == layout.width:
        return cells
    if not cells:
        raise line.error("every cell of this row is empty; fill the row in, or delete it")
    if len(cells) < layout.width and line.text.rstrip(" ").endswith(layout.separator):
        raise line.error(f"cell {len(cells) + 1} is empty; write its cost, or inf for a wall")
    advice = ""
    if layout.unspaced and line.text.strip().isdigit():
        advice = "; if each line is one number, pass separator=',' (--separator comma)"
    elif layout.separator == "\t" and len(line.text.split()) == layout.width:
        advice = "; if the tabs only align the numbers, pass separator=' ' (--separator space)"
    check_length(line, cells, layout.width, layout.model, advice)
    return cells
