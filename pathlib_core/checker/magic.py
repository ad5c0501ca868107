"""The `%%check` cell magic."""

from argparse import ArgumentParser
from typing import NoReturn

from IPython.core.error import UsageError

from ..problems import PROBLEMS
from . import check
from .report import Report


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}\n{self.format_usage().strip()}")


def check_cell(line: str, cell: str) -> Report:
    """%%check PROBLEM [--answers-only] [--seed N]

    Judge the rest of the cell as a whole program, which reads the input and prints the answers.
    """
    parser = _Parser(prog="%%check", add_help=False)
    parser.usage = "%%%%check PROBLEM [--answers-only] [--seed N]"
    parser.add_argument("problem", metavar="PROBLEM", choices=PROBLEMS)
    parser.add_argument("--answers-only", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(line.partition("#")[0].split())
    source = "\n" + cell  # the magic is line 1, and errors should match the cell's line numbers
    return check(options.problem, source, options.seed, speed=not options.answers_only)
