"""Which lines are not rows. A damaged row must never pass for one of them."""

import re
from itertools import takewhile

from .cells import is_number, is_word
from .text import SPREADSHEET_ERROR, Line

_RULE = re.compile(r"[\s|:+=-]+")


def is_title(line: Line, width: int, unspaced: bool, cells: list[str] | None = None) -> bool:
    """Whether a line above rows of `width` cells is words: a title, or names for the columns."""
    tokens = cells or _tokens(line)
    words = set(filter(is_word, tokens))
    if not words:
        return False
    if unspaced:
        if len(tokens) == 1:  # a slip may have added or lost characters
            digits = sum(map(str.isdigit, tokens[0]))
            if digits > 1 and abs(digits - width) <= 1:
                return False
        return not any(len(token) == width and _resembles_digits(token) for token in tokens)
    numbers = sum(map(is_number, tokens))
    if len(tokens) == width > 1:  # the shape of a row, so it takes more to tell
        if re.search(r"[,;|\t]", line.text):
            corner = len(list(takewhile(lambda token: not token, tokens)))
            return corner + len(words) == width
        lettered = sum(any(map(str.isalpha, token)) for token in tokens)
        return lettered == len(words) > numbers
    if width == 1 and len(tokens) == 1:
        return not tokens[0][0].isdigit()
    return numbers < width and numbers <= max(len(words), width / 2)


def has_words(line: Line) -> bool:
    return any(map(is_word, _tokens(line)))


def is_decoration(line: Line, width: int, unspaced: bool = False) -> bool:
    """Whether a line is a ruled line, or a `#` comment that cannot be a row with `#` for walls."""
    text = line.text.strip()
    if text.startswith("#") and not re.match(SPREADSHEET_ERROR, text):
        cells = list(text) if unspaced else _tokens(line)
        is_drawn = all(is_number(cell) or set(cell) <= set("#.SGE") for cell in cells)
        return len(cells) != width or not is_drawn
    return ("---" in text or "===" in text) and bool(_RULE.fullmatch(text))


def _tokens(line: Line) -> list[str]:
    return re.findall(r'[^\s,;|"]+', line.text)


def _resembles_digits(token: str) -> bool:
    """A row of unspaced digits with a slip in it, or with letters for walls."""
    mostly_digits = 2 * sum(map(str.isdigit, token)) >= len(token)
    few_letters = len(set(filter(str.isalpha, token))) < min(3, sum(map(str.isalpha, token)))
    return mostly_digits or few_letters
