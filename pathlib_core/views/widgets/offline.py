"""A widget as HTML that needs no kernel: every frame is drawn now. pages/page.js shows them."""

import json
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from html import escape
from io import BytesIO
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np
from PIL import Image

from ..drawing.picture import Picture
from ..drawing.style import Array

EXPORTING = "PATHLIB_CORE_PAGES"  # set for a kernel whose widgets are to come out like this
MOST_FRAMES = 700
MOST_BYTES, MOST_IN_ALL = 2_500_000, 3_800_000  # for one widget, and for one page
_spent: list[int] = []


class Frames(NamedTuple):
    """All that a set of sliders can show."""

    draw: Callable[..., Picture]  # takes a position on each slider
    sliders: Mapping[str, Sequence[str]]  # the labels of each one's positions
    at: Sequence[int]
    playable: bool = False
    marks: Mapping[str, int] = {}  # a button for each, which goes to its frame


def note(text: str) -> str:
    return f'<p class="pc-note">{escape(text)}</p>'


def offline_html(still: Picture, frames: Frames | None) -> str:
    if not frames:
        extra = note("Only a picture: clicking and painting need the notebook.")
    elif data := _as_json(frames):
        extra = f'<script type="application/json">{data}</script>'
    else:
        extra = note(
            "Only a picture: this has too many frames for a page. It moves in the notebook."
        )
    return f'<div class="pc-offline">{still.html}{extra}</div>'


def _as_json(frames: Frames) -> str:
    sizes = [len(values) for values in frames.sliders.values()]
    if prod(sizes) > MOST_FRAMES:
        return ""
    drawn, texts, before = [], {"": 0}, None
    size, most = 0, min(MOST_BYTES, MOST_IN_ALL - sum(_spent))
    for at in product(*map(range, sizes)):
        picture = frames.draw(*at)
        pixels = np.asarray(Image.open(BytesIO(picture.png)))
        whole = before is None or before.shape != pixels.shape
        png, before = _changed(pixels, None if whole else before), pixels
        words = {"above": picture.above, "beside": picture.beside}
        size += (
            len(png) + 2 * len(picture.alt) + sum(len(t) for t in words.values() if t not in texts)
        )
        if size > most:
            return ""
        indices = {place: texts.setdefault(text, len(texts)) for place, text in words.items()}
        drawn.append(
            {"png": png, "whole": whole, "alt": picture.alt, "width": picture.width, **indices}
        )
    data = json.dumps(frames._asdict() | {"draw": None, "frames": drawn, "texts": list(texts)})
    _spent.append(len(data))
    return data.replace("</", "<\\/").replace("<!", "\\u003c!")  # nothing may end the script


def _changed(pixels: Array, before: Array | None) -> str:
    """A PNG that is clear wherever the frame before is right already."""
    same = np.zeros(pixels.shape[:2], bool) if before is None else (pixels == before).all(axis=2)
    image = Image.fromarray(np.where(same[..., None], 255, pixels).astype(np.uint8))
    image = image.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    image.putpalette([*(image.getpalette() or []), *[0] * 768][:768])
    image.paste(255, mask=Image.fromarray(same))
    saved = BytesIO()
    image.save(saved, "PNG", transparency=255)
    return b64encode(saved.getvalue()).decode()
