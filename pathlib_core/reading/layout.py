"""How the lines of a table divide into cells."""

import re
from collections import Counter, deque
from dataclasses import dataclass
from itertools import islice, takewhile

from ..grid import GridError
from .cells import is_digits, is_number, split
from .text import MAX_CELLS, Line
from .titles import is_decoration

SEPARATORS = ";\t|, "  # the earlier wins a tie, so the comma in 0,5;1,5 is a decimal mark

_DECLARATION = re.compile(r'(?i)"?sep=(.)"?[ ,;]*')  # Excel's way to name the separator
_SAMPLE = 20  # the lines at each end, and the cells of each line, that a guess looks at


@dataclass(frozen=True)
class Table:
    lines: deque[Line]  # those above the costs are removed as they are recognised
    separator: str
    unspaced: bool  # each digit is a cell
    margin: int  # empty cells at the start of every row
    width: int  # cells in a row, with its label if it has one
    model: Line  # a row of that width

    @property
    def is_delimited(self) -> bool:
        return self.separator != " "

    def cells(self, line: Line) -> list[str]:
        cells = split(line, self.separator)
        cells = cells[_leading_empties(cells[: self.margin]) :]
        return list(cells[0]) if self.unspaced and len(cells) == 1 else cells

    def row(self, number: int) -> list[str]:
        return self.cells(self.lines[number])

    def column(self, number: int) -> list[str]:
        """The top of a column, which is enough to judge it by."""
        rows = map(self.cells, islice(self.lines, _SAMPLE))
        return [cells[number] if number < len(cells) else "" for cells in rows]

    def quotes_only_first(self, line: Line) -> bool:
        return line.text.lstrip().startswith('"') and line.text.count('"') == 2

    def advice(self, line: Line) -> str:
        """For a row of the wrong length: the separator that would mend it, if there is one."""
        if self.unspaced and is_digits(line.text.strip()):
            return "; if each line is one number, pass separator=',' (--separator comma)"
        if self.separator == "\t" and len(line.text.split()) == self.width:
            return "; if the tabs only align the numbers, pass separator=' ' (--separator space)"
        return ""


def find_table(lines: list[Line], separator: str | None, decimal: str | None) -> Table:
    """The lines, with the layout that fits most of the numbers: no title or bad row sets it."""
    sample = lines if len(lines) <= 2 * _SAMPLE else lines[:_SAMPLE] + lines[-_SAMPLE:]
    if endless := next((line for line in sample if len(line.text) > MAX_CELLS), None):
        raise endless.error(f"the row is past the limit of {MAX_CELLS:,} characters")
    declared = _DECLARATION.fullmatch(lines[0].text)
    chosen = separator or (declared[1] if declared else _guess_separator(sample, decimal))
    if chosen not in SEPARATORS:
        raise lines[0].error(f"the separator must be one of {SEPARATORS!r}, not {chosen!r}")

    rows = [(line, split(line, chosen)) for line in sample]
    rows = [(line, cells) for line, cells in rows if _count_numbers(cells)]
    if not rows:
        raise lines[0].error(f"found {lines[0].text.strip()!r:.40}, and no row of numbers")
    margin = min(_leading_empties(cells) for _, cells in rows)
    rows = [(line, cells[margin:]) for line, cells in rows]

    lone = [(line, cells[0]) for line, cells in rows if len(cells) == 1]
    unspaced = (
        not (separator or declared)
        and 2 * len(lone) >= len(rows)
        and all(is_digits(cell) and '"' not in line.text for line, cell in lone)
        and any(len(cell) > 1 for _, cell in lone)
    )
    if unspaced:
        rows = [(line, list(cell)) for line, cell in lone]
    votes: Counter[int] = Counter()
    for _, cells in rows:
        # Each vote counts numbers, so that a few wide rows outvote many lines such as "ncols 3".
        votes[len(cells)] += _count_numbers(cells)
    width = max(votes, key=lambda width: (votes[width], width))
    model = next(line for line, cells in rows if len(cells) == width)
    below_declaration = islice(lines, 1 if declared else 0, None)
    kept = deque(line for line in below_declaration if not is_decoration(line, width, unspaced))
    return Table(kept, chosen, unspaced, margin, width, model)


def _guess_separator(sample: list[Line], decimal: str | None) -> str:
    """Each line votes, with its numbers, for the separator that leaves the fewest other cells."""
    candidates = SEPARATORS
    if decimal == "," and not any('"' in line.text for line in sample):
        candidates = candidates.replace(",", "")
    votes = dict.fromkeys(candidates, 0)
    has_spaced_row = False
    for line in sample:
        splits = {mark: cells for mark in candidates if (cells := _first_cells(line, mark))}
        if splits:
            flaws = {mark: len(cells) - _count_numbers(cells) for mark, cells in splits.items()}
            best = min(flaws, key=flaws.__getitem__)
            votes[best] += _count_numbers(splits[best])
            has_spaced_row |= best == " " and not flaws[best]
    if not any(votes.values()):  # one column, perhaps with empty ones beside it
        return next((mark for mark in candidates if mark in sample[-1].text), " ")
    winner = max(votes, key=votes.__getitem__)
    return " " if winner == "\t" and has_spaced_row else winner


def _first_cells(line: Line, separator: str) -> list[str]:
    """The first filled cells, or none if `separator` does not set a number apart."""
    try:
        cells = list(filter(None, split(line, separator)))[:_SAMPLE]
    except GridError:
        return []
    return cells if len(cells) > 1 and _count_numbers(cells) else []


def _count_numbers(cells: list[str]) -> int:
    return sum(map(is_number, list(filter(None, cells))[:_SAMPLE]))


def _leading_empties(cells: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda cell: not cell, cells))
