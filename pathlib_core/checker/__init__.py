"""Find a small grid on which a program fails. docs/checker.md is the manual.

inputs     legal inputs, by kinds         programs   what can be checked
judging    the check from start to end    runner     one run in a scratch folder
trials     one input, one verdict         processes  the caps on time and memory
outputs    wrong, or only misprinted?     child      the script in the child process
shrinking  a smaller failing input        yardstick  what `slow` is measured against
causes     what the evidence points to    blanks     exercises not yet attempted
report     text and HTML                  progress   the line that shows while it runs
magic      the %%check cell               suspects   solvers with known mistakes
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..problems import PROBLEMS, Numbers, Problem
from .blanks import function_has_blank, source_has_blank
from .inputs import Maker
from .judging import judge
from .progress import progress_line
from .report import Report
from .running.programs import (
    CheckError,
    Program,
    from_command,
    from_file,
    from_function,
    from_source,
)
from .shrinking import shrink

__all__ = ["CheckError", "Report", "check", "shrink", "winding_grid"]


def check(
    problem: str | Problem,
    program: str | Path | Callable[..., Any] | Sequence[str],
    seed: int = 0,
    *,
    speed: bool = True,
) -> Report:
    """Judge `program` on a problem such as "boj4485". Its type says what it is:

    - a `str` is the source of a whole program, and a `Path` is a file that holds one;
    - a function takes a grid of costs, as a list of lists, and returns a cost or a `Route`;
    - a list of words is a command, such as `["java", "Main"]`.

    With `speed=False` only the answers are judged, and the verdict is never `slow`.
    """
    if not isinstance(problem, Problem):
        if problem not in PROBLEMS:
            raise CheckError(f"no problem is called {problem!r}; choose from {', '.join(PROBLEMS)}")
        problem = PROBLEMS[problem]
    prepared = _prepare(program)
    if function_has_blank(program) or (
        prepared.kind == "script" and source_has_blank(prepared.source)
    ):
        advice = "Put your own code in place of each ..., then run the cell again."
        return Report("not attempted yet", advice, seed=seed)
    try:
        with progress_line() as progress:
            return judge(problem, prepared, seed, speed, progress)
    except KeyboardInterrupt:  # raised anew, to spare the reader a page of our frames
        raise KeyboardInterrupt("the check and the program were stopped") from None


def winding_grid(side: int, seed: int = 0) -> Numbers:
    """One of the kinds of grid that `check` sends: a free corridor that wanders through 9s."""
    return Maker(PROBLEMS["mars"], seed).winding(side, side, road=[0], rest=[9])


def _prepare(program: object) -> Program:
    if isinstance(program, str):
        if re.fullmatch(r"[^\n#()]+\.py", program.strip()):
            raise CheckError(f"a str is source code; for a file, pass Path({program!r})")
        return from_source(program)
    if isinstance(program, Path):
        return from_file(program)
    if callable(program):
        return from_function(program)
    if isinstance(program, list | tuple) and all(isinstance(w, str | Path) for w in program):
        return from_command(list(map(str, program)))
    raise CheckError(
        "the program must be source code, a Path, a function or a list of words, "
        f"not {type(program).__name__}"
    )


def load_ipython_extension(shell: Any) -> None:
    """`%load_ext pathlib_core.checker` calls this."""
    from .magic import check_cell

    shell.register_magic_function(check_cell, magic_kind="cell", magic_name="check")
