"""The lines above a table's costs: dropped where certain, asked about where they may be costs."""

from itertools import islice

from .cells import ELISION, is_number, is_word, why_not_a_cost
from .labels import (
    UNNAMED,
    are_names,
    are_series,
    are_words,
    count_up,
    may_be_numbering,
    step_evenly,
)
from .layout import Table
from .titles import has_words, is_title

_SKIP_IT = "if this line is a header, pass header=True (--header)"
_SKIP_OR_KEEP = f"{_SKIP_IT}; if it holds costs, header=False (--no-header)"


def take_header(table: Table, header: bool | None) -> list[str]:
    """Remove all that stands above the costs, and return the names of the columns, if any."""
    names = _take_titles(table, header)
    _refuse_words_among_rows(table)
    if header is False or (len(table.lines) == 1 and not header):
        return names
    # Between spaces, any title may have as many words as there are columns.
    if names and (table.is_delimited or are_series(names) or not _doubt(table)):
        return names
    if header or _is_numbered_header(table):
        names = [] if _is_size(table) else table.row(0)
        table.lines.popleft()
    elif cause := _doubt(table) or _flaw(table):
        raise table.lines[0].error(cause)
    return names


def _take_titles(table: Table, header: bool | None) -> list[str]:
    """Remove the lines of words and the empty rows. Return the last words that fit the columns."""
    names: list[str] = []
    while len(table.lines) > 1:
        line, cells = table.lines[0], table.row(0)
        if cells and not (_is_title(table, bool(names)) or (header and are_words(cells))):
            break
        if _is_list_of_names(table) and len(cells) > table.width > 1:
            if header:
                break
            raise line.error(
                f"{len(cells)} names stand over {table.width} columns of costs; "
                "if no column is missing, pass header=True (--header)"
            )
        if cells and _fits_columns(table):
            names = cells
        table.lines.popleft()
    return names


def _is_title(table: Table, below_names: bool) -> bool:
    cells = table.row(0)
    if "..." in cells:
        return False
    if has_words(table.lines[0]) and are_words(table.row(1)):
        return True  # it stands above the names
    # Where rows have labels, a row that has lost its costs looks much like a title.
    may_be_row = are_words(table.row(-1)[:1]) and all(map(is_number, cells[1:]))
    if may_be_row and (len(cells) > 1 or (below_names and table.is_delimited)):
        return False
    tokens = cells if len(cells) > 1 and not table.unspaced else None
    return is_title(table.lines[0], table.width, table.unspaced, tokens)


def _is_list_of_names(table: Table) -> bool:
    """Programs write a,b,c, and prose has a space after its commas."""
    return table.is_delimited and len(table.row(0)) > 1 and ", " not in table.lines[0].text


def _fits_columns(table: Table) -> bool:
    """Whether the first line has a word for each column, or for each but an index column."""
    cells = table.row(0)
    if table.unspaced or len(cells) not in (table.width, table.width - 1):
        return False
    is_short = len(cells) < table.width
    return not is_short or are_series(cells) or _is_list_of_names(table) or _clears_index(table)


def _clears_index(table: Table) -> bool:
    """A printed table aligns its header on the right, and R quotes it as it quotes its index."""
    above, below = table.lines[0].text.rstrip(), table.lines[1].text.rstrip()
    is_aligned = len(above) == len(below) and len(above.lstrip()) < len(below.lstrip())
    return is_aligned or ('"' in above and table.quotes_only_first(table.lines[1]))


def _refuse_words_among_rows(table: Table) -> None:
    for line in islice(table.lines, 1, None):
        starts_with_digit = line.text.lstrip()[0].isdigit()  # so most rows need no splitting
        if not starts_with_digit and are_words(table.cells(line)):
            raise line.error(
                f"found {line.text.strip()!r:.40} among the rows; a note must start with #, "
                "and a table that was printed in blocks must be saved as CSV instead"
            )


def _is_numbered_header(table: Table) -> bool:
    """Numbers are certain to be names only when a corner or the quotes give them away."""
    first, column = table.row(0), table.column(0)[1:]
    if len(first) == table.width - 1:
        return count_up(first) and (count_up(column) or are_names(column)) and _clears_index(table)
    if len(first) != table.width:
        return False
    if not first[0] and are_names(column):
        return True
    if not first[0] or is_word(first[0]):
        numbers = [cell for cell in first[1:] if not UNNAMED.fullmatch(cell)]
        if count_up(numbers) and count_up(column):
            return len(numbers) + len(column) > 2
        return step_evenly(numbers) and step_evenly(column) and not step_evenly(table.row(1)[1:])
    is_quoted = table.lines[0].text.count('"') == 2 * table.width
    return count_up(first) and is_quoted and '"' not in table.lines[1].text


def _is_size(table: Table) -> bool:
    """Whether the first line gives the height and the width of the rest, in either order."""
    size = [str(len(table.lines) - 1), str(table.width)]
    return len(table.lines) * table.width > 4 and table.lines[0].text.split() in (size, size[::-1])


def _doubt(table: Table) -> str | None:
    """Why a first line of numbers may be a header."""
    first, height = table.row(0), len(table.lines) - 1
    is_full = len(first) == table.width
    if _is_size(table):
        way_out = _SKIP_OR_KEEP if is_full else _SKIP_IT
        return f"{table.lines[0].text.strip()} may be the size of the grid below; {way_out}"
    if table.unspaced or not is_full or not height:
        return None
    if first == ["0", "1"]:  # what pandas writes over two columns, but many mazes begin so too
        is_maze = {"0", "1"}.issuperset(table.column(0) + table.column(1))
        is_doubtful = table.is_delimited and height > 1 and not is_maze
    else:
        is_doubtful = may_be_numbering(first, table.row(1), height == table.width)
    if is_doubtful:
        return f"{', '.join(first[:3])} may be the numbers of the columns; {_SKIP_OR_KEEP}"
    return None


def _flaw(table: Table) -> str | None:
    """What is wrong with the first row, where being a header would explain it."""
    first, column = table.row(0), table.column(0)
    if "..." in first:
        return ELISION
    if len(first) != table.width:
        lengths = f"length {len(first)}, but line {table.model.number} has length {table.width}"
        return f"the row has {lengths}; {_SKIP_IT}{table.advice(table.lines[0])}"
    labels = 1 if all(column) and not any(map(is_number, column)) else 0
    for number, cell in enumerate(first[labels:], 1 + labels):
        if not is_number(cell):
            return f"entry {number} {why_not_a_cost(cell)}; {_SKIP_IT}"
    if are_names(column) and not are_series(column):
        return f"{first[0]!r:.40} may label a row or a header; {_SKIP_OR_KEEP}"
    return None
