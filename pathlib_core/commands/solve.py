"""Print the cost of a cheapest route, for a judge's input or a grid of your own."""

import argparse
import sys
from pathlib import Path

from ..fast import solve
from ..grid import Cell, GridError, GridLike, Route
from ..problems import PROBLEMS
from ..reading import parse_grid
from ..reading.streams import read_input
from ..routes import METHODS

SOLVERS = {"solve": solve} | {name: method.solver for name, method in METHODS.items()}
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "space": " "}
DECIMAL_MARKS = {"point": ".", "comma": ","}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = [*PROBLEMS, "grid"]
    parser.add_argument("problem", metavar="PROBLEM", choices=names, help=", ".join(names))
    # With nargs="?", Python 3.11 would refuse a FILE that comes after an option.
    file = parser.add_argument("file", metavar="[FILE]", help="default: standard input")
    file.required = False
    parser.add_argument("--solver", choices=SOLVERS, default="solve", help="default: solve")
    parser.add_argument("--path", action="store_true", help="print each route under its cost")
    parser.add_argument("--plot", type=_png, metavar="FILE.png", help="draw the route")

    own = parser.add_argument_group("for the problem `grid` only")
    own.add_argument("--start", type=_cell, metavar="ROW,COL", help="default: 0,0, the top left")
    own.add_argument("--goal", type=_cell, metavar="ROW,COL", help="default: the bottom right")
    either = argparse.BooleanOptionalAction
    own.add_argument("--header", action=either, help="whether the first row names the columns")
    own.add_argument("--index", action=either, help="whether the first column labels the rows")
    own.add_argument("--separator", choices=SEPARATORS, help="what stands between the cells")
    own.add_argument("--decimal", choices=DECIMAL_MARKS, help="the decimal mark")


def run(options: argparse.Namespace) -> int:
    grids, answer = _read(options)
    if options.plot and len(grids) > 1:
        raise GridError(f"--plot draws one grid, but the input has {len(grids)}")
    lines = []
    for case, grid in enumerate(grids, 1):
        route = SOLVERS[options.solver](grid, options.start or (0, 0), options.goal)
        lines.append(answer.format(case=case, cost=_cost(route)))
        if options.path:
            lines.append(" ".join(f"{row},{col}" for row, col in route.path))
        if options.plot:
            _plot(grid, route, options.plot)
    print(*lines, sep="\n")  # only now, so that a failure leaves no partial answer
    return 0


def _read(options: argparse.Namespace) -> tuple[list[GridLike], str]:
    """The grids to solve, and the template for a line of output."""
    if options.problem == "grid":
        grid = parse_grid(
            _input(options.file),
            header=options.header,
            index=options.index,
            separator=SEPARATORS.get(options.separator),
            decimal=DECIMAL_MARKS.get(options.decimal),
        )
        return [grid], "{cost}"
    for name in "start", "goal", "header", "index", "separator", "decimal":
        if getattr(options, name) is not None:
            raise GridError(f"--{name} is for `solve grid`; {options.problem} has its own rules")
    problem = PROBLEMS[options.problem]
    cases = problem.grids_in(_input(options.file))
    return [problem.costs(numbers) for numbers in cases], problem.answer


def _input(file: str | None) -> bytes:
    if file is None or file == "-":
        return read_input(sys.stdin.buffer)
    with open(file, "rb") as stream:
        return read_input(stream)


def _cost(route: Route) -> str:
    """20.0 prints as 20: the answer should not depend on how a file spells its numbers."""
    return str(route.cost).removesuffix(".0")


def _plot(grid: GridLike, route: Route, file: Path) -> None:
    from ..views import heatmap  # matplotlib is slow to load

    file.write_bytes(heatmap(grid, route).png)


def _cell(text: str) -> Cell:
    try:
        row, col = map(int, text.strip("()").split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected ROW,COL, such as 0,2, not {text!r}") from None
    return row, col


def _png(name: str) -> Path:
    if not name.lower().endswith(".png"):
        raise argparse.ArgumentTypeError(f"the picture's name must end in .png, unlike {name!r}")
    return Path(name)
