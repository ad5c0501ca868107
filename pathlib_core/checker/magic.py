"""The `%%check` and `%%watch` cell magics."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from IPython.core.error import UsageError
from IPython.core.getipython import get_ipython

from ..examples import digits
from ..problems import Problem
from . import CheckError, Report, Watched, check, watch


class _Parser(ArgumentParser):
    def __init__(self, usage: str) -> None:
        super().__init__(usage=usage.replace("%", "%%"), add_help=False)
        self.add_argument("problem", metavar="PROBLEM")

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}\nusage: {str(self.usage) % ()}")

    @contextmanager
    def options(self, line: str) -> Iterator[Namespace]:
        """PROBLEM may also name a `Problem` in the notebook."""
        options = self.parse_args(line.partition("#")[0].split())
        if isinstance(own := _variable(options.problem), Problem):
            options.problem = own
        try:
            yield options
        except CheckError as error:
            raise UsageError(str(error)) from None


def check_cell(line: str, cell: str) -> Report:
    """Judge the rest of the cell, which is a program as you would submit it."""
    parser = _Parser("%%check PROBLEM [--strict] [--answers-only] [--seed N]")
    parser.add_argument("--strict", action="store_true")
    parser.add_argument("--answers-only", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    with parser.options(line) as options:
        speed, strict = not options.answers_only, options.strict
        # The magic is line 1, and errors should match the cell's line numbers.
        return check(options.problem, "\n" + cell, options.seed, speed=speed, strict=strict)


def watch_cell(line: str, cell: str) -> Watched:
    """Play the rest of the cell. GRID is a variable of the notebook, or digits such as 19/11."""
    parser = _Parser("%%watch PROBLEM [GRID] [--k N]")
    parser.add_argument("grid", nargs="?")
    parser.add_argument("--k", type=int, default=1)
    with parser.options(line) as options:
        grid = name = options.grid
        if name:
            grid = digits(name) if re.fullmatch("[0-9/]+", name) else _variable(name)
            if grid is None:
                parser.error(f"no variable is called {name!r}; run the cell that makes it")
        return watch(options.problem, "\n" + cell, grid, options.k)


def register(shell: Any) -> None:
    for name, function in ("check", check_cell), ("watch", watch_cell):

        def misplaced(line: str, name: str = name) -> NoReturn:
            raise UsageError(
                f"%%{name} must be the very first line of its cell, with two % signs. "
                "Move whatever is above it, comments too, below it."
            )

        shell.register_magic_function(function, "cell", name)
        for spelling in name, f"%{name}":  # below line 1, IPython reads %%check as %(%check)
            shell.register_magic_function(misplaced, "line", spelling)


def _variable(name: str) -> Any:
    shell = get_ipython()
    return shell.user_ns.get(name) if shell else None
