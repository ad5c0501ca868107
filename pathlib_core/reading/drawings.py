"""A map that is drawn with a character for each cell, such as a maze."""

import re
from math import inf

import numpy as np

from ..grid import Cell
from .arrays import Reading
from .cells import check_length, is_number
from .options import Legend, Options, key_of
from .text import Line, check_size, sample_of
from .titles import tokens_of

MAZE: Legend = {"#": inf} | dict.fromkeys(". SGE", 1)
_DELIMITED = re.compile(r'(?:"?[^\s,;|"]"? *(?:[,;\t] *|$))+')  # marks, as a sheet saves them


def is_drawing(lines: list[Line], legend: Legend) -> bool:
    """Whether lines of marks outnumber those with a number. Rules and borders are not enough."""
    sample = [Line(line.number, line.text.rstrip()[:200]) for line in sample_of(lines)]
    numeric = [line for line in sample if any(map(is_number, tokens_of(line)))]
    marked = [x.text for x in sample if x not in numeric and not _has_word(x, legend)]
    drawn = [text for text in marked if text.strip(",; \t|:+=-")]
    are_rows = len(set(drawn)) > len(set(map(len, drawn)))  # two differ, but not in length
    return " " in legend or (are_rows and len(drawn) > len(numeric) if numeric else bool(marked))


def read_drawing(lines: list[Line], options: Options) -> Reading:
    filled = [line for line in lines if line.text.strip()]
    worded = {line for line in filled if _has_word(line, options.named)}
    span = len(next((x for x in reversed(filled) if x not in worded), filled[-1]).text.strip())
    rows: list[Line] = []
    for line in filled:  # words are a title or a comment, unless they have the shape of a row
        may_be_note = not rows or line.text.lstrip().startswith(("#", "//"))
        if not (may_be_note and line in worded and len(line.text.strip()) != span):
            rows.append(line)
    first = tokens_of(rows[0]) if rows[1:] else []
    if str(len(rows) - 1) in first and len(first) <= 2 and all(map(is_number, first)):
        del rows[0]  # the size
    rows, texts = _without_spacing(rows, [line for line in lines if not line.text.strip()])
    for line, text in zip(rows, texts, strict=True):
        check_length(line, text, len(texts[-1]), rows[-1])
    return from_marks(list(map(list, texts)), options, rows, labels=0)


def from_marks(cells: list[list[str]], options: Options, rows: list[Line], labels: int) -> Reading:
    check_size(len(cells), len(cells[0]))
    marks, usual = np.array(cells), MAZE
    if options.marks and options.marks == options.named.keys():  # so a number is its own cost
        keys = map(key_of, np.unique(marks).tolist())
        usual = MAZE | {key: key for key in keys if not isinstance(key, str) and key >= 0}

    def ends(letters: str) -> list[Cell]:  # a letter of the legend that repeats is terrain
        found = [x for x in letters if x not in options.marks or (marks == x).sum() == 1]
        return [(row, col) for row, col in np.argwhere(np.isin(marks, found)).tolist()]

    return Reading(options.look_up(marks, usual), rows, labels, ends("S"), ends("GE"))


def _has_word(line: Line, legend: Legend) -> bool:
    runs = re.findall(r"[^\W\d_]{2,}", line.text)  # two letters in a run that are no marks
    return any(len(set(run).difference(MAZE, legend)) > 1 for run in runs)


def _without_spacing(rows: list[Line], blanks: list[Line]) -> tuple[list[Line], list[str]]:
    """Spaces round a drawing are a margin. Inside it they set the marks apart, or are floor."""
    left = min(len(line.text) - len(line.text.lstrip()) for line in rows)
    right = max(len(line.text.rstrip()) for line in rows)
    if not (has_dots := any("." in line.text for line in rows)):
        rows = sorted(rows + [line for line in blanks if len(line.text) >= right])
    texts = [line.text[left:right] for line in rows]
    has_gaps = has_dots or any(re.search(r"\S \S \S", text) for text in texts)
    if has_gaps and not any(text[1::2].strip() for text in texts):
        texts = [text[::2] for text in texts]
    elif all(map(_DELIMITED.fullmatch, texts)):
        texts = ["".join(tokens_of(line)) for line in rows]
    if not has_dots and any(" " in text for text in texts):
        gaps = [line for line in blanks if rows[0] < line < rows[-1] and len(line.text) < right]
        if len(gaps) not in (0, len(rows) - 1):
            raise gaps[0].error("this line is blank; delete it, or fill it with spaces for floor")
        if len(texts[0]) == len(texts[-1]):  # editors trim the floor from the end of a line
            texts = [text.ljust(len(texts[0])) for text in texts]
    return rows, texts
