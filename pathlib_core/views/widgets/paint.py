"""Paint costs and walls, move the ends, and watch the route and the work follow."""

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from html import escape
from itertools import islice
from math import inf

import numpy as np
from matplotlib.colors import to_hex

from ...grid import Cell, Grid, GridError, GridLike, NoRouteError, Route, as_ends, as_grid
from ...reading import parse_grid
from ...routes import METHODS, Method, Search, cost_to_reach, dijkstra
from ...solvers import relearning_bfs_steps
from ..drawing import style
from ..drawing.grid_image import GridImage
from ..drawing.picture import Picture
from ..drawing.style import COST, as_floats, highest, number
from ..pictures.heatmaps import describe, value_image
from .grid_input import Event, GridInput
from .narration import paragraph, title_of
from .view import View

MOST_CELLS = 125 * 125
MOST_UNDO = 200  # strokes
MOST_COUNTED = 1_000_000  # steps of one search, so that a stroke is answered in about a second
HELP = (
    "Choose a brush, then click or drag. Or Tab to the grid, move with the arrow keys, and type "
    "a brush's or button's first character. Shift with an arrow paints as you move."
)


class Canvas(View):
    """A grid being painted. `grid`, `start`, `goal` and `text` give it as it stands."""

    def __init__(
        self,
        grid: GridLike,
        start: Cell,
        goal: Cell | None,
        costs: list[float],
        beat: int | None,
        searches: Sequence[Search],
    ) -> None:
        self._grid = as_grid(grid)
        if len(self._grid) * len(self._grid[0]) > MOST_CELLS:
            raise GridError(f"this grid is too large to paint; the most is {MOST_CELLS:,} cells")
        self.start, self.goal = as_ends(self._grid, start, goal)
        self._beat, self._brushes = beat, costs
        self._methods = [Method(title_of(s), s, dijkstra) for s in searches] or METHODS.values()
        self._top = highest(as_floats([[*costs, highest(as_floats(self._grid))]])) or 1
        self._original = self.grid, self.start, self.goal
        self._history: deque[tuple[Grid, Cell, Cell]] = deque(maxlen=MOST_UNDO)
        self._stroke = None
        first = self._draw()
        actions = [
            {"id": "undo", "name": "Undo", "key": "u"},
            {"id": "reset", "name": "Reset", "key": "r"},
        ]
        grid_input = GridInput(
            self._image("", None), first, self._handle, self._draw,
            tools=self._tools(), brush=costs.index(max(costs)), actions=actions, help=HELP,
        )  # fmt: skip
        super().__init__(grid_input, first)

    @property
    def grid(self) -> Grid:
        return [row[:] for row in self._grid]

    @property
    def text(self) -> str:
        """Plain rows, unless they could be misread: a first row of 0 1 2 looks like a header."""
        rows = "".join(" ".join(map(str, row)) + "\n" for row in self._grid)
        with suppress(GridError):
            if as_grid(parse_grid(rows)) == self._grid:
                return rows
        return "[" + ",\n ".join(map(str, self._grid)) + "]\n"

    def _tools(self) -> list[dict[str, object]]:
        colours = COST.paint(np.array(self._brushes, float), self._top)
        tools: list[dict[str, object]] = [
            {"id": n, "name": number(cost), "colour": to_hex(colour), "trail": True}
            for n, (cost, colour) in enumerate(zip(self._brushes, colours, strict=True))
        ]
        if self._beat is None:
            tools.append({"id": "wall", "name": "Wall", "colour": style.WALL, "trail": True})
            tools.append({"id": "start", "name": "Start", "colour": style.ROUTE})
            tools.append({"id": "goal", "name": "Goal", "colour": style.ROUTE})
        return tools

    def _handle(self, event: Event) -> None:
        before = self.grid, self.start, self.goal
        if event.get("action") == "undo":
            self._grid, self.start, self.goal = self._history.pop() if self._history else before
            self._stroke = None
            return
        if event.get("action") == "reset":
            grid, self.start, self.goal = self._original
            self._grid = [row[:] for row in grid]
        else:
            self._apply(event["tool"], *event["cell"])
        stroke = event.get("stroke")
        changed = before != (self._grid, self.start, self.goal)
        if changed and (stroke is None or stroke != self._stroke):
            self._history.append(before)
            self._stroke = stroke

    def _apply(self, tool: str | int, row: int, col: int) -> None:
        if tool == "start":
            self.start = row, col
        elif tool == "goal":
            self.goal = row, col
        else:
            self._grid[row][col] = inf if tool == "wall" else self._brushes[int(tool)]

    def _image(self, title: str, route: Route | None) -> GridImage:
        costs = as_floats(self._grid)
        image = value_image(title, costs, COST, costs, route)
        return replace(image, top=self._top, key=(COST, self._top), ends=(self.start, self.goal))

    def _draw(self) -> Picture:
        try:
            route = dijkstra(self._grid, self.start, self.goal)
        except NoRouteError as error:
            image = self._image("There is no route", None)
            lines = [("No route:", f"{error}. {self._advice()}")]
        else:
            image = self._image(f"The cheapest route costs {number(route.cost)}", route)
            lines = self._work()
        words = "".join(paragraph(text, lead) for lead, text in lines)
        words += f"<details><summary>As text</summary><pre>{escape(self.text)}</pre></details>"
        alt = " ".join([describe(image), *map(" ".join, lines)])
        return Picture.from_pixels(image.pixels(), alt, beside=words)

    def _advice(self) -> str:
        if inf in (self._grid[row][col] for row, col in (self.start, self.goal)):
            return "Paint a cost there, or move it."
        reached = sum(cost != inf for row in cost_to_reach(self._grid, self.start) for cost in row)
        return f"A search runs out after {style.plural(reached, 'cell')}. Paint a gap in the wall."

    def _work(self) -> list[tuple[str, str]]:
        lines, counts = [], {}
        for method in self._methods:
            with suppress(GridError):
                method.require(self._grid)
                steps = method.search(self._grid, self.start, self.goal)
                pops = sum(step[0] == "pop" for step in islice(steps, MOST_COUNTED))
                over, counts[method.search] = "over " if next(steps, None) else "", pops
                lines.append((f"{method.title}:", f"{over}{style.plural(pops, 'pop')}."))
        if self._beat is not None:
            gap = self._beat + 1 - counts.get(relearning_bfs_steps, 0)
            verdict = f"{gap:,} more to go." if gap > 0 else "You did it!"
            lines.append((f"To beat: {self._beat:,}.", verdict))
        return lines


def paint(
    grid: GridLike,
    start: Cell = (0, 0),
    goal: Cell | None = None,
    costs: Iterable[float] = range(10),
    beat: int | None = None,
    searches: Sequence[Search] = (),
) -> Canvas:
    """A copy of `grid` to paint, with a brush for each of `costs`.

    `beat` sets a challenge: make relearning BFS pop more often than that, with no walls and
    without moving the ends. `searches` are those whose pops are counted, if not our three.
    """
    brushes = list(costs)
    if not brushes:
        raise ValueError("paint needs at least one cost to paint with")
    return Canvas(grid, start, goal, as_grid([brushes])[0], beat, searches)
