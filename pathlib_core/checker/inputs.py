"""Legal inputs, by kinds. Uniform random grids miss whole families of bugs; each kind here
exposes one.

Grids are designed in ranks, 0 for a judge's cheapest number, and `Maker.legal` spells them in
the judge's numbers. So the kinds serve any `Problem`.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeVar

from ..examples import diagonal_ramp, ramp, snake
from ..fast import solve
from ..grid import Cell
from ..problems import Numbers, Problem

SMALL = 10  # the longest side of a small grid
ENOUGH = 8  # small inputs of one side that hold every kind; the rest are spare

_T = TypeVar("_T")


@dataclass(frozen=True)
class Input:
    kind: str  # in words that finish "It was tried on ..."
    grids: list[Numbers]
    for_speed: bool = False  # it tests nothing else
    spare: bool = False  # more of a kind already sent, for a program that is quick to run


def cheapest_first(problem: Problem) -> range:
    low, high = ([[value] * 2] * 2 for value in (problem.values[0], problem.values[-1]))
    # One cell is compared, since a rule such as tiling can reorder the totals.
    rising = problem.costs(low)[0][1] <= problem.costs(high)[0][1]
    return problem.values if rising else problem.values[::-1]


def with_ends(problem: Problem, grid: Numbers) -> Numbers:
    """A copy, with the end cells that the judge promises."""
    grid = [list(row) for row in grid]
    if problem.ends is not None:
        grid[0][0] = grid[-1][-1] = problem.ends
    return grid


class Maker:
    """Makes the inputs for one problem and one seed."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self.values = problem, cheapest_first(problem)
        self._draw = random.Random(seed).random  # the one method that every Python repeats
        self.top = top = len(self.values) - 1
        self.ranks = range(top + 1)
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
        ]
        # What a winding corridor is made of, and what surrounds it.
        self.corridors: list[tuple[Sequence[int], Sequence[int]]] = [
            ((0,), (top,)),
            ((0,), self.ranks[1:]),
            ((0,) * 5 + (1,), self.ranks[-2:] if top > 1 else (1,)),
            ((0,), (0, top, top, top)),
            ((0,), self.ranks[1:3]),
        ]

    def first(self) -> Input:
        """A small ordinary input, on which a fault in reading or printing is easy to see."""
        side = self._legal_side(2)
        return Input("small random grids", [self.random(side, side, self.ranks[1:])])

    def small(self, per_side: int) -> Iterator[Input]:
        """In order of size, so that the first failure is already close to the smallest."""
        batch = min(3, self.problem.most_cases)  # more grids for the same number of runs
        for side in (side for side in self.problem.sides if side <= SMALL):
            if side <= 3:
                for rank in 0, self.top:
                    yield Input("grids of one number", [self.random(side, side, (rank,))])
            for turn in range(per_side if self._growth() == 1 else min(per_side, 2 * ENOUGH)):
                shape = self._shape(side, turn)
                if side >= 5 and turn % 2 == 0:
                    corridor = self.corridors[turn // 2 % len(self.corridors)]
                    grids = [self.winding(*shape, *corridor) for _ in range(batch)]
                    kind = "routes that wind in every direction"
                else:
                    grids = [self.random(*shape, self._pick(self.palettes)) for _ in range(batch)]
                    kind = "small random grids" if shape == (side, side) else "rectangles"
                yield Input(kind, grids, spare=turn >= ENOUGH)
            if side == 4 and self.problem.most_cases > 1:
                yield from self._mixed_sizes(self.problem.sides[0], side)
                sides = [self._legal_side(2 + case % 3) for case in range(self.problem.most_cases)]
                yield Input("the most cases allowed", [self.random(n, n) for n in sides])

    def large(self) -> Iterator[Input]:
        """Middling sizes first, because a failure there is quicker to shrink."""
        problem, full = self.problem, self.problem.sides[-1]
        for side in (side for side in (13, 18, 32) if side in problem.sides[:-1]):
            yield from self._varied(side)
        # Where the judge's rules enlarge a grid, only a few inputs can afford the full size.
        side = self._legal_side(full // self._growth())
        yield from self._varied(side)
        yield Input("grids of one number", [self.random(side, side, (0,))])
        for grid in snake(side), _transposed(snake(side)):
            walls = [[self.top if cost else 0 for cost in row] for row in grid]
            yield Input("routes that wind many times", [self.legal(walls)])
        along_edges = self._along_edges(side)
        for grid in along_edges, _transposed(along_edges):
            yield Input("routes along the edges", [grid])
        if side < full:
            yield Input("the largest size", [self.random(full, full)])
            yield Input("the largest totals", [self.random(full, full, (self.top,))])
        if problem.rectangles:
            for other in problem.sides[0], self._legal_side(full // 2):
                yield Input("rectangles", [self.random(other, full)])
                yield Input("rectangles", [self.random(full, other)])
        if problem.most_cases > 1:
            yield from self._mixed_sizes(problem.sides[0], full)
            grids = [self.random(full, full) for _ in range(min(problem.most_cases, 10))]
            yield Input("many cases of the largest size", grids, for_speed=True)

    def hard(self) -> Iterator[Input]:
        """Full-size grids on which a cell hears of a slightly better offer again and again."""
        side = self.problem.sides[-1]
        across = ramp(side, self.top)
        grids = [diagonal_ramp(side, self.top), across, _transposed(across)]
        for grid in grids if self._growth() == 1 else grids[:1]:
            yield Input("grids that make slow methods slow", [self.legal(grid)], for_speed=True)

    def legal(self, ranks: Numbers) -> Numbers:
        return with_ends(self.problem, [[self.values[rank] for rank in row] for row in ranks])

    def random(self, height: int, width: int, palette: Sequence[int] = ()) -> Numbers:
        palette = palette or self.ranks
        return self.legal([[self._pick(palette) for _ in range(width)] for _ in range(height)])

    def winding(self, height: int, width: int, road: Sequence[int], rest: Sequence[int]) -> Numbers:
        """A cheap corridor through dear cells. A small one is redrawn until it turns back."""
        for _ in range(20):
            corridor = self._corridor(height, width)
            if len(corridor) > height + width - 1 or min(height, width) < 2:
                break
        ranks = [[self._pick(rest) for _ in range(width)] for _ in range(height)]
        for row, col in corridor:
            ranks[row][col] = self._pick(road)
        return self.legal(ranks)

    def _varied(self, side: int) -> Iterator[Input]:
        size = "the largest size" if side == self.problem.sides[-1] else "larger random grids"
        yield Input(size, [self.random(side, side)])
        yield Input(size, [self.random(side, side, (0, 1, self.top))])
        yield Input("the largest totals", [self.random(side, side, (self.top,))])
        yield Input("routes that wind many times", [self.winding(side, side, *self.corridors[0])])
        yield Input("routes that wind many times", [self._zigzag(side)])

    def _zigzag(self, side: int) -> Numbers:
        """Short bends along the diagonal: worth following even where no cell is free."""
        bends = "RRDDLDDRRR" + "DDRRURRDDD"
        ranks = [[self.top] * side for _ in range(side)]
        row = col = step = 0
        while row < side and col < side:
            ranks[row][col] = 0
            move = bends[step % len(bends)]
            row, col = row + (move == "D") - (move == "U"), col + (move == "R") - (move == "L")
            step += 1
        return self.legal(ranks)

    def _along_edges(self, side: int) -> Numbers:
        """The cheapest route must pass the top right corner.

        A cheap top row and last column do that, unless the judge's rules reorder the costs. So
        the three ranks are found by trial, on a small grid.
        """

        def grid(side: int, top: int, right: int, rest: int) -> Numbers:
            return self.legal(
                [[rest if row else top] * (side - 1) + [right] for row in range(side)]
            )

        for ranks in product(self.ranks[:10], self.ranks[:10], self.ranks[:-11:-1]):
            costs = self.problem.costs(grid(min(side, 8), *ranks))
            before = solve(costs).cost
            costs[0][-1] += 1
            if solve(costs).cost > before:
                break
        return grid(side, *ranks)

    def _mixed_sizes(self, low: int, high: int) -> Iterator[Input]:
        """What one case leaves behind shows in the next, if that is dearer or of another size."""
        for sides in (low, high), (high, low):
            grids = [self.random(n, n, p) for n, p in zip(sides, [(0, 1), self.ranks], strict=True)]
            yield Input("several cases, in either order of size", grids)

    def _corridor(self, height: int, width: int) -> list[Cell]:
        """A random walk from corner to corner that never touches itself."""
        while True:
            walk, tried = {(0, 0): None}, {(0, 0)}  # the dict is a stack with a quick `in`
            while walk and (height - 1, width - 1) not in walk:
                options = [
                    (r, c)
                    for r, c in _around(next(reversed(walk)))
                    if 0 <= r < height and 0 <= c < width and (r, c) not in tried
                    if sum(cell in walk for cell in _around((r, c))) == 1
                ]
                if options:
                    cell = self._pick(options)
                    walk[cell] = None
                    tried.add(cell)
                else:
                    walk.popitem()
            if walk:
                return list(walk)

    def _shape(self, side: int, turn: int) -> tuple[int, int]:
        if not self.problem.rectangles or turn % 3 == 2:
            return side, side
        other = self._pick(range(self.problem.sides[0], side + 1))
        return (side, other) if turn % 3 else (other, side)

    def _growth(self) -> int:
        return len(self.problem.costs([[self.values[0]]]))

    def _legal_side(self, wish: int) -> int:
        return min(max(wish, self.problem.sides[0]), self.problem.sides[-1])

    def _pick(self, options: Sequence[_T]) -> _T:
        return options[int(self._draw() * len(options))]


def _around(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def _transposed(grid: Numbers) -> Numbers:
    return [list(column) for column in zip(*grid, strict=True)]
