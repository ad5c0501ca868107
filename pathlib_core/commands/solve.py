"""Print the cost of a cheapest route, for a judge's input or a grid of your own."""

import argparse
import sys
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path

from ..fast import solve
from ..grid import Cell, GridError, GridLike, NoRouteError, Route
from ..problems import find_problem
from ..problems.rules import CELL_COSTS
from ..reading.arrays import Map, Reading
from ..reading.grids import parse, read_input
from ..reading.options import Options
from ..reading.text import all_lines
from ..routes import METHODS
from . import add_problem

SOLVERS = {"solve": solve} | {name: method.solver for name, method in METHODS.items()}
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "space": " "}
DECIMAL_MARKS = {"point": ".", "comma": ","}
FOR_GRID = "start goal diagonal legend wall threshold header index separator decimal"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_problem(parser, "grid")
    # With nargs="?", Python 3.11 would refuse a FILE that comes after an option.
    file = parser.add_argument("file", metavar="[FILE]", help="default: standard input")
    file.required = False
    parser.add_argument("--solver", choices=SOLVERS, default="solve", help="default: solve")
    parser.add_argument("--path", action="store_true", help="print each route under its cost")
    parser.add_argument("--plot", type=_png, metavar="FILE.png", help="draw the route")

    own = parser.add_argument_group("for the problem `grid` only")
    own.add_argument("--start", type=_cell, metavar="ROW,COL", help="default: S, or the top left")
    own.add_argument("--goal", type=_cell, metavar="ROW,COL", help="default: G, E or bottom right")
    own.add_argument("--diagonal", action="store_const", const=True, help="allow eight moves")
    own.add_argument("--legend", metavar='".=1,~=3,#=inf"', help="what each mark or number costs")
    own.add_argument("--wall", type=float, metavar="NUMBER", help="a number that means a wall")
    own.add_argument("--threshold", type=float, metavar="LEVEL", help="darker pixels are walls")
    either = argparse.BooleanOptionalAction
    own.add_argument("--header", action=either, help="whether the first row names the columns")
    own.add_argument("--index", action=either, help="whether the first column labels the rows")
    own.add_argument("--separator", choices=SEPARATORS, help="what stands between the cells")
    own.add_argument("--decimal", choices=DECIMAL_MARKS, help="the decimal mark")


def run(options: argparse.Namespace) -> int:
    return _run_grid(options) if options.problem == "grid" else _run_problem(options)


def _run_problem(options: argparse.Namespace) -> int:
    problem = find_problem(options.problem)
    rules = problem.known_rules
    for name in FOR_GRID.split():
        if getattr(options, name) is not None:
            raise GridError(f"--{name} is for `solve grid`; {options.problem} has its own rules")
    if options.solver != "solve" and rules is not CELL_COSTS:
        raise GridError(f"{options.solver} pays for cells; {options.problem} has its own rules")
    if options.path and not rules:
        raise GridError(f"--path needs rules, and {options.problem} has only a reference")
    cases, lines = problem.grids_in(_input(options.file)), []
    if options.plot and len(cases) > 1:
        raise GridError(f"--plot draws one grid, but the input has {len(cases)}")
    for case, numbers in enumerate(cases, 1):
        grid, route = problem.costs(numbers), Route(inf, [])
        with suppress(NoRouteError):
            if rules is CELL_COSTS:
                route = SOLVERS[options.solver](grid)
            else:
                route = (
                    rules.route(grid)
                    if rules and options.path
                    else Route(problem.cheapest(numbers), [])
                )
        lines.append(problem.line_for(case, route.cost))
        if options.path:
            lines.append(" ".join(f"{state[0]},{state[1]}" for state in route.path))
        if options.plot and rules is CELL_COSTS and route.path:
            _plot(grid, route, options.plot)
        elif options.plot:
            from ..views.pictures.cases import case_picture

            case_picture(problem, numbers).save(options.plot)
    print(*lines, sep="\n")  # only now, so that a failure leaves no partial answer
    return 0


def _run_grid(options: argparse.Namespace) -> int:
    if options.diagonal and options.solver != "solve":
        raise GridError(f"{options.solver} has four moves; for --diagonal, leave out --solver")
    solver = partial(solve, diagonal=True) if options.diagonal else SOLVERS[options.solver]
    grid, start, goal = _read_map(options)
    try:
        route = solver(grid, start, goal)
    except NoRouteError:
        if options.plot:  # the picture shows why
            from ..views import heatmap

            goal = goal or (grid.shape[0] - 1, grid.shape[1] - 1)
            heatmap(grid, ends=[start, goal]).save(options.plot)
        raise
    if options.plot:
        _plot(grid, route, options.plot)
    print(_cost(route))
    if options.path:
        print(*(f"{row},{col}" for row, col in route.path))
    return 0


def _read_map(options: argparse.Namespace) -> Map:
    data = _input(options.file)
    told = Options(
        legend=options.legend,
        wall=options.wall,
        threshold=options.threshold,
        header=options.header,
        index=options.index,
        separator=SEPARATORS.get(options.separator),
        decimal=DECIMAL_MARKS.get(options.decimal),
    )
    found = parse(data, told)
    if dropped := _dropped(data, found):
        print("note: dropped", ", ".join(dropped), file=sys.stderr)
    return found.as_map(options.start, options.goal)


def _dropped(data: bytes, found: Reading) -> list[str]:
    """What a table or a drawing held besides cells, so that a wrong guess does not go unseen."""
    kept = {line.number for line in found.rows}
    lines = [x for x in all_lines(data) if x.text.strip() and x.number not in kept] if kept else []
    parts = [f"line {line.number} ({line.text.strip()[:30]!r})" for line in lines[:5]]
    if len(lines) > 5:
        parts.append(f"{len(lines) - 5} more")
    return parts + [f"column {n + 1} (labels)" for n in range(found.labels)]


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

    heatmap(grid, route).save(file)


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
