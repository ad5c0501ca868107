"""Grids of each kind, for any problem.

They are designed in ranks, 0 for a judge's cheapest value, and `spell` writes them in the judge's
own. Where a design has no legal form, the result is None.
"""

from collections.abc import Sequence
from itertools import product
from math import inf, isqrt
from random import Random
from typing import TypeVar

from ...fast import solve
from ...grid import Cell
from ..given import Given
from ..rules import SIGNS, Numbers
from . import grid_designs as designs
from .grid_designs import Rows
from .grid_limits import GridLimits
from .shape import with_numbers

_T = TypeVar("_T")

MOST_SIDE = 1000  # of a square that we make


class GridMaker:
    """Makes the grids for one problem and one seed."""

    def __init__(self, limits: GridLimits, seed: int) -> None:
        self.limits, self.record, self.sides = limits, limits.record, limits.sides
        self._random = Random(seed)
        self._draw = self._random.random  # the one method that every Python repeats
        self.roles = limits.roles
        self.values, self.has_walls = self.roles.values, self.roles.has_walls
        self.top = top = len(self.values) - 1
        self.ranks = range(top + 1)
        self.growth = limits.growth
        cells = self.record.cells
        self.full = min(self.sides[-1], isqrt(cells[-1]) if cells else MOST_SIDE, MOST_SIDE)
        self._cells = self.record.rules.cells if self.record.rules else "cost"
        self.ordinary: Sequence[int] = self.ranks
        if self.has_walls:  # this usually has a route
            self.ordinary = (0, 0, 0) * top + tuple(self.ranks[1:])
        self.palettes: list[Sequence[int]] = [
            self.ranks,
            (0, 1),
            (0, top),
            self.ranks[:3],
            (0, 0, 0, 1),
            self.ranks[1:],
            (0, 0, 1, top),
            (0, 1, 1, 1),
            self.ranks[-2:],
            (0, 0, 0, 0, top) if top < 10 else self.ranks[:10],
        ]
        if self.has_walls and top > 1:
            self.palettes += [self.ordinary, (0,) * 3 * top + (top,) * top + tuple(self.ranks)] * 3
        # What a winding corridor is made of, and what surrounds it.
        self.corridors: list[tuple[Sequence[int], Sequence[int]]] = [
            ((0,), (top,)),
            ((0,), self.ranks[1:]),
            ((0,) * 5 + (1,), self.ranks[-2:] if top > 1 else (1,)),
            ((0,), (0, top, top, top)),
            ((0,), self.ranks[1:3]),
        ]

    def legal(self, rows: Sequence[Sequence[object]]) -> Given | None:
        """A small k makes a choice of which walls to break. A large one tests shortcuts."""
        around = len(rows) + len(rows[0])
        wishes = [1, 1, 2, 2, 3, around // 3, around - 5, around - 4, around - 3, around**2]
        if not self.record.takes_k:  # the number may be a row, a column or a total too
            wishes += [0, len(rows) - 1, len(rows[0]) - 1, self.pick(range(around))]
        drawn = with_numbers(self.record, Given(grid=rows), self._random, lambda legal: wishes)
        return next(filter(None, map(self.limits.fitted, drawn)), None)

    def spell(self, ranks: Numbers, spots: Sequence[Cell] = ()) -> Given | None:
        """The marks that stand once go to some of the `spots`, or else to the corners."""
        rows = [[self.values[rank] for rank in row] for row in ranks]
        if self.roles.starts_inside:
            spots = self._away_from_the_border(spots, len(rows), len(rows[0]))
        if len(spots) >= len(self.record.once):
            for mark in self.record.once:
                row, col = self.pick(
                    [(r, c) for r, c in spots if rows[r][c] not in self.record.once]
                )
                rows[row][col] = mark
        return self.legal(rows)

    def random(self, height: int, width: int, palette: Sequence[int] = ()) -> Given | None:
        """Drawn again, with ever more cheap cells, until it is legal."""
        spots = list(product(range(height), range(width))) if height * width <= 400 else []
        for share in range(11):
            ranks = self._filled(height, width, palette or self.ranks)
            if share:
                ranks = [[n if self._draw() > share / 10 else 0 for n in row] for row in ranks]
            if given := self.spell(
                self._with_a_source(ranks) if share or not spots else ranks, spots
            ):
                break
        return given

    def winding(
        self, height: int, width: int, road: Sequence[int], rest: Sequence[int]
    ) -> Given | None:
        """A cheap corridor through dear cells. A small one is redrawn until it turns back."""
        for _ in range(20):
            route = designs.corridor(height, width, self.pick)
            if len(route) > height + width - 1 or min(height, width) < 2:
                break
        return self._paved(self._filled(height, width, rest), route, road)

    def zigzag(self, side: int) -> Given | None:
        return self._paved(designs.filled(side, side, self.top), designs.zigzag(side), (0,))

    def snake(self, side: int, turned: bool = False) -> Given | None:
        route = [(c, r) if turned else (r, c) for r, c in designs.snake(side)]
        return self._paved(designs.filled(side, side, self.top), route, (0,))

    def open(self, side: int) -> Given | None:
        """A search must visit nearly all of it."""
        if not self.has_walls:
            return self.random(side, side)
        ranks = self._filled(side, side, (0,) * 19 + (self.top,))
        ranks[0], ranks[-1] = [0] * side, [0] * side
        if self.roles.source is not None:  # and many cells wait at once
            ranks[: side // 3] = designs.filled(
                side // 3, side, self.values.index(self.roles.source)
            )
        return self.spell(ranks)

    def dearest(self, height: int, width: int) -> Given | None:
        """As large a total as we know how to make."""
        rules = self.record.rules
        if self.has_walls and height == width:
            if rules and len(rules.directions) > 4:  # a diagonal move would cut through the stairs
                return self.snake(height)
            if self.roles.starts_inside and height > 2:
                return self.spell(designs.walled_in(height, 0, self.top), [(1, 1)])
            given = self.spell(self._with_a_source(designs.staircases(height, 0, self.top)))
            return given.but(k=1) if given and self.record.takes_k else given
        if self._cells == "height":
            return self.chequered(height, width)
        rank = 0 if self.has_walls else self.top
        if self.roles.dearest is not None:
            rank = self.values.index(self.roles.dearest)
        return self.spell(self._with_a_source(designs.filled(height, width, rank)))

    def chequered(self, height: int, width: int) -> Given | None:
        return self.spell([[(r + c) % 2 * self.top for c in range(width)] for r in range(height)])

    def along_edges(self, side: int, turned: bool = False) -> Given | None:
        """The cheapest route must pass the top right corner, or if `turned` the bottom left."""
        rows = self._with_a_source(_top_and_right(side, *self._ranks_along_edges()))
        return self.spell(designs.transposed(rows) if turned else rows)

    def _ranks_along_edges(self) -> tuple[int, int, int]:
        """A cheap top row and last column will do, unless tiling reorders the costs.

        Then the three ranks are found by trial, on a small grid.
        """

        def needs_the_corner(choice: tuple[int, int, int]) -> bool:
            ranks = _top_and_right(8, *choice)
            costs = self.record.costs([[self.values[n] for n in row] for row in ranks])
            total = solve(costs).cost
            costs[0][-1] += 1
            return solve(costs).cost > total

        choices = product(self.ranks[:10], self.ranks[:10], self.ranks[:-11:-1])
        return next(filter(needs_the_corner, choices if self.growth > 1 else ()), (0, 0, self.top))

    def varied(self) -> Given:
        """A small grid with many different totals and no symmetry, on which much can be seen."""
        record, side = self.record, self.legal_side(5 if self.growth == 1 else 2)
        width = self.legal_side(side + 1 if record.rectangles else side)
        palette = (0, 0, 1) if self.has_walls else (0, 1, 1) if self.top == 1 else self.ranks[1:10]
        drawn = filter(None, (self.random(side, width, palette) for _ in range(40 // self.growth)))
        cases = [given.but(k=1) if record.takes_k else given for given in drawn]
        if not (rules := record.known_rules):
            return cases[0]

        def interest(given: Given) -> tuple[bool, int]:
            best, _ = rules.tables(record.costs_of(given))
            cells = {state[:2] for state in best}
            return record.cheapest(given) < inf, len(cells) + len(set(best.values()))

        return max(cases, key=interest)

    def shape(self, side: int, turn: int) -> tuple[int, int]:
        if not self.record.rectangles or turn % 3 == 2:
            return side, side
        other = self.pick(range(self.sides[0], side + 1))
        return (side, other) if turn % 3 else (other, side)

    def legal_side(self, wish: int) -> int:
        return min(max(wish, self.sides[0]), self.sides[-1])

    def pick(self, options: Sequence[_T]) -> _T:
        return options[int(self._draw() * len(options))]

    def _filled(self, height: int, width: int, palette: Sequence[int]) -> Numbers:
        draw, count = self._draw, len(palette)
        return [[palette[int(draw() * count)] for _ in range(width)] for _ in range(height)]

    def _away_from_the_border(self, spots: Sequence[Cell], height: int, width: int) -> list[Cell]:
        """The middle if there are no spots. A small grid keeps its border now and then."""
        inner = [(r, c) for r, c in spots if 0 < r < height - 1 and 0 < c < width - 1]
        if not inner or (len(inner) < len(spots) < 100 and self._draw() < 0.1):
            return list(spots) or [(height // 2, width // 2)]
        return inner

    def _with_a_source(self, ranks: Numbers) -> Numbers:
        if self.roles.source is not None:
            ranks[0][0] = self.values.index(self.roles.source)
        return ranks

    def _paved(self, ranks: Numbers, route: list[Cell], road: Sequence[int]) -> Given | None:
        """Make `route` cheap. Among arrows, that means pointing along it."""
        for (row, col), (r, c) in zip(route, route[1:] + route[-1:], strict=True):
            arrow = SIGNS.get((r - row, c - col), 1) - 1
            ranks[row][col] = arrow if self._cells == "arrow" else self.pick(road)
        return self.spell(self._with_a_source(ranks), route)


def _top_and_right(side: int, top: int, right: int, rest: int) -> Rows:
    return [[rest if row else top] * (side - 1) + [right] for row in range(side)]
