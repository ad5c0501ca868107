"""From bytes to numbered lines, whichever program saved them."""

import re
from contextlib import suppress
from typing import NamedTuple

from ..grid import GridError

MAX_CELLS = 100_000_000
SAMPLE = 20  # the lines at each end, and the cells of each line, that a guess looks at
SPREADSHEET_ERROR = r"#(?:N/[AD]|NV|[¡¿]?[^\W\d_][\w/]*[!?])"  # such as #N/A and #DIV/0!

_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive; save the grid as CSV or .npy",
    b"\xd0\xcf\x11\xe0": "an Excel workbook; save the sheet as CSV",
    b"\x1f\x8b": "compressed; unpack it first",
    b"{\\rtf": "rich text; save it as plain text",
}
# Unicode's own NFKC would do most of this, but it also turns "5²" into "52".
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
    | dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], "")
    | {0x2212: "-", 0x201C: '"', 0x201D: '"', 0x2026: "..."}
    | {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_COMMENT = re.compile(rf"(?<!\S)//|(?<=\S)[ \t]+(?!{SPREADSHEET_ERROR})#(?! *\|)")


class Line(NamedTuple):
    number: int  # from 1, as an editor shows it
    text: str

    def error(self, cause: str) -> GridError:
        return GridError(f"line {self.number}: {cause}")


def check_size(height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        raise GridError(f"a {height}x{width} grid is past the limit of {MAX_CELLS:,} cells")


def sample_of(lines: list[Line]) -> list[Line]:
    return lines[:SAMPLE] + lines[SAMPLE:][-SAMPLE:]


def split_lines(data: bytes | str) -> list[Line]:
    """The lines that hold something. One that starts with `#` stays, for it may be a row."""
    return [line for line in map(_without_comment, all_lines(data)) if line.text.strip()]


def all_lines(data: bytes | str) -> list[Line]:
    text = data if isinstance(data, str) else decode(data)
    text = text.rstrip("\x1a")  # the end-of-file mark that `copy` leaves on Windows
    if max(map(text.count, "\r\n")) > MAX_CELLS:
        raise GridError(f"the input is past the limit of {MAX_CELLS:,} lines")
    if binary := _CONTROL.search(text):
        raise Line(len(text[: binary.end()].splitlines()), "").error("this is binary, not text")
    lines = (text if text.isascii() else text.translate(_LOOK_ALIKES)).splitlines()
    return [Line(n, line) for n, line in enumerate(lines, 1) if line.lstrip()[:3] != "```"]


def _without_comment(line: Line) -> Line:
    if comment := ("#" in line.text or "//" in line.text) and _COMMENT.search(line.text):
        remark = line.text[comment.start() :].lower().replace("inf", "")
        if comment[0] == "//" or re.search(r"[^\W\d_]{2}", remark):  # a bare # may be a wall
            return Line(line.number, line.text[: comment.start()])
    return line


def decode(data: bytes) -> str:
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise GridError(f"this file is {kind}")
    for encoding in "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be":  # the longer marks first
        if data.startswith("\ufeff".encode(encoding)):
            return data.decode(encoding, "replace")
    even, odd = data[:1000:2].count(0), data[1:1000:2].count(0)  # in UTF-16, half a digit is zero
    if abs(even - odd) > len(data[:1000]) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    for encoding in "utf-8", "cp949":  # a wrong guess can garble words, but no digit
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return data.decode("cp1252", "replace")
