"""Copy the lessons into a folder. A file that you have changed is never overwritten."""

import re
import sys
from argparse import ArgumentParser, Namespace
from html import escape
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 58em; margin: 2em auto; padding: 0 1em }}
img {{ max-width: 100% }}
pre {{ font-size: 13px; line-height: 1.35; overflow: auto }}
.highlight {{ padding: 1px 10px; margin: 8px 0 }}
table {{ border-collapse: collapse }}
td, th {{ padding: 3px 10px; border-bottom: 1px solid #ddd }}
details {{ margin: 8px 0 }}
summary {{ cursor: pointer; color: #0b5cad }}
{colours}
</style>
</head>
<body>
<p><i>A reading copy. The sliders and exercises work in the notebook, {name}.</i></p>
{body}
</body>
</html>
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it does not exist")
    parser.add_argument(
        "--html", action="store_true", help="also export DIR's lessons as linked pages in DIR/html"
    )


def run(options: Namespace) -> int:
    if options.html and not find_spec("nbconvert"):
        print("error: --html needs nbconvert, which comes with JupyterLab", file=sys.stderr)
        return 2
    folder, source = options.folder, _source()
    copied = 0
    for name in _files(source):
        target, content = folder / name, (source / name).read_bytes()
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
            copied += 1
        elif target.read_bytes() != content:
            print(
                f"Left alone: {name} differs from ours. To get ours, rename it and run this again."
            )
    print(f"Files copied: {copied}. Run `jupyter lab` in {folder}, and open 00_start_here.ipynb.")
    if options.html:
        lessons = [folder / name for name in _files(source) if name.suffix == ".ipynb"]
        (folder / "html").mkdir(exist_ok=True)
        for lesson in lessons:
            page = _page(lesson, [lesson.stem for lesson in lessons])
            (folder / "html" / f"{lesson.stem}.html").write_text(page, encoding="utf-8")
        print(f"The pages begin at {folder / 'html' / lessons[0].stem}.html")
    return 0


def _source() -> Path:
    """Inside the package when it came from a wheel, beside it in a checkout."""
    packaged = PACKAGE / "notebooks"
    return packaged if packaged.is_dir() else PACKAGE.parent / "notebooks"


def _files(source: Path) -> list[Path]:
    found = [*source.glob("[0-9][0-9]_*.ipynb"), *source.glob("answers/[0-9][0-9]_*")]
    return sorted(path.relative_to(source) for path in found)


def _page(lesson: Path, linked: list[str]) -> str:
    """nbconvert's own full pages load scripts from the network, so we wrap its bare body."""
    from nbconvert import HTMLExporter
    from pygments.formatters import HtmlFormatter

    exporter = HTMLExporter(
        template_name="basic",
        exclude_input_prompt=True,
        exclude_output_prompt=True,
        exclude_anchor_links=True,
    )
    try:
        body, _ = exporter.from_filename(str(lesson))
    except ValueError as error:
        raise OSError(f"{lesson} is not a readable notebook: {error}") from None
    body = re.sub(rf'href="({"|".join(linked)})\.ipynb', r'href="\1.html', body)
    heading = re.search(r"<h1[^>]*>([^<]*)", body)
    return PAGE.format(
        title=heading[1] if heading else escape(lesson.stem),
        name=escape(lesson.name),
        colours=HtmlFormatter().get_style_defs(".highlight"),
        body=body,
    )
