"""The forms that are not text: .npy files and pictures. A size is checked before it is trusted."""

import io
import re
from math import inf

import numpy as np

from ..grid import GridError
from .arrays import Array
from .options import Options
from .text import check_size

NPY_MAGIC = b"\x93NUMPY"
PICTURE_MAGIC = re.compile(  # P1 to P6 may also label the rows of a table
    rb"(?s)\x89PNG|GIF8[79]a|\xff\xd8\xff|BM....\0|II\*\0|MM\0\*|P[1-6]\s+[#\d](?![^\n]*\nP\d)"
)


def read_npy(data: bytes) -> Array:
    stream, npy = io.BytesIO(data), np.lib.format
    try:
        major, _ = npy.read_magic(stream)
        read_header = npy.read_array_header_1_0 if major == 1 else npy.read_array_header_2_0
        shape, is_fortran, dtype = read_header(stream)
    except Exception:  # NumPy lets through whatever Python's parser raises on the header
        raise GridError("the header of this .npy file is damaged") from None
    if dtype.kind not in "biuf" or len(shape) != 2 or min(shape) < 1:  # so no pickle is loaded
        raise GridError(f"a grid has rows of real numbers, not {dtype} in the shape {shape}")
    check_size(*shape)
    if (size := stream.tell() + shape[0] * shape[1] * dtype.itemsize) != len(data):
        raise GridError(f"the .npy header announces {size} bytes, but the file has {len(data)}")
    stored = np.ndarray(shape, dtype, data, stream.tell(), order="F" if is_fortran else "C")
    return stored.astype(dtype.newbyteorder("="), order="C")


def read_picture(data: bytes, options: Options) -> Array:
    """Each pixel is a cell. Of one dark level and one light one, the dark is a wall."""
    pixels = _grey_levels(data)
    levels = set(np.unique(pixels).tolist()) - {options.wall, *options.named}
    if (threshold := options.threshold) is None:
        threshold = 2**7 if pixels.dtype == np.uint8 else 2**15  # halfway to white
    usual = {level: inf if level < threshold else 1 for level in levels}
    is_settled = options.threshold is not None or len(set(usual.values())) == len(levels)
    advice = "; or pass --threshold LEVEL (threshold=), to make a wall of every darker grey level"
    return options.look_up(pixels, usual if is_settled else {}, advice)


def _grey_levels(data: bytes) -> Array:
    from PIL import Image  # only a picture waits for it

    try:
        picture = Image.open(io.BytesIO(data))
        check_size(picture.height, picture.width)
        if picture.mode[0] in "IF":  # over 8 bits, which `convert` would clip
            return np.asarray(picture)
        paper = Image.new("RGBA", picture.size, "white")  # shows where the picture is clear
        return np.asarray(Image.alpha_composite(paper, picture.convert("RGBA")).convert("L"))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise GridError(f"this picture cannot be read: {error}") from None
