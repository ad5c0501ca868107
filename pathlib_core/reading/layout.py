"""How the lines of a table divide into cells."""

import re
from collections import Counter, deque

from .cells import SEPARATORS, check_length, is_digits, is_number, split
from .options import Options
from .text import MAX_CELLS, SAMPLE, Line, sample_of
from .titles import RULE, is_decoration


class Table:
    """Lines, with the layout that fits most of their numbers: no title or bad row sets it."""

    def __init__(self, lines: list[Line], options: Options) -> None:
        separator, self.marks = options.separator, options.marks
        sample = sample_of([line for line in lines if line.text.lstrip()[0] != "#"] or lines)
        if endless := next((line for line in sample if len(line.text) > MAX_CELLS), None):
            raise endless.error(f"the row is past the limit of {MAX_CELLS:,} characters")
        for word in filter(str.isalpha, self.marks):  # a word of the legend counts as a number
            sample = [Line(x.number, re.sub(rf"\b{word}\b", "inf", x.text)) for x in sample]
        if declared := re.fullmatch(rf'(?i)"?sep=([{SEPARATORS}])"?[ ,;]*', lines[0].text):
            lines, separator = lines[1:], separator or declared[1]
        self.separator = separator or _guess_separator(sample, options.decimal)
        self.is_delimited = self.separator != " "
        rows = {x: cells for x in sample if _count_numbers(cells := split(x, self.separator))}
        if not rows:
            raise sample[0].error("there is no row of numbers; if letters are marks, pass a legend")
        self.margin = min(cells.index(next(filter(None, cells))) for cells in rows.values())

        lone = {line: cells[-1] for line, cells in rows.items() if len(cells) == self.margin + 1}
        self.unspaced = (  # each digit is a cell
            not separator
            and 2 * len(lone) >= len(rows)
            and all(is_digits(cell) and '"' not in line.text for line, cell in lone.items())
            and any(len(cell) > 1 for cell in lone.values())
        )
        rows = {line: self.cells(line) for line in (lone if self.unspaced else rows)}
        # Each number has a vote, so that a few wide rows outvote many lines such as "Day 15".
        votes = Counter(len(cells) for cells in rows.values() for _ in range(_count_numbers(cells)))
        self.width = max(votes, key=lambda width: (votes[width], width))  # with any labels
        self.model = next(line for line, cells in rows.items() if len(cells) == self.width)

        barred = [line for line in sample if "|" in line.text and "+" not in line.text]
        rules = [line for line in barred if "-" in line.text and RULE.fullmatch(line.text)]
        markdown = rules if rules in (barred[:1], barred[1:2]) else []  # a lone rule, however short
        self.above_rule = barred[0] if markdown else None
        kept = (line for line in lines if not is_decoration(line, self.width, self.unspaced))
        self.lines = deque(line for line in kept if line not in markdown)
        while self.lines and not self.row(-1):
            self.lines.pop()
        above = (x for x in lines[:SAMPLE] if x < self.model and x.text[0] == "#")
        self.commented = [self.cells(Line(x.number, x.text[1:])) for x in above]  # perhaps names

    def cells(self, line: Line) -> list[str]:
        cells = split(line, self.separator)
        cells[: self.margin] = filter(None, cells[: self.margin])  # empty, but for a title
        return list(cells[0]) if self.unspaced and len(cells) == 1 else cells

    def row(self, number: int) -> list[str]:
        """A row to judge labels by, in which a mark of the legend passes for a wall."""
        return ["inf" if cell in self.marks else cell for cell in self.cells(self.lines[number])]

    def column(self, number: int) -> list[str]:
        """The top of a column, which is enough to judge it by."""
        rows = map(self.row, range(min(SAMPLE, len(self.lines))))
        return [cells[number] if number < len(cells) else "" for cells in rows]

    def checked_cells(self, line: Line, advice: str = "") -> list[str]:
        cells = self.cells(line)
        if len(cells) < self.width and self.is_delimited and line.text[-1] == self.separator:
            return cells + [""] * (self.width - len(cells))  # to be refused as empty
        if self.unspaced:
            advice += "; if each line is one number, pass separator=',' (--separator comma)"
        elif self.separator == "\t":
            advice += "; if the tabs only align the numbers, pass separator=' ' (--separator space)"
        check_length(line, cells, self.width, self.model, advice)
        return cells


def _guess_separator(sample: list[Line], decimal: str | None) -> str:
    """Each line votes, with its numbers, for the separator that leaves the fewest other cells."""
    is_decimal_comma = decimal == "," and not any('"' in line.text for line in sample)
    votes = {mark: 0 for mark in SEPARATORS if not (mark == "," and is_decimal_comma)}
    has_spaced_row = False
    for line in sample:
        head = Line(line.number, line.text[:10_000])
        splits = {mark: list(filter(None, split(head, mark)))[:SAMPLE] for mark in votes}
        counts = {mark: _count_numbers(cells) for mark, cells in splits.items() if len(cells) > 1}
        if flaws := {mark: len(splits[mark]) - count for mark, count in counts.items() if count}:
            best = min(flaws, key=flaws.__getitem__)
            votes[best] += counts[best]
            has_spaced_row |= best == " " and not flaws[best]
    if not any(votes.values()):  # one column, perhaps with empty ones beside it
        return next((mark for mark in votes if mark in sample[-1].text), " ")
    winner = max(votes, key=votes.__getitem__)
    return " " if winner == "\t" and has_spaced_row else winner


def _count_numbers(cells: list[str]) -> int:
    return sum(map(is_number, list(filter(None, cells))[:SAMPLE]))
