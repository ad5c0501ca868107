"""What a check found. display.py shows it in a notebook."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple, Self

from ..problems import Numbers, Problem
from .running.programs import Program
from .trials import Trial, Verdict
from .watching import Watched

LINES, COLUMNS = 24, 160  # a longer or wider text is folded or cut


class Shown(NamedTuple):
    """What a notebook needs for the pictures and the player. It is no part of the JSON."""

    program: Program
    problem: Problem
    trial: Trial | None = None
    watched: Watched | None = None
    forgets: bool = False  # as in `Cause`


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
    warnings: list[str] = field(default_factory=list)  # what ran here, but would not at the judge
    mistake: str = ""  # the step at which the program goes wrong

    @property
    def shown(self) -> Shown | None:
        return vars(self).get("_shown")

    def showing(self, shown: Shown) -> Self:
        vars(self)["_shown"] = shown
        return self

    def __getstate__(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def input_is_large(self) -> bool:
        lines = self.input.splitlines()
        return len(lines) > LINES or any(len(line) > COLUMNS * 2 for line in lines)

    @property
    def blocks(self) -> list[tuple[str, str]]:
        if self.verdict == "slow" or not self.input:
            return []
        blocks = [("Expected", cut(self.expected))]
        if self.got.strip() or self.verdict in ("wrong", "format"):
            blocks.append(("Got", cut(self.got) or "(nothing)"))
        return [*blocks, ("Error", cut(self.error))] if self.error else blocks

    @property
    def no_player(self) -> str:
        """Why a failure comes with no player, if that is for the program's language."""
        command = self.blocks and self.shown and self.shown.program.kind == "command"
        return "Only Python programs can be played step by step." if command else ""

    def text(self, whereabouts: str = "kept in the report's .input") -> str:
        """`whereabouts` says where to find an input that is too large to print."""
        parts = [f"{self.verdict}: {self.summary}"]
        parts += [f"Warning: {cut(warning)}" for warning in self.warnings]
        if self.input:
            large = f"Input: too large to show; {whereabouts}."
            parts.append(large if self.input_is_large else f"Input:\n{self.input.rstrip()}")
        parts += [f"{label}:\n{text}" for label, text in self.blocks]
        if self.mistake:
            parts.append(f"Where it goes wrong: {cut(self.mistake, 600)}")
        if self.cause:
            parts.append(
                f"Likely cause: {self.cause}" + f" See {self.lesson}.ipynb." * bool(self.lesson)
            )
        return "\n\n".join(filter(None, [*parts, self.no_player]))

    def __repr__(self) -> str:
        return self.text()

    @property
    def html(self) -> str:
        """With a still in place of the player."""
        from .display import report_html  # only a notebook pays for matplotlib

        return report_html(self)

    def _repr_html_(self) -> str:
        return self.html

    def _ipython_display_(self) -> None:
        from .display import show_report

        show_report(self)


def cut(text: str, columns: int = COLUMNS) -> str:
    """Short enough to read, and with no control character that a terminal would obey."""
    lines = text.rstrip().split("\n")
    shown = [line[:columns] + " ..." * (len(line) > columns) for line in lines[:LINES]]
    text = "\n".join(shown + ["..."] * (len(lines) > LINES))
    return "".join(c if c.isprintable() or c in "\n\t" else repr(c)[1:-1] for c in text)
