"""A recorded run of a search: what happened at each step, and why.

A search is any generator of the shape in solvers.py or states.py. It may be a reader's own, and
broken. The views draw and say what a trace holds, and nothing else.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import inf
from operator import add
from traceback import walk_tb
from types import FrameType, GeneratorType
from typing import Any, NamedTuple

from .grid import Cell, Grid, GridLike, Route, as_ends, as_grid, neighbours
from .queues import QueueReader, as_state
from .routes import Search
from .source import body, working_line
from .states import Combine, State, Why

MOST_KEPT = 200_000  # steps; of a longer run, only the counts are kept
MOST_RUN = 15_000_000  # steps; enough for the worst 125x125 grids of digits that we know

Trail = tuple[State, float, "Trail | None"]  # a state, its total, and the route that led there


class Offer(NamedTuple):
    """`combine(base, cost)`, where `base` is the total of `source`."""

    source: State
    base: float
    combine: Combine
    cost: float
    state: State  # to which it was made


class Step(NamedTuple):
    action: str  # "pop", "push" or "update" (a new total, but not queued); "start" and "end"
    cell: Cell
    cost: float  # the cell's total
    memory: tuple[Any, ...] = ()  # the rest of the state
    queue: tuple[Any, ...] = ()  # afterwards, as `QueueReader.look` keeps it
    waiting: int | None = None  # the length of the queue
    line: int = 0  # the line that did the work
    priority: float | None = None
    offer: Offer | None = None  # where the total came from, if that is known
    refused: tuple[Offer, ...] = ()  # on a pop: the offers that changed nothing

    @property
    def state(self) -> State:
        return (*self.cell, *self.memory)


@dataclass(eq=False, repr=False)
class Trace:
    grid: Grid
    start: Cell
    goal: Cell
    name: str
    source: dict[int, str]  # lines by number; empty if the source is not available
    steps: list[Step] = field(default_factory=list)  # empty when the run was too long to keep
    pops_per_cell: list[list[int]] = field(init=False)
    queue: QueueReader = field(default_factory=QueueReader)
    route: Route | None = None  # the search's answer, right or wrong
    states: list[State] = field(default_factory=list)  # along that route
    pushes_set_totals: bool = True  # False where each new total is an "update" of its own
    failure: str | None = None  # why the search did not finish

    def __post_init__(self) -> None:
        self.pops_per_cell = [[0] * len(row) for row in self.grid]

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
    name = getattr(search, "__name__", run.__name__).removesuffix("_steps")
    trace = Trace(costs, start, goal, name, body(run.gi_code))
    trace.steps.append(Step("start", start, costs[start[0]][start[1]]))
    try:
        _follow(run, trace)
    except _StoppedError as reason:
        trace.failure = str(reason)
    except Exception as error:
        lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code is run.gi_code]
        where = f", at `{trace.source[lines[0]].strip()}`" if lines and trace.source else ""
        trace.failure = f"it raised {type(error).__name__}: {error}{where}"
    if trace.steps:
        _work_out_offers(trace)
        trace.steps.append(Step("end", *trace.steps[-1][1:6]))
    return trace


def count_pops(search: Search, grid: GridLike) -> int:
    """The work of a corner-to-corner run. Quicker than `record`, but with no cap on steps."""
    costs = as_grid(grid)
    return sum(step[0] == "pop" for step in search(costs, *as_ends(costs, (0, 0), None)))


class _StoppedError(Exception):
    """We ended the search ourselves."""


def _follow(run: "GeneratorType[Any, None, Any]", trace: Trace) -> None:
    steps, cells = trace.steps, len(trace.grid) * len(trace.grid[0])
    popped: Trail | None = None
    trails: dict[State, Trail] = {}
    count = waiting = last_pop = 0
    for yielded, lines in _with_lines(run, lambda: bool(steps)):
        if lines is None:
            return _take_answer(trace, yielded, trails)
        action, state, cost, queue, why = _checked(yielded, trace.grid)
        offer = Offer(*popped[:2], why.combine, why.cost, state) if why and popped else None
        count += 1
        # Relearning BFS can take N^4 steps, but its queue stays far shorter than this.
        size = max(cells, len(trails))
        if count >= min(MOST_RUN, 1000 + 4 * size**2) or waiting > 1000 + 20 * size:
            raise _StoppedError(f"it was still going after {count:,} steps, and may never end")
        if action == "refuse":
            if steps and offer:
                steps[last_pop] = steps[last_pop]._replace(
                    refused=(*steps[last_pop].refused, offer)
                )
            continue
        if action == "pop":
            trace.pops_per_cell[state[0]][state[1]] += 1
            popped, last_pop = trails.setdefault(state, (state, cost, None)), len(steps)
        else:
            trails[state] = state, cost, popped
        waiting += (action == "push") - (action == "pop")
        if len(steps) > MOST_KEPT:
            steps.clear()
        elif steps:
            kept = trace.queue.look(queue, state if action == "push" else None)
            line, priority = working_line(action, lines, trace.source), why and why.priority
            steps.append(Step(action, state[:2], cost, state[2:], *kept, line, priority, offer))


def _with_lines(
    run: "GeneratorType[Any, None, Any]", wanted: Callable[[], bool]
) -> Iterator[tuple[Any, list[int] | None]]:
    """Each thing yielded, with the lines that ran before it. Last, what was returned, with None."""

    def note(frame: FrameType, event: str, _: Any) -> Any:
        if event == "line":
            lines.append(frame.f_lineno)
        return note if frame.f_code is run.gi_code else None

    while True:
        lines: list[int] = []
        debugger = sys.gettrace()
        sys.settrace(note if wanted() else debugger)
        try:
            yielded = next(run)
        except StopIteration as end:
            returned = end.value
            break
        finally:
            sys.settrace(debugger)
        yield yielded, lines
    yield returned, None


def _checked(step: Any, grid: Grid) -> tuple[str, State, float, Any, Why | None]:
    match step:
        case (
            "pop" | "push" | "update" | "refuse" as action,
            where,
            int() | float() as cost,
            queue,
            *why,
        ):
            if state := as_state(where):
                if not (0 <= state[0] < len(grid) and 0 <= state[1] < len(grid[0])):
                    raise _StoppedError(f"it yielded {state}, which is outside the grid")
                if not why or isinstance(why[0], Why):
                    return action, state, cost, queue, why[0] if why else None
    raise _StoppedError(
        f'it yielded {step!r:.80}, but a step is: "pop" or "push", cell, cost, queue'
    )


def _take_answer(trace: Trace, returned: Any, trails: dict[State, Trail]) -> None:
    """What the search returned, or else the last total that it reported for the goal."""
    arrivals = [trail for state, trail in trails.items() if state[:2] == trace.goal]
    trail = min(arrivals, key=lambda trail: trail[1], default=None)
    cost = trail[1] if trail else inf
    while trail:
        state, _, trail = trail
        trace.states.append(state)
    trace.states.reverse()
    match returned:
        case Route(cost, _) | (int() | float() as cost):
            pass
        case (list([list(), *_]) as best, dict()):
            cost = best[trace.goal[0]][trace.goal[1]]
    trace.route = Route(cost, [state[:2] for state in trace.states]) if cost < inf else None


def _work_out_offers(trace: Trace) -> None:
    """A four-tuple does not say why. We can, if each offer was the total plus the cell's cost."""
    steps, grid = list(trace.steps), trace.grid
    pops = [at for at, step in enumerate(steps) if step.action == "pop"]
    if any(step.offer or step.memory for step in steps):
        return
    for at, end in zip(pops, [*pops[1:], len(steps)], strict=False):
        pop = steps[at]
        offers = {
            (r, c): Offer(pop.cell, pop.cost, add, grid[r][c], (r, c))
            for r, c in neighbours(grid, *pop.cell)
        }
        for after, step in enumerate(steps[at + 1 : end], at + 1):
            offer = offers.pop(step.cell, None)
            if not offer or offer.base + offer.cost != step.cost:
                return
            steps[after] = step._replace(offer=offer)
        if end < len(steps):  # the last pop may have stopped before its offers
            steps[at] = pop._replace(refused=tuple(offers.values()))
    trace.steps[:] = steps
