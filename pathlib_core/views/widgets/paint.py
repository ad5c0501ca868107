"""Paint costs and walls, move the ends, and watch the route and the work follow."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from html import escape
from itertools import islice
from math import inf

import numpy as np
from matplotlib.colors import to_hex

from ...grid import Cell, Grid, GridError, GridLike, NoRouteError, Route, as_ends, as_grid
from ...routes import Search, cost_to_reach, dijkstra, require_zero_one
from ...solvers import dijkstra_steps, relearning_bfs_steps, zero_one_bfs_steps
from ..drawing import style
from ..drawing.grid_image import GridImage
from ..drawing.picture import Picture
from ..drawing.style import COST, as_floats, highest, number
from ..pictures.heatmaps import describe, value_image
from .grid_input import Event, GridInput
from .narration import paragraph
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
        self, grid: GridLike, start: Cell, goal: Cell | None, costs: list[float], beat: int | None
    ) -> None:
        self._grid = as_grid(grid)
        if len(self._grid) * len(self._grid[0]) > MOST_CELLS:
            raise GridError(f"this grid is too large to paint; the most is {MOST_CELLS:,} cells")
        self.start, self.goal = as_ends(self._grid, start, goal)
        self._beat, self._brushes = beat, {number(cost): cost for cost in costs}
        self._top = highest(as_floats([[*costs, highest(as_floats(self._grid))]])) or 1
        self._original = self.grid, self.start, self.goal
        self._history: deque[tuple[Grid, Cell, Cell]] = deque(maxlen=MOST_UNDO)
        self._stroke = None
        first = self._draw()
        actions = [{"name": "Undo", "key": "u"}, {"name": "Reset", "key": "r"}]
        grid_input = GridInput(
            self._image("", None), first, self._handle, self._draw,
            tools=self._tools(), brush=number(max(costs)), actions=actions, help=HELP,
        )  # fmt: skip
        super().__init__(grid_input, first)

    @property
    def grid(self) -> Grid:
        return [row[:] for row in self._grid]

    @property
    def text(self) -> str:
        return "".join(" ".join(map(str, row)) + "\n" for row in self._grid)

    def _tools(self) -> list[dict[str, object]]:
        colours = COST.paint(np.array(list(self._brushes.values()), float), self._top)
        tools: list[dict[str, object]] = [
            {"name": name, "colour": to_hex(colour), "trail": True}
            for name, colour in zip(self._brushes, colours, strict=True)
        ]
        if self._beat is None:
            tools.append({"name": "Wall", "colour": style.WALL, "trail": True})
            tools += [{"name": name, "colour": style.ROUTE} for name in ("Start", "Goal")]
        return tools

    def _handle(self, event: Event) -> None:
        before = self.grid, self.start, self.goal
        if event.get("action") == "Undo":
            self._grid, self.start, self.goal = self._history.pop() if self._history else before
            self._stroke = None
            return
        if event.get("action") == "Reset":
            grid, self.start, self.goal = self._original
            self._grid = [row[:] for row in grid]
        else:
            self._apply(event["tool"], *event["cell"])
        stroke = event.get("stroke")
        changed = before != (self._grid, self.start, self.goal)
        if changed and (stroke is None or stroke != self._stroke):
            self._history.append(before)
            self._stroke = stroke

    def _apply(self, tool: str, row: int, col: int) -> None:
        if tool == "Start":
            self.start = row, col
        elif tool == "Goal":
            self.goal = row, col
        else:
            self._grid[row][col] = inf if tool == "Wall" else self._brushes[tool]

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
        pops, said = self._count(relearning_bfs_steps)
        lines = [("Relearning BFS:", said), ("Dijkstra:", self._count(dijkstra_steps)[1])]
        if self._beat is not None:
            gap = f"{self._beat + 1 - pops:,} more to go."
            return [
                *lines,
                (f"To beat: {self._beat:,}.", "You did it!" if pops > self._beat else gap),
            ]
        try:
            require_zero_one(self._grid)
        except GridError:
            return [*lines, ("0-1 BFS:", "only for costs of 0 and 1.")]
        return [*lines, ("0-1 BFS:", self._count(zero_one_bfs_steps)[1])]

    def _count(self, search: Search) -> tuple[int, str]:
        steps = search(self._grid, self.start, self.goal)
        pops = sum(step[0] == "pop" for step in islice(steps, MOST_COUNTED))
        return pops, f"{'over ' if next(steps, None) else ''}{style.plural(pops, 'pop')}."


def paint(
    grid: GridLike,
    start: Cell = (0, 0),
    goal: Cell | None = None,
    costs: Iterable[float] = range(10),
    beat: int | None = None,
) -> Canvas:
    """A copy of `grid` to paint, with a brush for each of `costs`.

    `beat` sets a challenge: make relearning BFS pop more often than that, with no walls and
    without moving the ends.
    """
    brushes = list(costs)
    if not brushes:
        raise ValueError("paint needs at least one cost to paint with")
    return Canvas(grid, start, goal, as_grid([brushes])[0], beat)
