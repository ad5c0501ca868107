"""Legal inputs, by kinds. Uniform random grids miss whole families of bugs; each kind here
exposes one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from ...examples import diagonal_ramp, ramp
from ...problems import Numbers, Problem
from ...problems.rules import CELL_COSTS
from .grids import GridMaker, transposed

SMALL = 10  # the longest side of a small grid
LARGE = 125  # and of most large ones: few inputs can afford a judge's limit beyond this
NEEDED, PER_SIDE = 2, 60  # small inputs of each side: before the spare ones, and with them
NEEDED_EXAMPLES = 10


@dataclass(frozen=True)
class Input:
    kind: str  # in words that finish "It was tried on ..."
    grids: list[Numbers]
    for_speed: bool = False  # it tests nothing else
    spare: bool = False  # more of a kind, for a program that is quick to run

    @property
    def side(self) -> int:
        return longest_side(self.grids)


def longest_side(grids: list[Numbers]) -> int:
    return max(max(len(grid), len(grid[0])) for grid in grids)


def inputs_for(problem: Problem, seed: int) -> list[Input]:
    """One of every kind before a second of any, and the spare ones last."""
    maker = GridMaker(problem, seed)
    small = list(_small(maker))
    firsts: dict[str, Input] = {}
    others: dict[str, Input] = {}
    for item in chain(small[:1], _telling(problem, small), small, _large(maker), _for_speed(maker)):
        if item.grids and all(item.grids):
            key = str(item.grids) if item.side <= SMALL else str(len(others))
            others.setdefault(key, item)
            if not item.spare:
                firsts.setdefault(item.kind, item)
    rest = [item for item in others.values() if item is not firsts.get(item.kind)]
    return [*firsts.values(), *sorted(rest, key=lambda item: item.spare)]


def small_inputs(problem: Problem) -> Iterator[Input]:
    """More of them, as evidence for a cause."""
    examples = [Input("", [problem.legal(grid) or []]) for grid in problem.examples[:30]]
    return (item for item in chain(examples, _small(GridMaker(problem, -1))) if all(item.grids))


def _small(maker: GridMaker) -> Iterator[Input]:
    problem, side = maker.problem, maker.legal_side(2)
    # First an ordinary one, on which a fault in reading or printing is easy to see.
    yield Input("small random grids", [maker.random(side, side, maker.ranks[1:])])
    sides = [side for side in problem.sides[:SMALL] if side <= SMALL]
    for side in sides[:2]:
        for rank in 0, maker.top:
            yield Input("grids of one number", [maker.random(side, side, (rank,))])
    if problem.most_cases > 1:
        yield from _mixed_sizes(maker, maker.legal_side(4))
        many = [maker.legal_side(2 + case % 3) for case in range(problem.most_cases)]
        yield Input("the most cases allowed", [maker.random(n, n) for n in many])
    batch = range(min(3, problem.most_cases))  # more grids for the same number of runs
    for turn in range(PER_SIDE if maker.growth == 1 else 16):
        for side in sides:
            shape = maker.shape(side, turn)
            if side >= 5 and turn % 2 == 0:
                corridor = maker.corridors[turn // 2 % len(maker.corridors)]
                grids = [maker.winding(*shape, *corridor) for _ in batch]
                kind = "routes that wind in every direction"
            else:
                grids = [maker.random(*shape, maker.pick(maker.palettes)) for _ in batch]
                kind = "small random grids" if shape == (side, side) else "rectangles"
            yield Input(kind, grids, spare=turn >= NEEDED)


def _telling(problem: Problem, small: list[Input]) -> Iterator[Input]:
    """The record's own examples, and for each known mistake the first grid that shows it."""
    kind = "grids that expose known mistakes"
    for n, grid in enumerate(problem.examples):
        yield Input(kind, [problem.legal(grid) or []], spare=n >= NEEDED_EXAMPLES)
    grids = [grid for item in small for grid in item.grids if grid]
    pool = [
        (grid, problem.cheapest(grid)) for grid in grids[:100] if len(problem.costs(grid)) <= SMALL
    ]
    for mistake in {mistake.text: mistake for mistake in problem.known_mistakes()}.values():
        if grid := next((g for g, right in pool if mistake.solver(g) != right), []):
            yield Input(kind, [grid])


def _large(maker: GridMaker) -> Iterator[Input]:
    """The most telling of each kind comes first."""
    problem, full = maker.problem, maker.full
    side = maker.legal_side(min(full // maker.growth, LARGE))
    ordinary = (0, 0, 0, 1) if maker.has_walls else maker.ranks
    huge = maker.has_walls and side < full  # walls keep a million cells quick to search
    yield Input(
        "the largest size",
        [maker.along_edges(full) if huge else maker.random(full, full, ordinary)],
    )
    yield Input("the largest totals", [maker.dearest(full)])
    snake = maker.snake(side, 2)
    for grid in maker.winding(side, side, *maker.corridors[0]), maker.zigzag(side), snake:
        yield Input("routes that wind many times", [grid])
    yield Input("routes that wind many times", [maker.legal(transposed(snake))])
    edges = maker.along_edges(side)
    for grid in edges, maker.legal(transposed(edges)):
        yield Input("routes along the edges", [grid])
    yield Input("large grids of one number", [maker.random(side, side, (0,))])
    yield Input("larger random grids", [maker.random(side, side, (0, *ordinary[:2], maker.top))])
    if problem.rectangles:
        longest, least = problem.sides[-1], problem.sides[0]
        for shape in (least, longest), (maker.legal_side(side // 2), side):
            for turned in shape, shape[::-1]:
                palette = (0,) if maker.has_walls and least in shape else ordinary
                yield Input("long rectangles", [maker.random(*turned, palette)])
    if problem.most_cases > 1:
        yield from _mixed_sizes(maker, side)
    for n in (n for n in (13, 18, 32) if n in problem.sides[:-1]):
        for grid in maker.random(n, n, ordinary), maker.dearest(n), maker.zigzag(n):
            yield Input("larger random grids", [grid], spare=True)
        yield Input(
            "routes that wind many times", [maker.winding(n, n, *maker.corridors[0])], spare=True
        )


def _for_speed(maker: GridMaker) -> Iterator[Input]:
    """Ramps, on which better offers keep coming late, and a full load of cases."""
    problem, side = maker.problem, maker.full
    if problem.known_rules is CELL_COSTS and not problem.function:
        across = ramp(side, maker.top)
        grids = [diagonal_ramp(side, maker.top), across, transposed(across)]
        for grid in grids if maker.growth == 1 else grids[:1]:
            yield Input("grids that make slow methods slow", [maker.spell(grid)], for_speed=True)
    if problem.most_cases > 1:
        count = min(problem.most_cases, 10 if problem.known_rules is CELL_COSTS else 3)
        grids = [maker.random(side, side) for _ in range(count)]
        yield Input("many cases of the largest size", grids, for_speed=True)


def _mixed_sizes(maker: GridMaker, high: int) -> Iterator[Input]:
    """What one case leaves behind shows in the next, if that is dearer or of another size."""
    low = maker.problem.sides[0]
    for first, second in (low, high), (high, low):
        grids = [maker.random(first, first, (0, 1)), maker.random(second, second)]
        yield Input("several cases, in either order of size", grids)
