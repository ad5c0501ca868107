"""Find a small grid on which a program fails, and the step at which it does.

docs/checker.md is the manual. `judging` runs a check from start to end: it takes its inputs
from `inputs/`, runs the program through `running/`, and finds its first mistake with `watching/`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..problems import PROBLEMS, Numbers, Problem
from .blanks import function_has_blank, source_has_blank
from .inputs.grids import GridMaker
from .inputs.shrinking import shrink
from .judging import judge
from .limits import LIMITS
from .progress import progress_line
from .report import Report
from .running.programs import CheckError, Program
from .sources import as_grids, as_problem, as_program, unusual
from .strictness import judge_allows
from .watching import Watched, watch_input

__all__ = ["CheckError", "Report", "Watched", "check", "shrink", "watch", "winding_grid"]

Code = str | Path | Callable[..., Any] | Sequence[str]


def check(
    problem: str | Problem,
    program: Code,
    seed: int = 0,
    *,
    speed: bool = True,
    strict: bool = False,
) -> Report:
    """Judge `program` on a problem such as "boj4485". Its type says what it is:

    - a `str` is source code as it would be submitted, and a `Path` is a file that holds some;
    - a function takes a grid, as a list of lists, and returns a cost or a `Route`;
    - a list of words is a command, such as `["java", "Main"]`.

    With `speed=False` only the answers are judged, and the verdict is never `slow`. With
    `strict`, the program gets only what the judge would give it.
    """
    record = as_problem(problem)
    prepared = as_program(program, record, problem)
    if _is_blank(program, prepared):
        advice = "Put your own code in place of each ..., then run the cell again."
        advice = (
            "It has no code yet, or still has a ... to fill in."
            if isinstance(program, Path)
            else advice
        )
        return Report("not attempted yet", advice, seed=seed)
    if strict:
        prepared = replace(prepared, allowed=judge_allows(record))
    try:
        with progress_line() as progress:
            return judge(record, prepared, seed, speed, progress)
    except KeyboardInterrupt:  # raised anew, to spare the reader a page of our frames
        raise KeyboardInterrupt("the check and the program were stopped") from None


def watch(problem: str | Problem, program: Code, grid: Any = None, k: int = 1) -> Watched:
    """Play a Python program step by step. `problem` and `program` are as for `check`.

    `grid` is in the judge's numbers: lists, an array, a painted grid, or a whole input as text.
    Without one, it takes a grid on which the program fails, or else a small varied one.
    """
    record = as_problem(problem)
    prepared = as_program(program, record, problem)
    if prepared.kind == "command":
        raise CheckError("only Python programs can be played step by step; use check")
    if _is_blank(program, prepared):
        raise CheckError("there is nothing to watch yet: put your own code in place of each ...")
    if grid is None:
        with progress_line() as progress:
            report = judge(record, prepared, 0, False, progress)
        watched = report.shown and report.shown.watched
        if not watched and (watched := watch_input(prepared, record, None, LIMITS)):
            watched.preface = f"The checker's verdict is {report.verdict}, so here is a small grid."
    else:
        grids = as_grids(grid, record, k)
        if watched := watch_input(prepared, record, grids, LIMITS):
            watched.notes += unusual(grids, record)
    if not watched:
        raise CheckError(
            f"this input is too large to watch; try {LIMITS.watched_cells} cells or fewer"
        )
    return watched


def winding_grid(side: int, seed: int = 0) -> Numbers:
    """One of the kinds of grid that `check` sends: a free corridor that wanders through 9s."""
    return GridMaker(PROBLEMS["mars"], seed).winding(side, side, road=[0], rest=[9])


def _is_blank(program: Code, prepared: Program) -> bool:
    return (
        source_has_blank(prepared.source)
        if prepared.kind == "script"
        else function_has_blank(program)
    )


def load_ipython_extension(shell: Any) -> None:
    """`%load_ext pathlib_core.checker` calls this."""
    from .magic import register

    register(shell)
