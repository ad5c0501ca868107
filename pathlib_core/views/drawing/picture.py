"""A finished picture, and how a notebook shows it."""

import struct
import zlib
from base64 import b64encode
from dataclasses import dataclass, field
from html import escape
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from .style import DRAWING, SHARPNESS, Array


@dataclass(frozen=True, repr=False)
class Picture:
    png: bytes = field(repr=False)
    alt: str  # plain text that says what the picture shows
    width: int  # on the page
    above: str = ""  # HTML that belongs with the picture
    beside: str = ""

    @classmethod
    def from_pixels(cls, pixels: Array, alt: str, above: str = "", beside: str = "") -> "Picture":
        return cls(_quick_png(pixels), alt, round(pixels.shape[1] / SHARPNESS), above, beside)

    @classmethod
    def from_figure(cls, figure: Figure, alt: str) -> "Picture":
        with DRAWING:
            figure.canvas.draw()
        return cls.from_pixels(pixels_of(figure), alt)

    @property
    def html(self) -> str:
        return self._html(self._compact())

    def save(self, path: str | PathLike[str]) -> None:
        """As a PNG file."""
        Path(path).write_bytes(self.png)

    def __repr__(self) -> str:
        return self.alt

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        # JupyterLab keeps alt text only in HTML, and GitHub shows only the PNG.
        data = self._compact()
        return {"text/plain": self.alt, "text/html": self._html(data), "image/png": data}

    def _compact(self) -> str:
        """Base64 with 256 colours: slower to make, but this copy is saved in the notebook."""
        saved = BytesIO()
        Image.open(BytesIO(self.png)).quantize(256, dither=Image.Dither.NONE).save(saved, "PNG")
        return b64encode(saved.getvalue()).decode()

    def _html(self, data: str) -> str:
        source = f"data:image/png;base64,{data}"
        image = f'<img alt="{escape(self.alt)}" width="{self.width}" src="{source}">'
        if self.beside:
            block = '<div style="display:inline-block;vertical-align:top;max-width:100%">'
            return f"{self.above}{block}{image}</div> {block}{self.beside}</div>"
        return self.above + image


def side_by_side(*pictures: Picture) -> Picture:
    """Several pictures as one."""
    parts = [np.asarray(Image.open(BytesIO(picture.png))) for picture in pictures]
    return Picture.from_pixels(in_a_row(parts), " ".join(picture.alt for picture in pictures))


def in_a_row(parts: list[Array]) -> Array:
    height = max(len(part) for part in parts)
    padding = [((0, height - len(part)), (0, 0), (0, 0)) for part in parts]
    return np.hstack(
        [np.pad(p, by, constant_values=255) for p, by in zip(parts, padding, strict=True)]
    )


def in_rows(parts: list[Array], across: int) -> Array:
    rows = [in_a_row(parts[at : at + across]) for at in range(0, len(parts), across)]
    return in_a_row([row.swapaxes(0, 1) for row in rows]).swapaxes(0, 1)


def pixels_of(figure: Figure) -> Array:
    canvas: Any = figure.canvas
    return np.array(Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB"))


def _quick_png(pixels: Array) -> bytes:
    """Pillow tries every PNG filter on every row, which takes 40% of a frame. One will do."""
    height, width, _ = pixels.shape
    rows = np.full((height, 1 + 3 * width), 2, np.uint8)  # filter 2: a row less the one above
    rows[:, 1:] = pixels.reshape(height, -1)
    rows[1:, 1:] -= pixels[:-1].reshape(height - 1, -1)
    header = struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)  # 8-bit RGB
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows.data, 1), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
