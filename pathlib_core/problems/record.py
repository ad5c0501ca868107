"""All that is known of a judge's problem. docs/problems.md explains each field."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf
from typing import Literal

from ..fast import solve
from ..grid import NoRouteError, Route
from . import formats
from .mistakes import Mistake, usual_mistakes
from .rules import CELL_COSTS, Numbers, Rules, WithK, k_of


def unchanged(numbers: Numbers) -> Numbers:
    return numbers


@dataclass(frozen=True, kw_only=True)
class Problem:
    title: str
    # What is legal.
    sides: range  # heights and widths
    values: range = range(10)  # numbers in a cell
    ends: int | None = None  # the number in both end cells, where the judge fixes it
    square: bool | None = None  # by default, unless the header gives two sizes
    cells: range | None = None  # in a grid, where that has a limit of its own
    repair: Callable[[Numbers], Numbers] = unchanged  # makes a grid meet any other condition
    most_cases: int = 1  # in one input
    puzzle: bool = False  # the real input always has the largest side, and a program may rely on it
    # The format.
    header: Literal["side", "width height", "height width", "none"] = "side"  # above each grid
    separator: str = ""  # between the numbers of a row
    cases: Literal["one", "counted", "until 0"] = "one"
    answer: str = "{cost}"  # a line of output; {case} counts from 1
    function: str = ""  # what the judge calls, if it calls the code: "Solution.minCost"
    takes_k: bool = False  # it also gets a number from 1 to the cells: see `WithK`
    # The answer.
    costs: Callable[[Numbers], Numbers] = unchanged  # the judge's numbers as `rules` take them
    rules: Rules | None = None  # with no rules and no reference, a route pays for each cell
    reference: Callable[[Numbers], float] | None = None  # in place of a search by the rules
    no_route: int | None = None  # the answer if there is no route; None if the judge sends none
    baseline: Callable[[Numbers], object] | None = None  # what `slow` is measured against
    seconds: float = 1  # and the least time that may be called slow
    mistakes: Sequence[Mistake] = ()  # beyond those that follow from the rules
    examples: Sequence[Numbers] = ()  # grids to send in any case, the most telling first

    def __post_init__(self) -> None:
        for holds, rule in (
            (len(self.sides) > 0 and self.sides[0] >= 1, "sides must be a range from 1 or more"),
            (len(self.values) > 1, "values must be a range of two numbers or more"),
            (self.ends is None or self.ends in self.values, "ends must be one of the values"),
            (self.header in formats.HEADERS, f"header must be one of {list(formats.HEADERS)}"),
            (self.cases in formats.CASES, f"cases must be one of {list(formats.CASES)}"),
            (self.cases == "one" or self.header != "none", "several cases need a header"),
            (self.most_cases >= 1, "most_cases must be 1 or more"),
            (self.cases != "one" or self.most_cases == 1, 'most_cases needs cases="counted"'),
            (self.cases == "one" or not self.function, "a function gets one case"),
            (self.function or not self.takes_k, "takes_k needs a function"),
            (
                self.header != "side" or not self.rectangles or self.function,
                "a side needs a square",
            ),
            (formats.is_template(self.answer), "answer must hold {cost}, and perhaps {case}"),
            (all(isinstance(m, Mistake) for m in self.mistakes), "mistakes must be Mistakes"),
        ):
            if not holds:
                raise ValueError(f"problem {self.title!r}: {rule}")

    @property
    def rectangles(self) -> bool:
        """Whether the judge sends grids that are not square."""
        return len(formats.HEADERS[self.header]) == 2 if self.square is None else not self.square

    @property
    def known_rules(self) -> Rules | None:
        """A reference alone gives answers, but tells us nothing about routes."""
        return self.rules or (None if self.reference else CELL_COSTS)

    def known_mistakes(self) -> list[Mistake]:
        return [*self.mistakes, *usual_mistakes(self)]

    def cheapest(self, numbers: Numbers) -> float:
        """The right total, or `inf` if there is no route."""
        grid = self.costs(numbers)
        try:
            if self.reference:
                total = self.reference(grid)
                return inf if total == self.no_route else getattr(total, "cost", total)
            return (self.rules.route if self.rules else solve)(grid).cost
        except NoRouteError:
            return inf

    def run_baseline(self, numbers: Numbers) -> None:
        if self.baseline or self.known_rules is CELL_COSTS:
            (self.baseline or _plain_dijkstra)(self.costs(numbers))
        else:
            self.cheapest(numbers)

    def legal(self, numbers: Numbers, k: int | None = None) -> Numbers | None:
        """A copy as the judge might send it, or None if it would not."""
        grid = self.repair([list(row) for row in numbers])
        cells = len(grid) * len(grid[0])
        if self.cells and cells not in self.cells:
            return None
        if self.ends is not None:
            grid[0][0] = grid[-1][-1] = self.ends
        if self.takes_k:
            grid = WithK(grid, max(1, min(k or k_of(numbers), cells)))
        return grid if self.no_route is not None or self._has_route(grid) else None

    def _has_route(self, numbers: Numbers) -> bool:
        """With no search, where we can tell that nothing is a wall."""
        rules = self.known_rules
        if rules is CELL_COSTS and not any(inf in row for row in self.costs(numbers)):
            return True
        return bool(rules and rules.cells in ("height", "arrow")) or self.cheapest(numbers) < inf

    def input_for(self, grids: list[Numbers]) -> str:
        """The text that the judge would send."""
        return (formats.write_arguments if self.function else formats.write_lines)(self, grids)

    def grids_in(self, data: bytes | str) -> list[Numbers]:
        """The inverse of `input_for`. The limits on sizes, cases and end cells are not enforced."""
        return (formats.read_arguments if self.function else formats.read_lines)(self, data)

    def output_for(
        self, grids: list[Numbers], solver: Callable[[Numbers], Route] | None = None
    ) -> str:
        """The text that the judge would expect."""
        totals = [solver(self.costs(g)).cost if solver else self.cheapest(g) for g in grids]
        return "".join(self.line_for(case, total) + "\n" for case, total in enumerate(totals, 1))

    def line_for(self, case: int, total: float) -> str:
        if total == inf and self.no_route is None:
            raise NoRouteError(
                f"case {case} has no route, but this judge sends only grids with one"
            )
        return self.answer.format(case=case, cost=self.no_route if total == inf else total)


def _plain_dijkstra(grid: Numbers) -> float:
    """As a contestant would write it."""
    height, width = len(grid), len(grid[0])
    best = [[inf] * width for _ in grid]
    best[0][0] = grid[0][0]
    queue = [(grid[0][0], 0, 0)]
    while queue:
        total, row, col = heappop(queue)
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < height and 0 <= c < width and (offer := total + grid[r][c]) < best[r][c]:
                best[r][c] = offer
                heappush(queue, (offer, r, c))
    return best[-1][-1]
