"""Which lines are not rows. A damaged row must never pass for one of them."""

import re
from itertools import takewhile

from .cells import is_number, is_word
from .text import Line

_RULE = re.compile(r"[\s|:+=-]+")


def is_title(line: Line, width: int, unspaced: bool, cells: list[str] | None = None) -> bool:
    """Whether a line above rows of `width` cells is words: a title, or names for the columns."""
    tokens = cells or _tokens(line)
    words = set(filter(is_word, tokens))
    if not words:
        return False
    if unspaced:
        return not any(_resembles_digits(token, width) for token in tokens)
    numbers = sum(map(is_number, tokens))
    if len(tokens) == width > 1:  # the shape of a row, so it takes more to tell
        is_prose = not re.search(r"[,;|\t]", line.text) and len(words) > numbers
        corner = len(list(takewhile(lambda token: not token, tokens)))
        return corner + len(words) + numbers == width and (is_prose or not numbers)
    if width == 1 and len(tokens) == 1:
        return not tokens[0][0].isdigit()
    return numbers < width and numbers <= max(len(words), width / 2)


def has_words(line: Line) -> bool:
    return any(map(is_word, _tokens(line)))


def is_decoration(line: Line, width: int, unspaced: bool = False) -> bool:
    """Whether a line is a ruled line, or a `#` comment that cannot be a row with `#` for walls."""
    text = line.text.strip()
    if text.startswith("#") and not any(map(str.isalpha, text.lower().replace("inf", ""))):
        cells = list(text) if unspaced else _tokens(line)
        return len(cells) != width or not all(is_number(c) or set(c) <= {"#", "."} for c in cells)
    return ("---" in text or "===" in text) and bool(_RULE.fullmatch(text))


def _tokens(line: Line) -> list[str]:
    return re.findall(r'[^\s,;|"]+', line.text)


def _resembles_digits(token: str, width: int) -> bool:
    """A row of unspaced digits with a slip in it, or with letters for walls."""
    mostly_digits = 2 * sum(map(str.isdigit, token)) >= len(token)
    few_letters = len(set(filter(str.isalpha, token))) < min(3, sum(map(str.isalpha, token)))
    return abs(len(token) - width) <= 1 and (mostly_digits or few_letters)
