"""A nested list or an array, as Python shows it or as a program spells it. Nothing is run."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from numpy.typing import NDArray

from .arrays import from_rows
from .cells import ELISION, Row, check_length
from .text import Line
from .titles import has_words

_CLOSING = {"[": "]", "(": ")", "{": "}"}
_NESTED = re.compile(r"(?<![\w\]])([\[({])\s*(?:[\w.]+\()?([\[({])(?!\s*[\[({])")
_ROW_BY_ROW = re.compile(r"(?im)^[ \t]*()(\[)(?!,)(?:[-+.\d\s,;'e]|inf|true|false)+\][ \t,]*$")
_WRAPPED_VALUE = re.compile(
    r"""(?:np|numpy|math)\.(?=inf|nan)|(?:np\.\w*\d|float)\(["']?([\w.+-]+)["']?\)"""
)
_ARGUMENTS = r"""(?:\s*,\s*(?:dtype|shape|fill_value)=(?:\([\d, ]*\)|[\w.+'"<>]+))*"""
_BETWEEN_ROWS = re.compile(rf"(?:{_ARGUMENTS}\))?[\s,]*(?:(?:np\.)?(?:array|list)\()?")
_AFTER_GRID = re.compile(rf"{_ARGUMENTS}[\s)}};,>]*")
_MASK = re.compile(r",\s*mask=(?:[\s\[\],]*(?:True|False))+[\s\]]*")


def read_brackets(lines: list[Line]) -> NDArray[Any] | None:
    """The grid, or None if the lines hold no list."""
    if not any(bracket in line.text for line in lines for bracket in _CLOSING):
        return None
    source = _Source(lines)
    opening = _NESTED.search(source.text) or _ROW_BY_ROW.search(source.text)
    if not opening:
        return None
    source.check_before(opening.start())
    spans = source.row_spans(opening.start(2), opening[2])
    source.check_after(spans[-1][1] + 1, _CLOSING.get(opening[1], ""))
    first = source.row(*spans[0])
    if len(spans) == 1 and not opening[1]:
        raise first[0].error("this is one flat list, but a grid is a list of rows: [[...], [...]]")
    if not first[1]:
        raise first[0].error("the first row is empty")

    def rows() -> Iterator[Row]:
        for span in spans:
            line, cells = source.row(*span)
            check_length(line, cells, len(first[1]), first[0])
            yield line, cells

    return from_rows(rows(), len(spans), len(first[1]))


class _Source:
    """The lines as one text, because a row may wrap over several and several may share one."""

    def __init__(self, lines: list[Line]) -> None:
        texts = [_without_wrappers(line.text.partition("#")[0]) for line in lines]
        self.lines = lines
        self.text = "\n".join(texts)
        self.ends = list(accumulate(len(text) + 1 for text in texts))

    def line_at(self, position: int) -> Line:
        return self.lines[bisect_right(self.ends, position)]

    def row_spans(self, position: int, bracket: str) -> list[tuple[int, int]]:
        """Where each row opens and closes, from the one that opens at `position`."""
        spans = []
        while True:
            end = self.text.find(_CLOSING[bracket], position)
            if end < 0 or self.text.find(bracket, position + 1, end) >= 0:
                raise self.line_at(position).error(f"a row lacks its closing {_CLOSING[bracket]}")
            spans.append((position, end))
            position = self._skip(_BETWEEN_ROWS, end + 1)
            if not self.text.startswith(bracket, position):
                return spans

    def row(self, start: int, end: int) -> Row:
        line, text = self.line_at(start), self.text[start + 1 : end].strip().removesuffix(",")
        if "..." in text:
            raise self.line_at(self.text.index("...", start)).error(ELISION)
        text = text.replace("--", "inf")  # a masked cell
        cells = re.split(r"\s*,\s*|\s+", text.strip()) if "," in text else text.split()
        if '"' in text or "'" in text:
            cells = [cell.strip("\"'") for cell in cells]
        return line, cells

    def check_before(self, position: int) -> None:
        """Only titles and the start of a statement, such as `grid = np.array(`, may come first."""
        opening = self.line_at(position)
        for line in self.lines[: self.lines.index(opening)]:
            text = line.text.partition("#")[0].strip()
            is_title = has_words(line) and not re.match(r"\[.*[ ,]|[\d.]+[,;\t]", text)
            if any(map(str.isdigit, text)) and not is_title:
                raise line.error(f"this is neither a title nor a sound row: {text!r:.40}")
        before = self.text[:position].rstrip(" \t")
        if before.rstrip().endswith("["):
            raise opening.error("a grid has 2 dimensions, but this list has more")
        if before and before[-1] not in "\n=(:>\"'":
            raise opening.error(f"{before[-20:]!r} cannot come before a list of rows")

    def check_after(self, position: int, closing: str) -> None:
        """Only the end of the statement may follow, and nothing that would change the grid."""
        between = self._skip(_BETWEEN_ROWS, position)
        if self.text.startswith("...", between):
            raise self.line_at(between).error(ELISION)
        position = between if self.text.startswith(closing, between) else position
        if not self.text.startswith(closing, position):
            raise self.line_at(between).error(f"expected another row, or the closing {closing}")
        position += len(closing)
        mask = _MASK.match(self.text, position)
        if mask and mask[0].count("True") == self.text.count("--", 0, position):
            position = mask.end()  # it only repeats what the dashes said
        position = self._skip(_AFTER_GRID, position)
        if rest := self.text[position:].strip("\"'"):
            raise self.line_at(position).error(f"{rest[:20]!r} follows the end of the grid")

    def _skip(self, pattern: re.Pattern[str], position: int) -> int:
        match = pattern.match(self.text, position)
        return match.end() if match else position


def _without_wrappers(text: str) -> str:
    """`np.int64(5)` becomes `5`, and `float("inf")` and `math.inf` become `inf`."""
    return _WRAPPED_VALUE.sub(r"\1", text) if "(" in text or "n" in text else text
