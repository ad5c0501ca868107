"""A report in a notebook: its words, its picture, and the player."""

from html import escape

from ..views.pictures.cases import case_picture, two_arrivals
from ..views.widgets.view import show
from .limits import LIMITS
from .report import Report
from .watching import Watched, watch_input
from .watching.display import show_player, still

# Only a bar takes the colour, so the text keeps the contrast of the theme.
_BARS = {
    "pass": "#009e73",
    "slow": "#e69f00",
    "incomplete": "#e69f00",
    "not attempted yet": "#999999",
}


def report_html(report: Report) -> str:
    watched = report.shown and report.shown.watched
    return _words(report, watched) + (still(watched).html if watched and _shows(watched) else "")


def show_report(report: Report) -> None:
    shown = report.shown
    watched = shown and shown.watched
    if shown and report.verdict == "pass":
        watched = watch_input(shown.program, shown.problem, None, LIMITS)
    show({"text/plain": report.text(), "text/html": _words(report, watched)})
    if watched and _shows(watched):
        show_player(watched, len(watched.steps) // 3)


def _shows(watched: Watched) -> bool:
    return len(watched.trace.steps) > 2 or bool(watched.trace.steps[-1].line)


def _words(report: Report, watched: Watched | None) -> str:
    parts = [_paragraph(f"{report.verdict}:", report.summary)]
    parts += [_paragraph("Warning.", warning) for warning in report.warnings]
    panels = [_panel(label, text) for label, text in report.blocks]
    if report.input and not report.input_is_large:
        panels.insert(0, _panel("Input", report.input))
    trial, arrivals = report.shown and report.shown.trial, None
    if trial and report.grid and report.verdict != "slow":
        problem, grid = trial.problem, trial.grids[trial.case]
        arrivals = two_arrivals(problem, grid) if report.shown and report.shown.forgets else None
        tables = watched and watched.true and _shows(watched) and not problem.rules
        if not (arrivals or tables):  # which show the same grid and route
            numbers = report.shown and report.shown.program.kind != "function"
            panels.insert(0, _inline(case_picture(problem, grid, bool(numbers)).html))
    parts.append(f"<div>{''.join(panels)}</div>")
    if report.input_is_large:
        box = f'<pre style="max-height:240px;overflow:auto">{escape(report.input)}</pre>'
        parts.append(f"<details><summary>The input, ready to copy</summary>{box}</details>")
    if report.cause:
        parts.append(_paragraph("Likely cause.", report.cause, _link(report.lesson)))
    if arrivals:
        parts.append(arrivals.html)
    if report.mistake:
        parts.append(_paragraph("Where it goes wrong.", report.mistake))
    parts.append(_paragraph("", report.no_player))
    style = f"border-left:4px solid {_BARS.get(report.verdict, '#d55e00')};padding-left:12px"
    # The classes stop MathJax from typesetting dollar signs in what a program printed.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{"".join(parts)}</div>'


def _link(lesson: str) -> str:
    name = f"lesson {int(lesson[:2])}" if lesson[:2].isdigit() else lesson
    return f' See <a href="./{escape(lesson)}.ipynb">{escape(name)}</a>.' if lesson else ""


def _paragraph(lead: str, text: str, html: str = "") -> str:
    return f"<p><strong>{lead}</strong> {escape(text)}{html}</p>" if text else ""


def _panel(label: str, text: str) -> str:
    style = "margin:4px 0;padding:0;white-space:pre-wrap"
    return _inline(f'<strong>{label}</strong><pre style="{style}">{escape(text)}</pre>')


def _inline(html: str) -> str:
    style = "display:inline-block;vertical-align:top;max-width:100%;margin:0 28px 8px 0"
    return f'<div style="{style}">{html}</div>'
