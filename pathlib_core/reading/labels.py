"""Labels above and beside a table's costs: dropped where certain, asked about where in doubt."""

import re
from itertools import pairwise
from math import isclose
from string import ascii_lowercase

from .cells import is_digits, is_number, is_word, why_not_a_cost
from .layout import Table
from .text import Line
from .titles import has_words, is_title

_HEADER = "if this line is a header, pass header=True (--header)"
_HEADER_OR_NOT = f"{_HEADER}; if it holds costs, header=False (--no-header)"
_INDEX = "if the first column labels the rows, pass index=True (--index)"
_INDEX_OR_NOT = f"{_INDEX}; if it holds costs, index=False (--no-index)"
_JUDGE = "for sizes above the rows, as in a judge's input, use `solve PROBLEM`"
_UNNAMED = re.compile(r"#?|Unnamed: \d+|\.\.\.1")  # what sheets, pandas and R call an index
_QUOTED_LABEL = re.compile(r'\s*"[^"]*"[^"]*')  # a row in which only the first cell is quoted
_INDEX_NAME = re.compile(r"(?i)index|idx|id|no\.?|rows?(?:.?(?:id|name|number))?|번호|행")


def take_header(table: Table, header: bool | None) -> list[str]:
    """Remove all that stands above the costs, and return the names of the columns, if any."""
    names: list[str] = []
    while len(table.lines) > 1 and _is_title(table, names, header):
        cells, line = table.row(0), table.lines.popleft()
        is_listed = table.is_delimited and len(cells) > 1 and ", " not in line.text  # not prose
        if is_listed and len(cells) > table.width > 1 and not header:
            raise line.error(f"{len(cells)} names stand over {table.width} columns; {_HEADER}")
        is_over_costs = is_listed or are_series(cells) or _clears_index(line, table.lines[0])
        lacks = max(table.width - len(cells), 0) if is_listed else table.width - len(cells)
        if cells and not table.unspaced and (lacks == 0 or (lacks == 1 and is_over_costs)):
            names = cells
    if header is False or (len(table.lines) == 1 and not header):
        return names
    # Between spaces, any title may have as many words as there are columns.
    if names and (table.is_delimited or are_series(names) or not _doubt(table)):
        return names
    if header or _is_numbered_header(table):
        names = [] if _is_size(table) else table.cells(table.lines[0])
        table.lines.popleft()
    elif cause := _doubt(table) or _flaw(table):
        raise table.lines[0].error(cause)
    return names


def _is_title(table: Table, names: list[str], header: bool | None) -> bool:
    line, cells = table.lines[0], table.row(0)
    if not cells or (header and are_words(cells)) or (has_words(line) and are_words(table.row(1))):
        return True
    # Where rows have labels, a row that has lost its costs looks much like a title.
    may_be_row = are_words(table.row(-1)[:1]) and all(map(is_number, cells[1:]))
    is_cut = may_be_row and (len(cells) > 1 or (names and table.is_delimited))
    if is_cut or "..." in cells or cells[0] == "#":
        return False
    tokens = cells if len(cells) > 1 and not table.unspaced else None
    return is_title(line, table.width, table.unspaced, tokens)


def _is_numbered_header(table: Table) -> bool:
    """Numbers are certain to be names only when a rule, a corner or the quotes give them away."""
    line, below, first, column = table.lines[0], table.lines[1], table.row(0), table.column(0)[1:]
    if len(first) != table.width:
        is_indexed = len(first) == table.width - 1 and (count_up(column) or are_names(column))
        return is_indexed and count_up(first) and _clears_index(line, below)
    if line == table.above_rule or (not first[0] and are_names(column)):
        return True
    if not first[0] or are_words(first[:1]):
        numbers = [cell for cell in first[1:] if not _UNNAMED.fullmatch(cell)]
        if count_up(numbers) and count_up(column):
            return len(numbers) + len(column) > 2
        return step_evenly(numbers) and step_evenly(column) and not step_evenly(table.row(1)[1:])
    return count_up(first) and line.text.count('"') == 2 * table.width and '"' not in below.text


def _is_size(table: Table) -> bool:
    size = [str(len(table.lines) - 1), str(table.width)]
    return len(table.lines) * table.width > 4 and table.lines[0].text.split() in (size, size[::-1])


def _doubt(table: Table) -> str | None:
    """Why a first line of numbers may be a header."""
    first, height, width = table.row(0), len(table.lines) - 1, table.width
    if len(first) != width or not height:
        return None
    if _is_size(table):
        return f"this may be the size of the grid below; {_HEADER_OR_NOT}"
    is_numbered = not table.unspaced and may_be_numbering(first, table.row(1), height == width)
    if first == ["0", "1"] and table.is_delimited and height > 1:  # pandas, unless it is a maze
        is_numbered = not {"0", "1"}.issuperset(table.column(0) + table.column(1))
    return f"these may be the numbers of the columns; {_HEADER_OR_NOT}" if is_numbered else None


def _flaw(table: Table) -> str | None:
    """What is wrong with the first row, where being a header would explain it."""
    first, column = table.row(0), table.column(0)
    is_size = re.fullmatch(r"\W*\d{1,5}(\W+\d{1,5})?\W*", table.lines[0].text)
    if "..." not in first:
        table.checked_cells(table.lines[0], f"; {_JUDGE}; {_HEADER}" if is_size else f"; {_HEADER}")
    for number, cell in enumerate(first, 1):
        if not is_number(cell) and (number > 1 or any(map(is_number, column)) or "" in column):
            return f"entry {number} {why_not_a_cost(cell)}; {_HEADER}"
    if are_names(column) and not are_series(column):
        return f"{first[0]!r:.40} may label a row or a header; {_HEADER_OR_NOT}"
    return None


def count_index_columns(table: Table, names: list[str], index: bool | None) -> int:
    """How many cells at the start of each row are labels. `names` is the header, if any."""
    column, first = table.column(0), table.lines[0]
    named = (n for n, name in enumerate(names) if not _UNNAMED.fullmatch(name))
    unnamed = next(named, 0) if len(names) == table.width else 0
    if unnamed and names[unnamed] in ("X", "index") and count_up(table.column(unnamed)):
        unnamed += 1  # a table gains an index each time that R or pandas reads and saves it
    if index is not None or table.unspaced or table.width == 1:
        return max(unnamed, 1) if index else 0
    has_fraction = any(is_number(cell) and not is_digits(cell) for cell in column)
    are_keys = step_evenly(column) or (len(set(column)) == len(column) and not has_fraction)
    if unnamed and are_keys and all(names[1:unnamed]):
        return unnamed
    is_announced = not unnamed and _announces_index(names, table.width)
    is_quoted = len(column) > 1 and all(_QUOTED_LABEL.fullmatch(x.text) for x in table.lines)
    is_numbered = (count_up(column) or step_evenly(column)) and (is_announced or is_quoted)
    if is_numbered or (are_names(column) and (names or are_series(column))):
        return 1
    if all(column) and not any(map(is_number, column)):
        raise first.error(f"entry 1 {why_not_a_cost(column[0])}; {_INDEX}")
    is_hidden = any(are_words(x) and _announces_index(x, table.width) for x in table.commented)
    if unnamed or is_announced or (is_hidden and not names and column[1:] and count_up(column)):
        raise first.error(f"the header suggests an index column; {_INDEX_OR_NOT}")
    leaves_a_square = table.width - 1 == len(table.lines)
    if not are_series(names) and may_be_numbering(column, table.column(1), leaves_a_square):
        raise first.error(f"the rows begin as if numbered; {_INDEX_OR_NOT}")
    return 0


def _announces_index(names: list[str], width: int) -> bool:
    """The header is one name short, or begins with a name such as id, or reads y, c0, c1, c2."""
    if len(names) == width - 1 or (names and _INDEX_NAME.fullmatch(names[0])):
        return True
    if len(names) < 2 or not are_words(names[:1]) or are_series(names) or names[0] in names[1]:
        return False
    return are_series(names[1:]) or all(map(is_number, names[1:]))


def _clears_index(header: Line, row: Line) -> bool:
    """A printed table aligns its header on the right, and R quotes it as it quotes its index."""
    above, below = header.text.rstrip(), row.text.rstrip()
    is_aligned = len(above) == len(below) and len(above.lstrip()) < len(below.lstrip())
    return is_aligned or ('"' in above and bool(_QUOTED_LABEL.fullmatch(below)))


def count_up(cells: list[str]) -> bool:
    """0, 1, 2, ... or 1, 2, 3, ..."""
    return bool(cells) and all(c == str(n) for n, c in enumerate(cells, int(cells[0] != "0")))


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
    stems, letters = {re.sub(r"\d+", "", cell) for cell in cells}, "".join(cells[:26]).lower()
    return len(cells) > 1 and are_names(cells) and (len(stems) == 1 or letters in ascii_lowercase)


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
    return len(cells) > 4 or (max(map(len, cells)) > 1 and (len(cells) > 3 or leaves_a_square))
