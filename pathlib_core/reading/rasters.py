"""Maps that state their size above their cells: Esri's ASCII rasters and Moving AI's maps."""

import re
from math import inf

import numpy as np

from ..grid import GridError
from .arrays import Array, as_array
from .cells import check_length, costs_in
from .options import Options
from .text import SAMPLE, Line, check_size

_FIELD = re.compile(r"(?i)\s*(?!nan|inf)([a-z_]+)(?:\s+(\S+))?\s*")
_TERRAIN = dict.fromkeys(".GS", 1) | dict.fromkeys("@OTW", inf)  # water is closed to the land


def read_raster(lines: list[Line], options: Options) -> Array | None:
    """The grid, or None if the lines have no such header."""
    matches = ((line.number, _FIELD.fullmatch(line.text)) for line in lines[:SAMPLE])
    fields = {match[1].lower(): Line(number, match[2] or "") for number, match in matches if match}
    if {"height", "width", "map"} <= fields.keys():
        rows = [(x, list(x.text.strip())) for x in lines if x.number > fields["map"].number]
        _, width = _size(fields, ("height", "width"), sum(len(cells) for _, cells in rows))
        for line, cells in rows:
            check_length(line, cells, width, fields["width"])
        return options.look_up(np.array([cells for _, cells in rows]), _TERRAIN)
    if "nodata_value" not in fields and not {"nrows", "ncols"} <= fields.keys():
        return None
    end = max(fields.values()).number
    body = [line for line in lines if line.number > end and line.text[0] != "#"]  # rows may wrap
    size = _size(fields, ("nrows", "ncols"), sum(len(line.text.split()) for line in body))
    decimal = options.decimal or ("," if any("," in line.text for line in body) else ".")
    field = fields.get("nodata_value", Line(0, "-9999"))  # Esri's default
    (no_data,) = costs_in((field, [field.text.replace(",", ".")]), signed=True, skipped=1)
    numbers = (costs_in((line, line.text.split()), True, decimal) for line in body)
    return options.costs(as_array(numbers, *size), no_data)


def _size(fields: dict[str, Line], names: tuple[str, str], found: int) -> tuple[int, int]:
    try:
        height, width = (int(fields[name].text) for name in names)
    except (KeyError, ValueError):
        raise GridError(f"the header must give {' and '.join(names)} as whole numbers") from None
    check_size(height, width)
    if min(height, width) < 1 or found != height * width:
        raise GridError(f"the header announces {height}x{width} cells, but {found} follow")
    return height, width
