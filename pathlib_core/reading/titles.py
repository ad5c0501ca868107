"""Which lines are not rows. A damaged row must never pass for one of them."""

import re
from itertools import takewhile

from .cells import SEPARATORS, is_number, is_word, split
from .text import SPREADSHEET_ERROR, Line

RULE = re.compile(r"[\s|:+=-]+")


def is_title(line: Line, width: int, unspaced: bool, cells: list[str] | None = None) -> bool:
    """Whether a line above rows of `width` cells is words: a title, or names for the columns."""
    tokens = cells or tokens_of(line)
    if not (words := set(filter(is_word, tokens))):
        return False
    if unspaced:
        digits = sum(map(str.isdigit, tokens[0]))  # a slip may have added or lost characters
        is_slip = len(tokens) == 1 and digits > 1 and abs(digits - width) <= 1
        return not is_slip and not any(_resembles_digits(token, width) for token in tokens)
    numbers = sum(map(is_number, tokens))
    if len(tokens) != width:
        return numbers < width and numbers <= max(len(words), width / 2)
    if width == 1:
        return not tokens[0][0].isdigit()
    if re.search(r"[,;|\t]", line.text):  # the shape of a row, so it takes more to tell
        return len(list(takewhile(lambda token: not token, tokens))) + len(words) == width
    return sum(any(map(str.isalpha, token)) for token in tokens) == len(words) > numbers


def has_words(line: Line) -> bool:
    return any(map(is_word, tokens_of(line)))


def is_decoration(line: Line, width: int, unspaced: bool = False) -> bool:
    """Whether a line is ruled, or is a `#` comment. Single marks as wide as the rows are a row."""
    text = line.text.strip()
    if ("---" in text or "===" in text) and RULE.fullmatch(text.removeprefix("#")):
        return True
    if not text.startswith("#") or re.match(SPREADSHEET_ERROR, text):
        return False
    if unspaced:
        return " " in text or not _resembles_digits(text, width)
    rows = (split(Line(line.number, text), mark) for mark in SEPARATORS)
    is_header = re.match("#[,;\t]", text)  # whose first column is called #
    are_marks = ([is_header or len(set(c)) < 2 or is_number(c) for c in row] for row in rows)
    return not any(len(row) == width and all(row) for row in are_marks)


def tokens_of(line: Line) -> list[str]:
    return re.findall(r'[^\s,;|"]+', line.text)


def _resembles_digits(token: str, width: int) -> bool:
    """A row of unspaced digits with a slip in it, or with marks for walls."""
    letters = list(filter(str.isalpha, token))
    is_word = len(set(letters)) >= min(3, len(letters)) and (token[0] != "#" or len(letters) > 2)
    return len(token) == width and (2 * sum(map(str.isdigit, token)) >= width or not is_word)
