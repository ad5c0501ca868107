"""A nested list or an array, as Python shows it or as a program spells it. Nothing is run."""

import re
from bisect import bisect_right
from itertools import accumulate

from .arrays import Array, as_array
from .cells import ELISION, check_length, costs_in
from .text import Line
from .titles import has_words

_NOISE = re.compile(  # comments, Java's `new int[]`, and what wraps a value: np.int64(5), math.inf
    r"""#.*|(?<!:)//.*|/\*.*?\*/|new \w*(?:\[\])+|(?:np|numpy|math)\.(?=inf|nan)"""
    r"""|(?:np\.\w*\d|float)\(["']?([\w.+-]+)["']?\)"""
)
_NESTED = re.compile(r"(\{|(?<![\w\]])[\[(])\s*(?:[\w.]+\()?([\[({])(?!\s*[\[({])")
_ROW_BY_ROW = re.compile(r"(?im)^[ \t]*()(\[)(?!,)(?:[-+.\d\s,;'e]|inf|true|false)+\][ \t,]*$")
_ARGUMENTS = r"""(?:\s*,\s*(?:dtype|shape|fill_value)=(?:\([\d, ]*\)|[\w.+'"<>]+))*"""
_ROW = re.compile(  # and what leads to the next row
    rf"[\[({{]([^][(){{}}]*)[])}}](?:{_ARGUMENTS}\))?[\s,]*(?:(?:np\.)?(?:array|list)\()?"
)
_END = re.compile(rf"""]?(,\s*mask=(?:[\s\[\],]|True|False)+])?{_ARGUMENTS}[\s)}};,>"']*""")


def read_brackets(lines: list[Line], signed: bool) -> Array | None:
    """The grid, or None if the lines hold no list."""
    if not any(bracket in line.text for line in lines for bracket in "[({"):
        return None
    texts = [_NOISE.sub(r"\1", line.text) for line in lines]
    text = "\n".join(texts)  # a row may wrap over several lines, and several may share one
    ends = list(accumulate(len(line) + 1 for line in texts))

    def line_at(position: int) -> Line:
        return lines[bisect_right(ends, position)]

    if not (opening := _NESTED.search(text) or _ROW_BY_ROW.search(text)):
        return None
    first = line_at(position := opening.start(2))
    _check_before(text[: opening.start()], lines)
    if (elision := text.find("...", position)) >= 0:
        raise line_at(elision).error(ELISION)
    rows = []
    while row := _ROW.match(text, position):
        rows.append(row)
        position = row.end()
    closing = {"[": "]", "(": ")", "{": "}", "": ""}[opening[1]]
    if not rows or closing not in text[rows[-1].end(1) + 1 :]:
        raise line_at(position).error("a row, or the list of rows, lacks its closing bracket")
    if end := _END.match(text, position):  # a mask may only repeat what the dashes said
        position = end.end() if end[0].count("True") in (0, text.count("--")) else position
    if text[position:]:
        raise line_at(position).error(f"{text[position:]!r:.20} follows the end of the grid")
    if not (width := len(_cells(rows[0][1]))) or (len(rows) == 1 and not closing):
        raise first.error("this list is flat or empty, but a grid is a list of rows: [[5], [3]]")

    def costs(row: re.Match[str]) -> list[float]:
        line, cells = line_at(row.start()), _cells(row[1])
        check_length(line, cells, width, first)
        return costs_in((line, cells), signed)

    return as_array(map(costs, rows), len(rows), width)


def _cells(row: str) -> list[str]:
    row = row.strip().removesuffix(",").replace("--", "inf")  # -- is a masked cell
    cells = re.split(r"\s*,\s*|\s+", row.strip()) if "," in row else row.split()
    return [cell.strip("\"'") for cell in cells]


def _check_before(before: str, lines: list[Line]) -> None:
    """Only titles and the start of a statement, such as `grid = np.array(`, may come first."""
    *above, statement = before.split("\n")
    for line, text in zip(lines, map(str.strip, above), strict=False):
        is_title = has_words(line) and not re.match(r"\[.*[ ,]|[\d.]+[,;\t]", text)
        if any(map(str.isdigit, text)) and not is_title:
            raise line.error(f"this is neither a title nor a sound row: {text!r:.40}")
    if before.rstrip().endswith("[") or re.search(r"[,}*+-]\s*$", statement):
        raise lines[len(above)].error("a grid has 2 dimensions, but this list is part of more")
