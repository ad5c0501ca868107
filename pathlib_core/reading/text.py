"""From bytes to numbered lines, whichever program saved them."""

import codecs
import re
from typing import NamedTuple

from ..grid import GridError

MAX_CELLS = 100_000_000

SPREADSHEET_ERROR = r"#(?:N/[AD]|NV|[¡¿]?[^\W\d_][\w/]*[!?])"  # such as #N/A and #DIV/0!

_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive; save the grid as CSV or .npy",
    b"\xd0\xcf\x11\xe0": "an Excel workbook; save the sheet as CSV",
    b"\x1f\x8b": "compressed; unpack it first",
    b"\x89PNG": "a picture; save its costs as CSV or .npy",
    b"{\\rtf": "rich text; save it as plain text",
}
_BYTE_ORDER_MARKS = {  # UTF-32 first, because one of its marks begins like UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Unicode's own NFKC would do most of this, but it also turns "5²" into "52".
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
    | dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], "")
    | {0x2212: "-", 0x201C: '"', 0x201D: '"', 0x2026: "..."}
    | {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_COMMENT = re.compile(rf"(?:^|(?<=[ \t]))(?!{SPREADSHEET_ERROR})(?:#|//)")


class Line(NamedTuple):
    number: int  # from 1, as an editor shows it
    text: str

    def error(self, cause: str) -> GridError:
        return GridError(f"line {self.number}: {cause}")


def check_size(height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        raise GridError(f"a {height}x{width} grid is past the limit of {MAX_CELLS:,} cells")


def split_lines(data: bytes | str) -> list[Line]:
    """The lines that hold something, without their comments."""
    text = data if isinstance(data, str) else decode(data)
    text = text.rstrip("\x1a")  # the end-of-file mark that `copy` leaves on Windows
    if max(map(text.count, "\r\n")) > MAX_CELLS:
        raise GridError(f"the input is past the limit of {MAX_CELLS:,} lines")
    lines = []
    for number, raw in enumerate(text.splitlines(), 1):
        if _CONTROL.search(raw):
            raise Line(number, raw).error("this is binary data, not text")
        plain = raw if raw.isascii() else raw.translate(_LOOK_ALIKES)
        plain = _without_comment(plain)
        if plain.strip() and not plain.lstrip().startswith("```"):
            lines.append(Line(number, plain))
    return lines


def decode(data: bytes) -> str:
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise GridError(f"this file is {kind}")
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:1000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4:  # UTF-16 with no mark: half of each digit is a zero byte
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    # Digits are the same in all that remain, so a wrong guess can only garble words.
    for encoding in "utf-8", "cp949":
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("cp1252", "replace")


def _without_comment(text: str) -> str:
    """A `#` with no word after it stays for now: it may be a wall, drawn as mazes draw them."""
    comment = ("#" in text or "//" in text) and _COMMENT.search(text)
    if not comment:
        return text
    remark = text[comment.start() :].lower().replace("inf", "")
    is_comment = comment[0] == "//" or re.search(r"[^\W\d_]{2}", remark)
    return text[: comment.start()] if is_comment else text
