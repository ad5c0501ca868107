"""The labels left of the costs: dropped where certain, asked about where they may be costs."""

import re

from .cells import is_digits, is_number, is_word, why_not_a_cost
from .labels import UNNAMED, are_names, are_series, count_up, may_be_numbering, step_evenly
from .layout import Table

_SKIP_IT = "if the first column labels the rows, pass index=True (--index)"
_SKIP_OR_KEEP = f"{_SKIP_IT}; if it holds costs, index=False (--no-index)"
_INDEX_NAME = re.compile(r"(?i)index|idx|id|no\.?|rows?(?:.?(?:id|name|number))?|번호|행")


def count_index_columns(table: Table, names: list[str], index: bool | None) -> int:
    """How many cells at the start of each row are labels. `names` is the header, if any."""
    unnamed = _count_unnamed(table, names)
    if index is not None:
        return max(unnamed, 1) if index else 0
    if table.unspaced or table.width == 1:
        return 0

    column, first = table.column(0), table.lines[0]
    if unnamed:
        if _could_identify_rows(column) and all(names[1:unnamed]):
            return unnamed
        raise first.error(f"the header leaves a column unnamed; {_SKIP_OR_KEEP}")
    if are_names(column) and (names or are_series(column)):
        return 1
    is_announced = _announces_index(names, table.width)
    is_quoted = len(column) > 1 and all(map(table.quotes_only_first, table.lines))
    if (count_up(column) or step_evenly(column)) and (is_announced or is_quoted):
        return 1

    if all(column) and not any(map(is_number, column)):
        raise first.error(f"entry 1 {why_not_a_cost(column[0])}; {_SKIP_IT}")
    if is_announced:
        raise first.error(f"the header suggests an index column; {_SKIP_OR_KEEP}")
    leaves_a_square = table.width - 1 == len(table.lines)
    if not are_series(names) and may_be_numbering(column, table.column(1), leaves_a_square):
        shown = ", ".join(column[:3])
        raise first.error(f"the rows begin {shown}, as if numbered; {_SKIP_OR_KEEP}")
    return 0


def _count_unnamed(table: Table, names: list[str]) -> int:
    """The nameless columns on the left. A table gains one each time it is read and saved."""
    if len(names) != table.width:
        return 0
    count = next((n for n, name in enumerate(names) if not UNNAMED.fullmatch(name)), 0)
    is_old_index = count and names[count] in ("X", "index")  # as R and pandas rename it
    return count + 1 if is_old_index and count_up(table.column(count)) else count


def _could_identify_rows(column: list[str]) -> bool:
    has_fraction = any(is_number(cell) and not is_digits(cell) for cell in column)
    return step_evenly(column) or (len(set(column)) == len(column) and not has_fraction)


def _announces_index(names: list[str], width: int) -> bool:
    """The header is one name short, or begins with a name such as id, or reads y, c0, c1, c2."""
    if len(names) == width - 1 or (names and _INDEX_NAME.fullmatch(names[0])):
        return True
    if len(names) < 2 or not is_word(names[0]) or are_series(names) or names[0] in names[1]:
        return False
    return are_series(names[1:]) or all(map(is_number, names[1:]))
