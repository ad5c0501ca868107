"""Headers and index columns: dropped where certain, asked about where they may be costs."""

import re
from collections import deque
from itertools import islice, pairwise

from .cells import ELISION, is_digits, is_number, is_word, why_not_a_cost
from .layout import Layout
from .text import Line
from .titles import is_title

_SKIP_HEADER = "if this line is a header, pass header=True (--header)"
_HEADER_OR_NOT = f"{_SKIP_HEADER}; if it holds costs, header=False (--no-header)"
_SKIP_INDEX = "if the first column labels the rows, pass index=True (--index)"
_INDEX_OR_NOT = f"{_SKIP_INDEX}; if it holds costs, index=False (--no-index)"

_UNNAMED = re.compile(r"|Unnamed: \d+|\.\.\.1")  # what pandas and R call a nameless column
_INDEX_NAME = re.compile(r"(?i)index|idx|id|no\.?|rows?(?:.?(?:id|name|number))?|번호|행")
_SAMPLE = 50  # the rows that a decision looks at


def take_header(layout: Layout, lines: deque[Line], header: bool | None) -> list[str]:
    """Remove all that stands above the costs, and return the names of the columns, if any."""
    names = _take_titles(layout, lines, header)
    _refuse_words_among_rows(layout, lines)
    if header is False or (len(lines) == 1 and not header):
        return names
    if names and (layout.separator != " " or _is_series(names) or not _doubt(layout, lines)):
        return names
    if header and _is_size(layout, lines):
        lines.popleft()
        return []
    if header or _is_numbered_header(layout, lines):
        return layout.cells(lines.popleft())
    if doubt := _doubt(layout, lines) or _flaw(layout, lines):
        raise lines[0].error(doubt)
    return names


def count_index_columns(
    layout: Layout, lines: deque[Line], names: list[str], index: bool | None
) -> int:
    """How many cells at the start of each row are labels."""
    unnamed = _count_unnamed(layout, lines, names)
    if index is not None:
        return max(unnamed, 1) if index else 0
    if layout.unspaced or layout.width == 1:
        return 0

    column = _column(layout, lines, 0)
    if unnamed:
        is_index = len(set(column)) == len(column) and all(
            is_digits(cell) or not is_number(cell) for cell in column
        )
        if is_index and all(names[1:unnamed]):
            return unnamed
        raise lines[0].error(f"the header leaves a column unnamed; {_INDEX_OR_NOT}")
    is_short = len(names) == layout.width - 1  # R's write.table and a printed DataFrame do this
    is_named = bool(names) and (bool(_INDEX_NAME.fullmatch(names[0])) or _is_corner(names))
    only_first_quoted = all(map(_only_first_is_quoted, _sample(lines)))
    if _are_labels(column) and (names or _is_series(column)):
        return 1
    if _counts(column) and (is_short or is_named or (only_first_quoted and len(column) > 1)):
        return 1
    if not any(map(is_number, column)) and all(column):
        raise lines[0].error(f"cell 1 {why_not_a_cost(column[0])}; {_SKIP_INDEX}")
    if is_short or is_named:
        raise lines[0].error(f"the header suggests an index column; {_INDEX_OR_NOT}")
    beside, squares = _column(layout, lines, 1), layout.width == len(lines) + 1
    if not _is_series(names) and _numbers_them(column, beside, squares):
        shown = ", ".join(column[:3])
        raise lines[0].error(f"the rows begin {shown}, as if numbered; {_INDEX_OR_NOT}")
    return 0


def _count_unnamed(layout: Layout, lines: deque[Line], names: list[str]) -> int:
    """The nameless columns on the left. A table gains one each time it is read and saved."""
    if len(names) != layout.width:
        return 0
    count = next((n for n, name in enumerate(names) if not _UNNAMED.fullmatch(name)), 0)
    is_old_index = count and names[count] in ("X", "index")  # as R and pandas rename it
    return count + 1 if is_old_index and _counts(_column(layout, lines, count)) else count


def _is_corner(names: list[str]) -> bool:
    """Whether the first name is a word, and the others number the columns."""
    return is_word(names[0]) and _counts(names[1:])


def _refuse_words_among_rows(layout: Layout, lines: deque[Line]) -> None:
    for line in islice(lines, 1, None):
        starts_with_digit = line.text.lstrip()[0].isdigit()  # so most rows need no splitting
        if not starts_with_digit and _are_names(layout.cells(line)):
            raise line.error(
                f"found {line.text.strip()!r:.40} among the rows; a note must start with #, "
                "and a table that was printed in blocks must be saved as CSV instead"
            )


def _are_names(cells: list[str]) -> bool:
    return any(cells) and all(is_word(cell) for cell in cells if cell)


def _take_titles(layout: Layout, lines: deque[Line], header: bool | None) -> list[str]:
    """Remove the lines of words and the empty rows. Return the last words that fit the columns."""
    names: list[str] = []
    rows_have_labels = any(map(is_word, layout.cells(lines[-1])[:1]))
    while len(lines) > 1:
        line, cells = lines[0], layout.cells(lines[0])
        is_delimited = layout.separator != " "
        if ".." in cells or "..." in cells:
            break
        if cells:
            tokens = cells if len(cells) > 1 and not layout.unspaced else None
            is_words = header and _are_names(cells)
            if not (is_words or is_title(line, layout.width, layout.unspaced, tokens)):
                break
            is_labelled_row = rows_have_labels and all(map(is_number, cells[1:]))
            if is_labelled_row and (len(cells) > 1 or (names and is_delimited)):
                break  # a row whose costs are missing, not a title
            if is_delimited and len(cells) > layout.width > 1 and ", " not in line.text:
                if header:
                    break
                raise line.error(
                    f"{len(cells)} names stand over {layout.width} columns of costs; "
                    "if no column is missing, pass header=True (--header)"
                )
            if _fits_columns(layout, line, lines[1]):
                names = cells
        lines.popleft()
    return names


def _fits_columns(layout: Layout, line: Line, below: Line) -> bool:
    cells = layout.cells(line)
    if layout.unspaced or len(cells) != layout.width - 1:
        return len(cells) == layout.width and not layout.unspaced
    # One name short, as over an index column. Any title might be that by chance.
    is_indented = _indent(line) > _indent(below)
    both_quoted = line.text.startswith('"') and _only_first_is_quoted(below)
    is_list = layout.separator != " " and len(cells) > 1 and ", " not in line.text
    return is_indented or both_quoted or is_list or _is_series(cells)


def _is_numbered_header(layout: Layout, lines: deque[Line]) -> bool:
    """Numbers are certain to be names only when a corner or the quotes give them away."""
    if layout.unspaced:
        return False
    first, column = layout.cells(lines[0]), _column(layout, lines, 0)[1:]
    is_index = _counts(column) or _are_labels(column)
    if len(first) == layout.width - 1:
        is_set_apart = _indent(lines[0]) > _indent(lines[1]) or '"' in lines[0].text
        return is_index and _counts(first) and is_set_apart
    if len(first) != layout.width:
        return False
    if not first[0] and _are_labels(column):
        return True
    if not first[0] or is_word(first[0]):
        numbers = [cell for cell in first[1:] if not _UNNAMED.fullmatch(cell)]
        return _counts(numbers) and _counts(column) and len(numbers) + len(column) > 2
    return (
        _counts(first) and lines[0].text.count('"') == 2 * len(first) and '"' not in lines[1].text
    )


def _is_size(layout: Layout, lines: deque[Line]) -> bool:
    """Whether the first line gives the height and the width of the rest, in either order."""
    size = [str(len(lines) - 1), str(layout.width)]
    return len(lines) * layout.width > 4 and lines[0].text.split() in (size, size[::-1])


def _doubt(layout: Layout, lines: deque[Line]) -> str | None:
    """Why a sound first row may still be a header."""
    if layout.unspaced or len(lines) == 1:
        return None
    first, second = layout.cells(lines[0]), layout.cells(lines[1])
    height = len(lines) - 1
    if _is_size(layout, lines):
        way_out = _HEADER_OR_NOT if len(first) == layout.width else _SKIP_HEADER
        return f"{lines[0].text.strip()} may be the size of the grid below; {way_out}"
    if len(first) != layout.width:
        return None
    is_maze = all({"0", "1"}.issuperset(layout.cells(line)) for line in _sample(lines))
    two_columns = first == ["0", "1"] and layout.separator != " " and height > 1
    if not is_maze and (two_columns or _numbers_them(first, second, height == layout.width)):
        return f"{', '.join(first[:3])} may be the numbers of the columns; {_HEADER_OR_NOT}"
    return None


def _flaw(layout: Layout, lines: deque[Line]) -> str | None:
    """Why the first row is unsound, where being a header would explain it."""
    first, column = layout.cells(lines[0]), _column(layout, lines, 0)
    if ".." in first or "..." in first:
        return ELISION
    if len(first) != layout.width:
        lengths = f"length {len(first)}, but line {layout.model.number} has length {layout.width}"
        return f"the row has {lengths}; {_SKIP_HEADER}{layout.advice(lines[0])}"
    has_labels = all(column) and not any(map(is_number, column))
    for number, cell in enumerate(first[has_labels:], 1 + has_labels):
        if not is_number(cell):
            return f"cell {number} {why_not_a_cost(cell)}; {_SKIP_HEADER}"
    if _are_labels(column) and not _is_series(column):
        return f"{first[0]!r:.40} may label a row or a header; {_HEADER_OR_NOT}"
    return None


def _numbers_them(cells: list[str], beside: list[str], leaves_a_square: bool) -> bool:
    """Whether `cells` look like the numbers of rows or columns. 1 2 3 / 4 5 6 does not."""
    if len(cells) < 3 or _counts(cells + beside):
        return False
    if _counts(cells):
        return cells[0] == "0" or len(cells) > 3 or leaves_a_square
    return (len(cells) > 3 or (leaves_a_square and len(cells[0]) > 1)) and (
        _rise_evenly(cells) and not _rise_evenly(beside)
    )


def _counts(cells: list[str]) -> bool:
    """Whether the cells read 0, 1, 2, ... or 1, 2, 3, ..."""
    start = 0 if cells[:1] == ["0"] else 1
    return bool(cells) and all(cell == str(n) for n, cell in enumerate(cells, start))


def _rise_evenly(cells: list[str]) -> bool:
    if not all(is_digits(cell) and len(cell) < 10 for cell in cells):
        return False
    steps = {b - a for a, b in pairwise(map(int, cells))}
    return len(steps) == 1 and min(steps) > 0


def _are_labels(cells: list[str]) -> bool:
    """Words, all different. 5km is a number with a unit, not a label."""
    return len(set(cells)) == len(cells) and all(is_word(c) and not c[0].isdigit() for c in cells)


def _is_series(cells: list[str]) -> bool:
    """Whether the cells read like a, b, c or V1, V2, V3."""
    if len(cells) < 2 or not _are_labels(cells):
        return False
    letters = "".join(cells[:26]).lower()
    stems = {re.sub(r"\d+", "", cell) for cell in cells}
    return len(stems) == 1 or letters in "abcdefghijklmnopqrstuvwxyz"


def _only_first_is_quoted(line: Line) -> bool:
    return bool(re.fullmatch(r'\s*"[^"]*"[^"]+', line.text))


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip(" "))


def _sample(lines: deque[Line]) -> list[Line]:
    return list(islice(lines, _SAMPLE))


def _column(layout: Layout, lines: deque[Line], number: int) -> list[str]:
    return ["".join(layout.cells(line)[number : number + 1]) for line in _sample(lines)]
