"""Text as cached outlines. Drawing these is many times quicker than `Axes.text`."""

import warnings
from functools import lru_cache

import numpy as np
from matplotlib.font_manager import FontProperties, fontManager, get_font
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from .style import Array

SPACE, LEADING = 0.47, 1.25  # between the ink of two words, and from one line to the next


@lru_cache(maxsize=4096)
def font_for(text: str) -> FontProperties:
    """matplotlib's own font if it has these letters, and else any other that does."""
    letters = {ord(letter) for letter in text if not letter.isspace()}
    others = sorted(font.fname for font in fontManager.ttflist if "Last Resort" not in font.name)
    for file in fontManager.findfont("DejaVu Sans"), *others:
        if all(map(get_font(file).get_char_index, letters)):
            return FontProperties(fname=file)
    warnings.warn(f"no font here can write {text!r}, so the picture shows boxes", stacklevel=1)
    return font_for("")


@lru_cache(maxsize=4096)
def centred(word: str) -> Path:
    """One unit high, with the middle of its ink at the origin."""
    path, low, high = _outline(word)
    return Path(path.vertices - (low + high) / 2, path.codes)


def block(lines: list[str]) -> Path:
    """Centred lines, one unit high each, standing on the origin."""
    parts = []
    for up, line in enumerate(reversed(lines)):
        words = [_outline(word) for word in line.split()]
        x = (SPACE - sum(high[0] - low[0] + SPACE for _, low, high in words)) / 2
        for path, low, high in words:
            parts.append(Path(path.vertices + np.array([x - low[0], up * LEADING]), path.codes))
            x += high[0] - low[0] + SPACE
    return Path.make_compound_path(*parts)


@lru_cache(maxsize=4096)
def _outline(word: str) -> tuple[Path, Array, Array]:
    """A word, and the two corners of its ink."""
    points, codes = text_to_path.get_text_path(font_for(word), word)
    if not len(points):  # such as a zero-width space
        return Path([(0, 0)], [Path.MOVETO]), np.zeros(2), np.zeros(2)
    path = Path(np.array(points) / text_to_path.FONT_SCALE, codes)
    ink = np.asarray(path.vertices)[np.asarray(path.codes) != Path.CLOSEPOLY]
    return path, ink.min(axis=0), ink.max(axis=0)
