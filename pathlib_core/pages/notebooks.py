"""A notebook as the body of a page. Its sliders and players are drawn by running it."""

import copy
import os
import re
import sys
from base64 import b64encode
from html import escape
from io import BytesIO
from mimetypes import guess_type
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import nbformat
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import math_to_image
from nbclient import NotebookClient
from nbconvert import HTMLExporter

from ..views.drawing.style import DRAWING
from ..views.widgets.offline import EXPORTING, note
from ..views.widgets.view import WIDGET

MAKES_VIEWS = re.compile(r"\b(sliders|player|race|predict|paint|watch|check)\(|%%(check|watch)")
CODE_OR_FORMULA = re.compile(
    r"(?s)(`+).*?\1|\$\$(.+?)\$\$|(?<![\\\w])\$(?!\s)([^$`\n]+)(?<!\s)\$(?!\d)"
)


def page_of(file: Path, others: list[str]) -> tuple[str, str]:
    """A title and a body. `others` names the notebooks that get a page too."""
    try:
        notebook = nbformat.read(file, as_version=4)
        nbformat.validate(notebook, relax_add_props=True)
    except Exception as error:  # nbformat raises many kinds
        reason = str(error).partition("\n")[0]
        raise OSError(f"{file.name} is not a readable notebook: {reason:.100}") from None
    notebook.metadata.pop("widgets", None)
    cells = []
    for cell, ran in zip(notebook.cells, _run(notebook, file.parent).cells, strict=True):
        tags = cell.metadata.get("tags", ())
        if cell.cell_type == "markdown":
            cell.source = CODE_OR_FORMULA.sub(_formula, cell.source)
        elif cell.cell_type == "code":
            cell.outputs = _outputs(cell, ran)
            if "exercise" in tags:
                cell.outputs.append(_html(note("To run your own code here, open the notebook.")))
        cells += [] if "notebook-only" in tags else [cell]
    notebook.cells = cells
    # nbconvert's own full pages load scripts from the network, so we take its bare body.
    exporter = HTMLExporter(template_name="basic", exclude_anchor_links=True)
    exporter.exclude_input_prompt = exporter.exclude_output_prompt = True
    body, _ = exporter.from_notebook_node(notebook)
    # nbconvert's own `embed_images` closes each HTML tag at once, which unfolds every answer.
    body = re.sub(r'(<img[^>]* src=")([^":]+)', lambda image: _embedded(image, file.parent), body)
    body = re.sub(r'<a href="([^":#]+)(#[^"]*)?"', lambda link: _link(link, file, others), body)
    heading = re.search(
        r"(?m)^# (.*)", "\n".join(c.source for c in cells if c.cell_type == "markdown")
    )
    lead = (
        f"<p><i>A page made from the notebook {escape(file.name)}. Nothing here runs code.</i></p>"
    )
    return heading[1].replace("\\", "") if heading else file.stem, lead + body


def _run(notebook: Any, folder: Path) -> Any:
    ran = copy.deepcopy(notebook)
    code = [cell for cell in ran.cells if cell.cell_type == "code"]
    if any("pathlib_core" in c.source for c in code) and any(
        MAKES_VIEWS.search(c.source) for c in code
    ):
        client = NotebookClient(ran, timeout=300, allow_errors=True, kernel_name="python3")
        client.interrupt_on_timeout = True
        client.execute(cwd=str(folder), env=os.environ | {EXPORTING: "1"})
    return ran


def _outputs(cell: Any, ran: Any) -> list[Any]:
    """As they were saved, but for a cell that makes a widget."""

    def holds(outputs: list[Any], word: str) -> bool:
        return any(word in each.get("data", {}).get("text/html", "") for each in outputs)

    if holds(ran.outputs, 'class="pc-offline"'):
        return list(ran.outputs)
    for output in cell.outputs:
        output.get("data", {}).pop(WIDGET, None)
    kept = [output for output in cell.outputs if output.get("data", True)]
    failed = [_html(note("Only a picture: this cell did not run when the page was made."))]
    return kept + failed * holds(kept, 'class="pc-still')


def _html(text: str) -> Any:
    return nbformat.v4.new_output("display_data", {"text/html": text})


def _formula(found: re.Match[str]) -> str:
    """As a picture, where matplotlib knows that much of LaTeX."""
    if not (tex := " ".join((found[2] or found[3] or "").split())):
        return found[0]
    picture, tex = BytesIO(), re.sub(r"\\([lg]e|ne)\b", r"\\\1q", tex)  # it knows only \leq
    try:
        with DRAWING:
            math_to_image(f"${tex}$", picture, FontProperties(size=12), format="svg")
    except ValueError:
        return f"`{tex}`"
    look = "display:block;margin:8px auto" if found[2] else "vertical-align:middle"
    source = f"data:image/svg+xml;base64,{b64encode(picture.getvalue()).decode()}"
    return f'<img alt="{escape(tex)}" style="{look}" src="{source}">'


def _embedded(image: re.Match[str], folder: Path) -> str:
    file = folder / unquote(image[2])
    kind = guess_type(file)[0] or ""
    if not file.is_file() or not kind.startswith("image/"):
        print(f"note: there is no picture {file}", file=sys.stderr)
        return image[0]
    return f"{image[1]}data:{kind};base64,{b64encode(file.read_bytes()).decode()}"


def _link(link: re.Match[str], file: Path, others: list[str]) -> str:
    """The pages are one folder below the notebooks."""
    name = unquote(link[1]).removeprefix("./")
    if not (file.parent / name).exists():
        print(f"note: {file.name} links to {name}, which is not there", file=sys.stderr)
    target = quote(name.removesuffix(".ipynb")) + ".html" if name in others else f"../{link[1]}"
    return f'<a href="{target}{link[2] or ""}"'
