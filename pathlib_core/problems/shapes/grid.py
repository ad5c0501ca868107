"""The shape of a grid of numbers or marks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import inf
from typing import Any

from ...examples import diagonal_ramp, ramp
from ...grid import EIGHT, FOUR
from ..given import Given, IllegalError
from ..mistakes import Change
from ..networks.grids import across, maze, spreading
from ..networks.network import Network
from ..record import Record, unchanged
from ..rules import CELL_COSTS, CLEAR, CLIMB, EFFORT, WATER, flipped, free_start
from ..sketches import MarksSketch, RouteSketch, Sketch, answers
from ..totals import cells_holding
from . import grid_changes, grid_examples, grid_inputs, grid_shrinking
from .grid_inputs import LARGE_SIDE, SMALL_SIDE
from .grid_limits import GridLimits
from .grid_maker import MOST_SIDE, GridMaker
from .grid_roles import FEW
from .shape import NO_ROUTE, Ask, Design, Fails, Made, Shape

FEWEST_ANSWERS = 5  # that differ, to recognise a problem. Fewer could agree by chance
OPEN_SIDE, RAMP_SIDE = 6, 12  # large enough for wasted work to show, and small enough to record


class GridShape(Shape):
    def __init__(self, record: Record, ask: Ask) -> None:
        super().__init__(record, ask)
        self.limits = GridLimits(record, ask)
        self.small_side = max(SMALL_SIDE, min(self.limits.sides[0], 2 * SMALL_SIDE))

    def maker(self, seed: int) -> GridMaker:
        return GridMaker(self.limits, seed)

    def designed(self, seed: int) -> Iterator[Made]:
        return grid_inputs.designed(self.maker(seed))

    def random(self, seed: int) -> Iterator[Made]:
        return grid_inputs.small(self.maker(seed), self.small_side)

    def large(self, seed: int) -> list[Design]:
        return list(grid_inputs.large(self.maker(seed)))

    def middling(self, seed: int) -> Iterator[Made]:
        return grid_inputs.middling(self.maker(seed))

    def sample(self) -> Given:
        maker = self.maker(0)
        if self.record.is_route or not self.record.network:
            return maker.varied()

        def interest(given: Given) -> int:
            totals = self.record.call("network", given).totals
            return len(totals) + 3 * len(set(totals.values()))

        side, palette = maker.legal_side(5), (0,) * 8 + (1, maker.top, maker.top)
        drawn = (maker.random(side, side + self.record.rectangles, palette) for _ in range(40))
        return max(filter(None, drawn), key=interest)

    def case_from(self, words: dict[str, Any]) -> Given:
        rows = words["grid"]
        others = {word: words[word] for word in self.record.ranges}
        given = Given(grid=list(map("".join, rows)) if self.record.has_marks else rows, **others)
        for word in "height", "width":
            if words.get(word, size := getattr(given, word)) != size:
                raise IllegalError(word, f"{word} is {words[word]!r:.40}, but the grid's is {size}")
        for word, number in others.items():
            if type(number) is not int or (self.record.takes_k and number < 0):
                raise IllegalError(word, f"{word} must be a whole number, not {number!r:.40}")
        return given

    def require_legal(self, given: Given) -> None:
        self.limits.require(given)
        super().require_legal(given)

    def fitted(self, given: Given) -> Given | None:
        return self.limits.fitted(given)

    def size(self, given: Given) -> int:
        return max(len(given.grid), len(given.grid[0]))

    def is_small(self, given: Given) -> bool:
        return self.size(given) <= self.small_side

    def is_full_size(self, given: Given) -> bool:
        return self.size(given) >= min(self.maker(0).full // self.limits.growth, LARGE_SIDE)

    def work(self, given: Given) -> int:
        return len(given.grid) * len(given.grid[0]) * self.limits.growth**2

    def name(self, given: Given) -> str:
        return f"{given.height}x{given.width} grid"

    def reach(self, cases: list[Given]) -> str:
        return f"with sides up to {max(map(self.size, cases)):,}"

    def assumptions(self) -> list[str]:
        return self._about_size() + self._about_walls()

    def _about_size(self) -> list[str]:
        side, cells = self.limits.sides[-1], self.record.cells
        if min(side**2, cells[-1] if cells else inf) <= MOST_SIDE**2:
            return []
        return [f"The problem allows larger grids than we make: we stop at {MOST_SIDE**2:,} cells."]

    def _about_walls(self) -> list[str]:
        record, roles = self.record, self.limits.roles
        if record.is_route or record.solution or record.no_route is not None or not roles.has_walls:
            return []
        return [
            f"We took {roles.values[-1]} for a wall, and sent only grids with a way through. To "
            "get the others too, set no_route in the record."
        ]

    def shrink(self, given: Given, fails: Fails) -> Iterator[Given]:
        return grid_shrinking.shrink(self.limits, given, fails)

    def more_telling(self, given: Given, fails: Fails) -> Iterator[Given]:
        return grid_examples.more_telling(self.maker(1), given, fails)

    def features(self, given: Given) -> Iterator[str]:
        height, width = given.height, given.width
        facts = {
            "a grid of one cell": height == width == 1,
            "a grid that is not square": height != width,
            "a grid that is wider than it is high": height < width,
            "a grid that is higher than it is wide": height > width,
            "a grid of one row or one column": min(height, width) == 1,
            "k above 1": getattr(given, "k", 0) > 1,
        }
        facts |= self._route_facts(given) if self.record.is_route else self._value_facts(given)
        return (feature for feature, holds in facts.items() if holds)

    def _route_facts(self, given: Given) -> dict[str, bool]:
        record, rules = self.record, self.record.known_rules
        grid, total = record.costs_of(given), record.cheapest(given)
        facts = {NO_ROUTE: total == inf}
        if rules and rules.cells == "wall":
            facts["no wall"] = not any(map(any, grid))
            facts["a wall on the start"] = grid[0][0] != 0
            facts["a wall on the goal"] = grid[-1][-1] != 0
        elif rules and rules.cells == "cost":
            facts["a cell of cost 0"] = any(0 in row for row in grid)
            facts["a start that is not free"] = given.grid[0][0] != 0 and record.ends is None
        if rules:
            onwards = replace(rules, directions=[m for m in rules.directions if min(m) >= 0])
            facts["a cheapest route that must move up or left"] = onwards.route(grid).cost > total
        return facts

    def _value_facts(self, given: Given) -> dict[str, bool]:
        roles, cells = self.limits.roles, [value for row in given.grid for value in row]
        facts = {NO_ROUTE: roles.has_walls and not self.limits.is_connected(given)}
        for value in roles.values if len(roles.values) <= FEW else ():
            facts[f"no {value} in the grid"] = value not in cells
            facts[f"a {value} in the grid"] = value in cells
            facts[f"more than one {value} in the grid"] = cells.count(value) > 1
        return facts

    def changes(self) -> Iterator[Change]:
        yield from grid_changes.changes(self.limits)
        yield from super().changes()

    def without_free_moves(self, given: Given) -> Given | None:
        free, dearer = self.limits.roles.values[:2]
        if self.record.known_rules is not CELL_COSTS or self.record.costs([[free] * 2] * 2)[0][1]:
            return None
        rows = [[dearer if value == free else value for value in row] for row in given.grid]
        return self.limits.fitted(given.but(grid=rows)) if rows != given.grid else None

    def recognised(self, cases: list[Given]) -> dict[str, Any]:
        """Rules that give the oracle's answers, from among the usual ones."""
        record = self.record
        if record.has_marks or record.once or record.values[0] < 0 or record.numbers:
            return {}
        known = [(given, answer) for given in cases if (answer := self.ask(given)) is not None]
        is_varied = len({answer for _, answer in known}) >= FEWEST_ANSWERS

        def fits(fields: dict[str, Any]) -> bool:
            other = Record(title="", sides=record.sides, no_route=record.no_route, **fields)
            totals = ((other.cheapest(given), answer) for given, answer in known)
            return all(answer == str(record.no_route if t == inf else t) for t, answer in totals)

        own = [{"rules": record.rules, "costs": record.costs}] if record.rules else []
        found = next(filter(fits, [*own, *(_usual_rules(record) if is_varied else ())]), None)
        return {"solution": None, "reference": None, **(found or {"rules": None})}

    def network(self, given: Given) -> Network | None:
        record, roles = self.record, self.limits.roles
        if record.is_route:
            rules = record.known_rules
            return across(record.costs_of(given), rules or CELL_COSTS, rules is not None)
        if known := super().network(given):
            return known
        wall = roles.values[-1] if roles.has_walls else None
        marks = {str(mark): c for mark in record.once for c in cells_holding(given.grid, mark)}
        if marks:
            return maze(given, wall, marks, None)
        return spreading(given, wall, cells_holding(given.grid, roles.source) or [(0, 0)], None)

    def wasteful(self, kind: str, point: str) -> Iterator[Given]:
        maker = self.maker(0)
        side = maker.legal_side(max(2, OPEN_SIDE // maker.growth))
        ranks, roles = [[0] * side for _ in range(side)], self.limits.roles
        if roles.source is not None:
            ranks[0][0] = roles.values.index(roles.source)
        grids = [maker.spell(ranks)]
        side = maker.legal_side(max(2, RAMP_SIDE // maker.growth))
        if self.record.known_rules is CELL_COSTS:
            grids += [maker.spell(make(side, maker.top)) for make in (diagonal_ramp, ramp)]
        return filter(None, grids)

    def sketch(self, given: Given, right: str, got: str) -> Sketch | None:
        record, roles = self.record, self.limits.roles
        if record.is_route:
            numbers = record.grid_of(given)
            return RouteSketch(
                record.known_rules, record.costs(numbers), numbers, record.cheapest(given)
            )
        wall = roles.values[-1] if roles.has_walls else None
        return MarksSketch(answers(right, got) or "The input", given.grid, wall, record.once)


def _usual_rules(record: Record) -> Iterator[dict[str, Any]]:
    yield {"rules": CELL_COSTS, "costs": free_start}
    for rules in CELL_COSTS, CLIMB, EFFORT, WATER:
        yield {"rules": rules, "costs": unchanged}
    if list(record.values[:3]) == [0, 1]:
        yield {"rules": CELL_COSTS, "costs": flipped}
        moves_only = replace(CLEAR, start=lambda grid: inf if grid[0][0] else 0)
        for rules, directions, costs in product(
            (CLEAR, moves_only), (FOUR, EIGHT), (unchanged, flipped)
        ):
            yield {"rules": replace(rules, directions=directions), "costs": costs}
