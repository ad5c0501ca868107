"""From whatever the reader hands over to a problem and a program."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..grid import GridError, NoRouteError, as_grid
from ..problems import PROBLEMS, Numbers, Problem, find_problem
from ..problems.rules import WithK
from .blanks import source_has_blank
from .running.building import SUFFIXES, build, language_of
from .running.programs import (
    CheckError,
    Program,
    from_command,
    from_function,
    from_source,
    read_text,
)


def as_problem(problem: str | Problem) -> Problem:
    try:
        return problem if isinstance(problem, Problem) else find_problem(problem)
    except GridError as error:
        raise CheckError(str(error)) from None


def as_program(program: object, problem: Problem, name: str | Problem = "") -> Program:
    """`name` is what a notebook's `%%check` line would call the problem."""
    if isinstance(program, str):
        if re.fullmatch(r"[^\n#()]+\.(py|cpp|java|ipynb)", program.strip()):
            raise CheckError(f"a str is source code; for a file, pass Path({program!r})")
        prepared = _from_text(program, Path())
    elif isinstance(program, Path):
        prepared = _from_file(program, name if isinstance(name, str) else "")
    elif callable(program):
        prepared = from_function(program)
    elif isinstance(program, list | tuple) and all(isinstance(w, str | Path) for w in program):
        prepared = from_command(list(map(str, program)))
    else:
        raise CheckError(
            "the program must be source code, a Path, a function or a list of words, "
            f"not {type(program).__name__}"
        )
    return replace(prepared, call=problem.function)


def _from_text(source: str, folder: Path) -> Program:
    language = language_of(source)
    return build(source, language) if language else from_source(source, folder)


def _from_file(path: Path, problem: str) -> Program:
    suffix = path.suffix.lower()
    if suffix in (".class", ".jar", ".js", ".exe"):
        raise CheckError(f"{path.name} is not source that we can run; give its command to --run")
    text = read_text(path)
    if suffix in SUFFIXES:
        return build(text, SUFFIXES[suffix])
    return _from_text(_cell(path, text, problem) if suffix == ".ipynb" else text, path.parent)


def _cell(path: Path, text: str, problem: str) -> str:
    """The last `%%check` cell for the problem. A lesson's own program is not the reader's."""
    try:
        cells = [c for c in json.loads(text)["cells"] if c["cell_type"] == "code"]
        own = [c for c in cells if "example" not in c.get("metadata", {}).get("tags", ())]
        sources = ["".join(cell["source"]) for cell in own]
    except (ValueError, LookupError, TypeError, AttributeError):
        raise CheckError(f"{path.name} is not a readable notebook") from None
    found = []
    for first, _, rest in (source.lstrip().partition("\n") for source in sources):
        words = first.partition("#")[0].split()
        named = problem in words if problem in PROBLEMS else not PROBLEMS.keys() & words
        if words[:1] == ["%%check"] and named:
            found.append("\n" + rest)
    if not found:
        raise CheckError(f"{path.name} has no cell of its own that begins with %%check {problem}")
    return next((cell for cell in reversed(found) if not source_has_blank(cell)), found[-1])


def as_grids(given: Any, problem: Problem, k: int) -> list[Numbers]:
    """The cases of a grid, a painted grid, or an input as text."""
    try:
        if not isinstance(given, str | bytes):
            rows = as_grid(getattr(given, "grid", given))
            if any(n % 1 != 0 or int(n) not in problem.values for row in rows for n in row):
                low, high = problem.values[0], problem.values[-1]
                raise GridError(
                    f"this problem takes whole numbers from {low} to {high}, and no inf"
                )
            if len(rows) != len(rows[0]) and not problem.rectangles:
                raise GridError(f"this judge sends only squares, not {len(rows)}x{len(rows[0])}")
            given = problem.input_for([WithK([list(map(int, row)) for row in rows], k)])
        grids = problem.grids_in(given)
        problem.output_for(grids)
    except (GridError, NoRouteError) as error:
        raise CheckError(str(error)) from None
    return grids


def unusual(grids: list[Numbers], problem: Problem) -> list[str]:
    legal = all(problem.legal(g) == g and {len(g), len(g[0])} <= set(problem.sides) for g in grids)
    return (
        [] if legal else ["The judge would not send this grid, so a right program may fail on it."]
    )
