"""Step through a Python program, as far as its first mistake."""

import json
from argparse import ArgumentParser, Namespace
from html import escape
from pathlib import Path

from ..checker import Watched, watch
from ..checker.report import cut
from ..pages import save_page
from . import add_problem, say

MOST_SHOWN = 200  # steps, in the text


def add_arguments(parser: ArgumentParser) -> None:
    add_problem(parser)
    parser.add_argument("file", metavar="FILE", type=Path, help="a Python program")
    default = "default: one on which it fails, or else a small one"
    parser.add_argument(
        "input", metavar="INPUT", type=Path, nargs="?", help=f"an input file; {default}"
    )
    parser.add_argument("--json", action="store_true", help="print the steps as one JSON object")
    parser.add_argument("--html", metavar="PAGE", type=Path, help="save the player as a page")


def run(options: Namespace) -> int:
    watched = watch(options.problem, options.file, options.input and options.input.read_bytes())
    if options.html:
        from ..checker.watching.display import page_html  # matplotlib is slow to load

        name = options.file.name
        save_page(options.html, name, f"<h1>{escape(name)}</h1>{page_html(watched)}")
    if options.json:
        print(json.dumps(watched.as_dict()))
    else:
        say(_text(watched))
    return 1 if watched.mistake else 0


def _text(watched: Watched) -> str:
    trial, at = watched.trial, watched.mistake and watched.mistake.step
    first = max(1, (at or 0) - MOST_SHOWN + 20)
    rows = [
        f"{'>' if n == at else ' '}{n:4}  line {step.line:<3} {watched.moments[n].sentence}"
        for n, step in list(enumerate(watched.steps, 1))[first - 1 :][:MOST_SHOWN]
    ]
    if len(rows) < len(watched.steps):
        rows.append(f"These are {len(rows)} of {len(watched.steps):,} steps; --json has them all.")
    parts = [f"Input:\n{cut(trial.input)}", " ".join(watched.notes), "\n".join(map(cut, rows))]
    parts += [f"Output:\n{cut(trial.outcome.output) or '(nothing)'}", cut(trial.outcome.error)]
    lead = (
        f"Where it goes wrong{f', at step {at}' if at and at <= len(watched.steps) else ''}: "
        * bool(watched.mistake)
    )
    return "\n\n".join(filter(None, [*parts, lead + cut(repr(watched), 600)]))
