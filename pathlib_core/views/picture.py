"""A finished picture, and how a notebook shows it."""

from base64 import b64encode
from dataclasses import dataclass, field
from html import escape
from io import BytesIO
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
        png = _png(Image.fromarray(pixels), compress_level=1)
        return cls(png, alt, round(pixels.shape[1] / SHARPNESS), above, beside)

    @classmethod
    def from_figure(cls, figure: Figure, alt: str) -> "Picture":
        with DRAWING:
            figure.canvas.draw()
        return cls.from_pixels(pixels_of(figure), alt)

    @property
    def html(self) -> str:
        return self._html(self._compact())

    def __repr__(self) -> str:
        return self.alt

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        # JupyterLab keeps alt text only in HTML, and GitHub shows only the PNG.
        data = self._compact()
        return {"text/plain": self.alt, "text/html": self._html(data), "image/png": data}

    def _compact(self) -> str:
        """Base64 with 256 colours: slower to make, but this copy is saved in the notebook."""
        image = Image.open(BytesIO(self.png)).quantize(256, dither=Image.Dither.NONE)
        return b64encode(_png(image)).decode()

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


def pixels_of(figure: Figure) -> Array:
    canvas: Any = figure.canvas
    return np.array(Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB"))


def _png(image: Image.Image, **options: Any) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", **options)
    return buffer.getvalue()
