"""A recorded run of a search: what was popped, what improved, and what was waiting.

A search is any generator of the shape in solvers.py. It may be a reader's own, and broken.
"""

import inspect
from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import heappop
from itertools import islice
from traceback import walk_tb
from types import CodeType, GeneratorType
from typing import Any, NamedTuple

from .grid import Cell, Grid, GridLike, Route, as_ends, as_grid
from .routes import Search

MOST_KEPT = 200_000  # steps; of a longer run, only the counts are kept
MOST_RUN = 15_000_000  # steps; enough for the worst 125x125 grids of digits that we know
WHOLE, FRONT = 16, 8  # a step keeps a short queue whole, and only the front of a longer one

Trail = tuple[Cell, float, "Trail | None"]  # a cell, its cost, and the route that led there


class Step(NamedTuple):
    action: str  # "pop", "push" or "update" (cheaper, but not queued); "start" and "end"
    cell: Cell
    cost: float
    front: tuple[Any, ...]  # the queue's first entries, in the order they would leave it
    line: int  # where the search was paused


@dataclass(eq=False, repr=False)
class Trace:
    grid: Grid
    start: Cell
    goal: Cell
    code: CodeType
    pops_per_cell: list[list[int]]
    steps: list[Step] = field(default_factory=list)  # empty when the run was too long to keep
    route: Route | None = None  # the search's answer, right or wrong
    failure: str | None = None  # why the search did not finish

    @property
    def name(self) -> str:
        return self.code.co_name.removesuffix("_steps")

    @property
    def pops(self) -> int:
        return sum(map(sum, self.pops_per_cell))

    def __repr__(self) -> str:
        outcome = f"cost {self.route.cost}" if self.route else self.failure or "no route"
        return f"<Trace of {self.name}: {self.pops:,} pops, {outcome}>"


def record(search: Search, grid: GridLike, start: Cell = (0, 0), goal: Cell | None = None) -> Trace:
    """Run `search` and keep its steps. If it raises or never ends, see `Trace.failure`."""
    costs = as_grid(grid)
    start, goal = as_ends(costs, start, goal)
    run = search([row[:] for row in costs], start, goal) if callable(search) else None
    if not isinstance(run, GeneratorType):
        raise TypeError("record needs a search that yields its steps, such as dijkstra_steps")
    trace = Trace(costs, start, goal, run.gi_code, [[0] * len(row) for row in costs])
    trace.steps.append(Step("start", start, costs[start[0]][start[1]], (start,), 0))
    try:
        _follow(run, trace)
    except _StoppedError as reason:
        trace.failure = str(reason)
    except Exception as error:
        trace.failure = f"it raised {type(error).__name__}: {error}{_where(error, trace.code)}"
    if trace.steps:
        trace.steps.append(trace.steps[-1]._replace(action="end", line=0))
    return trace


def count_pops(search: Search, grid: GridLike) -> int:
    """The work of a corner-to-corner run. Quicker than `record`, but with no cap on steps."""
    costs = as_grid(grid)
    return sum(step[0] == "pop" for step in search(costs, *as_ends(costs, (0, 0), None)))


class _StoppedError(Exception):
    """We ended the search ourselves."""


def _follow(run: "GeneratorType[Any, None, Any]", trace: Trace) -> None:
    height, width = len(trace.grid), len(trace.grid[0])
    # Relearning BFS can take N^4 steps, but its queue stays far shorter than this.
    most_steps = min(MOST_RUN, 1000 + 4 * (height * width) ** 2)
    most_waiting = 1000 + 20 * height * width
    current: Trail = (trace.start, trace.steps[0].cost, None)
    trails = {trace.start: current}
    waiting = 1
    for count, step in enumerate(run, 1):
        action, cell, cost, queue = _checked(step, height, width)
        if action == "pop":
            trace.pops_per_cell[cell[0]][cell[1]] += 1
            current = trails.get(cell, (cell, cost, None))
        else:
            trails[cell] = cell, cost, current
        waiting += (action == "push") - (action == "pop")
        if count <= MOST_KEPT:
            line = run.gi_frame.f_lineno if run.gi_frame else 0
            trace.steps.append(Step(action, cell, cost, _front(queue), line))
        elif trace.steps:
            trace.steps.clear()
        if count >= most_steps or waiting > most_waiting:
            raise _StoppedError(f"it was still going after {count:,} steps, and may never end")
    if trace.goal in trails:
        trace.route = _route(trails[trace.goal])


def _checked(step: Any, height: int, width: int) -> tuple[str, Cell, float, Iterable[Any]]:
    match step:
        case ("pop" | "push" | "update" as action, (row, col), int() | float() as cost, queue):
            if 0 <= row < height and 0 <= col < width:
                return action, (row, col), cost, queue
            raise _StoppedError(f"it yielded the cell {row, col}, which is outside the grid")
    raise _StoppedError(
        f'it yielded {step!r:.80}, but a step is: "pop" or "push", cell, cost, queue'
    )


def _front(queue: Iterable[Any]) -> tuple[Any, ...]:
    """A list of (cost, cell) or (cost, row, col) is a heap. Anything else is in order."""
    match queue:
        case list([(_, (_, _)) | (_, _, _), *_]):
            heap = queue[: 2**FRONT]  # the first k to leave are in the top k levels
            count = len(heap) if len(heap) <= WHOLE else FRONT
            return tuple(heappop(heap) for _ in range(count))
    entries = tuple(islice(queue, WHOLE + 1))
    return entries if len(entries) <= WHOLE else entries[:FRONT]


def _route(trail: Trail) -> Route:
    cell, cost, before = trail
    path = [cell]
    while before:
        cell, _, before = before
        path.append(cell)
    return Route(cost, path[::-1])


def _where(error: Exception, code: CodeType) -> str:
    """The search's own line, quoted."""
    for frame, line in walk_tb(error.__traceback__):
        if frame.f_code is code:
            try:
                lines, first = inspect.getsourcelines(code)
            except OSError:
                return f", on line {line}"
            return f", at `{lines[line - first].strip()}`"
    return ""
