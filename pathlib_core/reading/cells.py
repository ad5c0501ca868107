"""From a line to its cells, and from a cell to its cost."""

import csv
import re
from collections.abc import Iterable
from math import inf

from .text import SPREADSHEET_ERROR, Line

MAX_DIGITS = 4000  # Python refuses to convert or print integers of over 4,300 digits

ELISION = "'...' stands for cells that were left out in printing; save the grid to a file instead"

Row = tuple[Line, list[str]]  # a line and its cells

_NAMED = {"inf": inf, "+inf": inf, "infinity": inf, "∞": inf, "true": 1, "false": 0}
_MISSING = re.compile(rf"(?i)-?nan|<?n/?a>?|null|none|missing|-inf|[-?.#]+|{SPREADSHEET_ERROR}")
_R_LABEL = re.compile(r"\[(?:,\d+|\d+,)\]")  # R prints [,1] above a column and [1,] before a row
_NUMBER = {  # by decimal mark; the other mark, a space or an apostrophe may group thousands
    mark: re.compile(
        rf"[+-]?(?:(?:[1-9]\d{{0,2}}(?:[{other} ']\d{{3}})+|\d+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][+-]?\d+)?",
        re.ASCII,
    )
    for mark, other in (".,", ",.")
}


def split(line: Line, separator: str) -> list[str]:
    """The cells of a line, without quotes, padding, or empty cells at the end."""
    text = line.text
    if '"' in text:
        if separator == " ":
            text = text.replace("\t", " ").strip()
        try:
            cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise line.error(f"the quotes make no sense ({error})") from None
    elif separator == " ":
        return text.split()
    else:
        cells = text.split(separator)
    cells = list(map(str.strip, cells))
    while cells and not cells[-1]:
        cells.pop()
    return cells


def check_length(line: Line, cells: list[str], width: int, model: Line, advice: str = "") -> None:
    if len(cells) != width:
        other = "the first row" if line is model else f"line {model.number}"
        raise line.error(f"the row has length {len(cells)}, but {other} has length {width}{advice}")


def is_digits(text: str) -> bool:
    return text.isascii() and text.isdigit()


def is_number(cell: str, marks: str = ".,") -> bool:
    """Whether `cell` is a number or a wall, with one of `marks` as the decimal mark."""
    return cell.lower() in _NAMED or any(_NUMBER[mark].fullmatch(cell) for mark in marks)


def is_word(cell: str) -> bool:
    """Whether `cell` could name something: it has a letter, and stands for no value."""
    if _R_LABEL.fullmatch(cell):
        return True
    return any(map(str.isalpha, cell)) and not is_number(cell) and not _MISSING.fullmatch(cell)


def cost_of(cell: str, decimal: str = ".") -> float:
    """The cost that `cell` spells. A `ValueError` says what is wrong, to follow "entry 3"."""
    if is_digits(cell) and len(cell) <= MAX_DIGITS:
        return int(cell)
    if cell.lower() in _NAMED:
        return _NAMED[cell.lower()]
    if not _NUMBER[decimal].fullmatch(cell):
        raise ValueError(why_not_a_cost(cell))
    if len(cell) > MAX_DIGITS:
        raise ValueError(f"has more than {MAX_DIGITS} digits")
    plain = re.sub(rf"[^\deE+{decimal}-]", "", cell).replace(",", ".")
    cost = int(plain) if plain.lstrip("+-").isdigit() else float(plain)
    if cost < 0:
        raise ValueError(f"is negative ({cell:.40}); if that marks a wall or no data, write inf")
    if cost == inf:
        raise ValueError(f"is too large for a float ({cell:.40}); for a wall, write inf")
    return cost


def decimal_mark(rows: Iterable[Row], separator: str) -> str:
    """The first cell that can be read in only one way, unlike 1,250, decides for the whole grid."""
    usual = "," if separator == ";" else "."
    unusual = padded = None
    has_integers = False
    for line, cells in rows:
        for cell in cells:
            if "." not in cell and "," not in cell:
                has_integers = has_integers or is_digits(cell)
            elif len(marks := [mark for mark in ".," if is_number(cell, mark)]) == 1:
                return marks[0]
            elif marks and usual not in cell:
                unusual = unusual or (line, cell)
            elif marks and cell.endswith("0"):
                padded = padded or (line, cell)
    # A program that writes 950 with no decimals would write 1.2 as 1.2, not as 1.200.
    if doubt := unusual or (padded if has_integers else None):
        raise doubt[0].error(
            f"{doubt[1]} may be a fraction or a number of thousands; name the decimal mark "
            "with decimal='.' (--decimal point) or decimal=',' (--decimal comma)"
        )
    return usual


def why_not_a_cost(cell: str) -> str:
    if not cell:
        return "is empty; write its cost, or inf for a wall"
    if cell in ("..", "..."):
        return f"is missing: {ELISION}"
    if _MISSING.fullmatch(cell):
        return f"holds {cell!r:.40}, which is no cost; for a wall, write inf"
    if is_number(cell):
        return f"holds {cell!r:.40}, whose decimal mark is not that of the rest of the grid"
    return f"holds {cell!r:.40}, which is not a number"
