"""Copy the lessons into a folder, or make pages of the notebooks in it. Your edits are kept."""

import os
import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor
from html import escape
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from ..pages import MARK, save_page, write_whole
from . import say

PACKAGE = Path(__file__).parent.parent


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it does not exist")
    pages = "run DIR's notebooks, and save them as pages in DIR/html"
    parser.add_argument("--html", action="store_true", help=pages)
    answers = "copy the worked answers, even into a folder that is not new"
    parser.add_argument("--answers", action="store_true", help=answers)


def run(options: Namespace) -> int:
    if options.html and not find_spec("nbconvert"):
        raise OSError("--html needs nbconvert, which comes with JupyterLab")
    folder = options.folder
    # The folder is theirs once it holds a notebook, and what they took out of it stays out.
    is_new = not any(folder.glob("*.ipynb"))
    patterns = ["[0-9][0-9]_*.ipynb"] * (is_new or not options.html)
    patterns += ["answers/[0-9][0-9]_*"] * (is_new or options.answers)
    if patterns:
        _copy(patterns, folder)
        if not (is_new or options.answers):
            print("The answers were left as they are. Add --answers to get any that are missing.")
    return _export(folder) if options.html else 0


def _copy(patterns: list[str], folder: Path) -> None:
    # Inside the package when it came from a wheel, beside it in a checkout.
    source = next(p for p in (PACKAGE / "notebooks", PACKAGE.parent / "notebooks") if p.is_dir())
    copied = 0
    # The answers go first, so that a copy which fails halfway can be finished by another.
    for file in (file for pattern in patterns[::-1] for file in sorted(source.glob(pattern))):
        name, content = file.relative_to(source), file.read_bytes()
        if not (folder / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, content)
            copied += 1
        elif (folder / name).read_bytes() != content:
            say(f"Left alone: {name} differs from ours. To get ours, rename it and run this again.")
    say(f"Files copied: {copied}. Run `jupyter lab` in {folder}, and open 00_start_here.ipynb.")


def _export(folder: Path) -> int:
    from ..pages.notebooks import page_of  # nbconvert and matplotlib are slow to load

    notebooks, html = sorted(folder.glob("[!.]*.ipynb")), folder / "html"
    html.mkdir(exist_ok=True)

    def export(file: Path) -> str | None:
        try:
            title, body = page_of(file, [each.name for each in notebooks])
        except (OSError, RuntimeError) as error:  # the second is a kernel that died
            say(f"error: no page for {file.name}: {error}", sys.stderr)
            return None
        save_page(html / f"{file.stem}.html", title, body)
        say(f"Made {file.stem}.html")
        return f'<li><a href="{quote(file.stem)}.html">{escape(title)}</a></li>'

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        links = list(pool.map(export, notebooks))
    for page in html.glob("*.html"):  # ours, for a notebook that is gone
        if (
            not (folder / f"{page.stem}.ipynb").exists()
            and MARK.encode() in page.read_bytes()[:400]
        ):
            page.unlink()
    if not (html / "index.html").exists():
        save_page(
            html / "index.html",
            "Lessons",
            f"<h1>Lessons</h1><ul>{''.join(filter(None, links))}</ul>",
        )
    say(f"The pages begin at {html / 'index.html'}")
    return 0 if all(links) else 2
