"""What a check found, as text and as HTML."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Literal

from ..problems import Numbers
from ..routes import dijkstra
from .causes import Cause
from .outputs import answers, first_difference
from .running.processes import MEMORY_CAP
from .trials import Examiner, Trial, Verdict

LINES, COLUMNS = 24, 160  # a longer or wider text is folded or cut

# Only a bar takes the colour, so the text keeps the contrast of the theme.
_BARS = {"pass": "#009e73", "slow": "#e69f00", "not attempted yet": "#999999"}


@dataclass(frozen=True, repr=False)
class Report:
    verdict: Verdict | Literal["not attempted yet"]
    summary: str
    input: str = ""  # exactly what the program was given; empty for a pass
    expected: str = ""
    got: str = ""
    error: str = ""  # the learner's lines and the exception
    cause: str = ""  # a likely cause, with the evidence for it
    lesson: str = ""  # the notebook that covers the cause
    grid: Numbers | None = None  # the costs of the case that fails
    tried: dict[str, int] = field(default_factory=dict)  # inputs answered rightly, by kind
    seed: int = 0

    @property
    def input_is_large(self) -> bool:
        lines = self.input.splitlines()
        return len(lines) > LINES or any(len(line) > COLUMNS * 2 for line in lines)

    def text(self, whereabouts: str = "kept in the report's .input") -> str:
        """`whereabouts` says where to find an input that is too large to print."""
        parts = [f"{self.verdict}: {self.summary}"]
        if self.input:
            large = f"Input: too large to show; {whereabouts}."
            parts.append(large if self.input_is_large else f"Input:\n{self.input.rstrip()}")
        parts += [f"{label}:\n{text}" for label, text in self._blocks()]
        if self.cause:
            parts.append(f"Likely cause: {self.cause} See {self.lesson}.ipynb.")
        return "\n\n".join(parts)

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        return self.html

    @property
    def html(self) -> str:
        parts = [f"<p><strong>{self.verdict}</strong>: {escape(self.summary)}</p>"]
        panels = [_panel(label, text) for label, text in self._blocks()]
        if self.input and not self.input_is_large:
            panels.insert(0, _panel("Input", self.input))
        if self.grid:
            panels.insert(0, _inline(_drawing(self.grid)))
        if panels:
            parts.append(f"<div>{''.join(panels)}</div>")
        if self.input_is_large:
            box = f'<pre style="max-height:240px;overflow:auto">{escape(self.input)}</pre>'
            parts.append(f"<details><summary>The input, ready to copy</summary>{box}</details>")
        if self.cause:
            link = f'<a href="{self.lesson}.ipynb">lesson {int(self.lesson[:2])}</a>'
            parts.append(f"<p><strong>Likely cause.</strong> {escape(self.cause)} See {link}.</p>")
        style = f"border-left:4px solid {_BARS.get(self.verdict, '#d55e00')};padding-left:12px"
        # The classes stop MathJax from typesetting dollar signs in what a program printed.
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{"".join(parts)}</div>'

    def _blocks(self) -> list[tuple[str, str]]:
        if self.verdict == "slow" or not self.input:
            return []
        blocks = [("Expected", _cut(self.expected))]
        if self.got.strip() or self.verdict in ("wrong", "format"):
            blocks.append(("Got", _cut(self.got) or "(nothing)"))
        return [*blocks, ("Error", _cut(self.error))] if self.error else blocks


def passed(
    examiner: Examiner, seed: int, tried: Mapping[str, int], notes: list[str], speed: bool
) -> Report:
    side = max((trial.side for trial in examiner.trials if trial.verdict == "pass"), default=0)
    sentences = [
        f"Right on all {sum(tried.values()):,} inputs tried, with sides up to {side}.",
        f"They included {'; '.join(tried)}.",
        *notes,
        *([] if speed else ["Speed was not judged."]),
        "That is good evidence, but not a proof.",
    ]
    return Report("pass", " ".join(sentences), tried=dict(tried), seed=seed)


def failed(
    examiner: Examiner, seed: int, tried: Mapping[str, int], trial: Trial, cause: Cause | None
) -> Report:
    outcome, case = trial.outcome, len(trial.grids) - 1
    if trial.verdict == "wrong":
        right, got = (answers(examiner.problem, text) for text in (trial.expected, outcome.output))
        differing = (n for n, (a, b) in enumerate(zip(right, got, strict=False)) if a[-1] not in b)
        case = next(differing, case)
    # A search that never reaches the goal often prints nothing, so that grid is worth drawing.
    silent = trial.verdict == "format" and not outcome.output.strip()
    subject = _name(trial.grids)
    if outcome.stopped == "memory":
        summary = f"It used more than {MEMORY_CAP // 2**20} MB of memory on {subject}."
    elif outcome.stopped == "output":
        summary = f"It kept printing on {subject}, and was stopped."
    elif outcome.stopped:
        summary = f"It did not finish {subject}, and was stopped."
    elif trial.verdict == "crash":
        summary = f"It stopped with an error on {subject}."
    elif silent:
        summary = f"It printed nothing on {subject}."
    elif trial.verdict == "format":
        difference = first_difference(trial.expected, outcome.output)
        summary = f"The output is not in the judge's form. {difference}"
    else:
        summary = f"Its answer is wrong on {subject}."
    drawn = silent or trial.verdict != "format"
    return Report(
        trial.verdict,
        summary,
        trial.input,
        trial.expected,
        outcome.output[:10_000],
        outcome.error,
        *((cause.text, cause.lesson) if cause else ("", "")),
        grid=examiner.problem.costs(trial.grids[case]) if drawn else None,
        tried=dict(tried),
        seed=seed,
    )


def too_slow(
    examiner: Examiner, seed: int, trial: Trial, factor: float, cause: Cause | None
) -> Report:
    ratio = f"{'more than' if trial.outcome.stopped else 'about'} {int(factor):,} times"
    summary = (
        f"Every answer that it gave was right, but on {_name(trial.grids)} it took {ratio} as "
        "long as a plain heap Dijkstra script."
    )
    return Report(
        "slow",
        summary,
        trial.input,
        trial.expected,
        trial.outcome.output,
        "",
        *((cause.text, cause.lesson) if cause else ("", "")),
        grid=examiner.problem.costs(trial.grids[0]),
        seed=seed,
    )


def _name(grids: list[Numbers]) -> str:
    if len(grids) == 1:
        return f"this {len(grids[0])}x{len(grids[0][0])} grid"
    return f"this input of {len(grids)} cases"


def _cut(text: str) -> str:
    """Short enough to read, and with no control character that a terminal would obey."""
    lines = text.rstrip().split("\n")
    shown = [line[:COLUMNS] + " ..." * (len(line) > COLUMNS) for line in lines[:LINES]]
    text = "\n".join(shown + ["..."] * (len(lines) > LINES))
    return "".join(c if c.isprintable() or c in "\n\t" else repr(c)[1:-1] for c in text)


def _drawing(grid: Numbers) -> str:
    from ..views import heatmap  # only a notebook pays for matplotlib

    route = dijkstra(grid)
    return heatmap(grid, route, f"A cheapest route costs {route.cost}").html


def _panel(label: str, text: str) -> str:
    style = "margin:4px 0;padding:0;white-space:pre-wrap"
    return _inline(f'<strong>{label}</strong><pre style="{style}">{escape(text)}</pre>')


def _inline(html: str) -> str:
    style = "display:inline-block;vertical-align:top;max-width:100%;margin:0 28px 8px 0"
    return f'<div style="{style}">{html}</div>'
