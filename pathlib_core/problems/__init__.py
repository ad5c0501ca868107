"""One record for each judge: its format, its limits, its rules and its known mistakes."""

import runpy
from pathlib import Path

from ..grid import GridError
from . import cell_costs, other_rules
from .mistakes import Mistake
from .record import Problem
from .rules import Numbers, Rules

__all__ = ["PROBLEMS", "Mistake", "Numbers", "Problem", "Rules", "find_problem"]

PROBLEMS = cell_costs.PROBLEMS | other_rules.PROBLEMS


def find_problem(name: str) -> Problem:
    """One of ours, or the one `Problem` that a Python file defines. The file is run."""
    if name in PROBLEMS:
        return PROBLEMS[name]
    if not name.endswith(".py") or not Path(name).is_file():
        raise GridError(
            f"no problem is called {name!r}; choose from {', '.join(PROBLEMS)}, "
            "or name a .py file that defines a Problem"
        )
    try:
        defined = runpy.run_path(name).values()
    except (Exception, SystemExit) as error:
        raise GridError(f"{name} should define a Problem, but raised {error!r}") from None
    found = [value for value in defined if isinstance(value, Problem)]
    if len(found) != 1:
        raise GridError(f"{name} should define one Problem, but defines {len(found)}")
    return found[0]
