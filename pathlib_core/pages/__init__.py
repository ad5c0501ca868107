"""Pages that work with no kernel and no network: a notebook, or one watched program."""

import os
from html import escape
from importlib.resources import files
from pathlib import Path

from pygments.formatters import HtmlFormatter

MARK = '<meta name="generator" content="pathlib_core">'
PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{mark}
<title>{title}</title>
<style>{style}</style>
</head>
<body>
{body}
<script>{script}</script>
</body>
</html>
"""


def save_page(file: Path, title: str, body: str) -> None:
    style, script = (
        files(__name__).joinpath(n).read_text("utf-8") for n in ("page.css", "page.js")
    )
    style += HtmlFormatter().get_style_defs(".highlight")
    page = PAGE.format(mark=MARK, title=escape(title), style=style, script=script, body=body)
    write_whole(file, page.encode(errors="replace"))


def write_whole(file: Path, data: bytes) -> None:
    """A full disk must not leave half a file, which would later pass for somebody's edit."""
    part = file.with_name(f".{file.name}.part")
    try:
        part.write_bytes(data)
        os.replace(part, file)
    finally:
        part.unlink(missing_ok=True)
