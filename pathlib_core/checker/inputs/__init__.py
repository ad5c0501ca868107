"""Legal inputs, by kinds. Uniform random grids miss whole families of bugs; each kind here
exposes one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, product

from ...examples import diagonal_ramp, ramp
from ...problems import Numbers, Problem
from ...problems.rules import CELL_COSTS
from .grids import GridMaker, transposed

SMALL = 10  # the longest side of a small grid
LARGE = 125  # and of most large ones: few inputs can afford a judge's limit beyond this
NEEDED, PER_SIDE = 2, 48  # small inputs of each side: before the spare ones, and with them
NEEDED_EXAMPLES = 10
TELLING = "grids that expose known mistakes"


@dataclass(frozen=True)
class Input:
    kind: str  # in words that finish "It was tried on ..."
    grids: list[Numbers]
    for_speed: bool = False  # it tests nothing else

    @property
    def side(self) -> int:
        return longest_side(self.grids)


def longest_side(grids: list[Numbers]) -> int:
    return max(max(len(grid), len(grid[0])) for grid in grids)


def needed_inputs(problem: Problem, seed: int) -> list[Input]:
    """What a `pass` must be earned on: one of every kind before a second of any."""
    maker = GridMaker(problem, seed)
    side = maker.legal_side(2)
    # First an ordinary one, on which a fault in reading or printing is easy to see.
    first = Input("small random grids", [maker.random(side, side, maker.ranks[1:])])
    small = chain([first], _telling(maker), _extremes(maker), _small(maker, range(NEEDED)))
    inputs = [
        *_distinct(small),
        *(i for i in chain(_large(maker), _for_speed(maker)) if all(i.grids)),
    ]
    firsts = {item.kind: at for at, item in reversed(list(enumerate(inputs)))}
    return [
        inputs[at] for at in sorted(range(len(inputs)), key=lambda at: at not in firsts.values())
    ]


def spare_inputs(problem: Problem, seed: int, few: bool = False) -> Iterator[Input]:
    """More of the same kinds, for a program that is quick to run."""
    maker = GridMaker(problem, seed + 10**6)
    examples = (
        Input(TELLING, [problem.legal(g) or []]) for g in problem.examples[NEEDED_EXAMPLES:]
    )
    turns = range(NEEDED, 12 if few or maker.growth > 1 else PER_SIDE)
    yield from _distinct(chain(examples, _small(maker, turns)))
    yield from middling_inputs(problem, seed)


def middling_inputs(problem: Problem, seed: int) -> Iterator[Input]:
    """A failure on one of these is far quicker to shrink than one at full size."""
    maker = GridMaker(problem, seed)
    for n in (n for n in (13, 18, 32) if n in problem.sides[:-1]):
        winding = maker.winding(n, n, *maker.corridors[0])
        grids = maker.random(n, n, maker.ordinary), maker.dearest(n), maker.zigzag(n), winding
        yield from (Input("larger random grids", [grid]) for grid in grids if grid)


def _distinct(inputs: Iterable[Input]) -> Iterator[Input]:
    seen = set()
    for item in inputs:
        if all(item.grids) and str(item.grids) not in seen:
            seen.add(str(item.grids))
            yield item


def _small(maker: GridMaker, turns: range) -> Iterator[Input]:
    batch = range(min(3, maker.problem.most_cases))  # more grids for the same number of runs
    for turn, side in product(turns, [n for n in maker.problem.sides[:SMALL] if n <= SMALL]):
        shape = maker.shape(side, turn)
        if side >= 5 and turn % 2 == 0:
            corridor = maker.corridors[turn // 2 % len(maker.corridors)]
            grids = [maker.winding(*shape, *corridor) for _ in batch]
            yield Input("routes that wind in every direction", grids)
        else:
            grids = [maker.random(*shape, maker.pick(maker.palettes)) for _ in batch]
            yield Input("small random grids" if shape == (side, side) else "rectangles", grids)


def _extremes(maker: GridMaker) -> Iterator[Input]:
    problem = maker.problem
    for side, rank in product(problem.sides[:2], (0, maker.top)):
        yield Input("grids of one number", [maker.random(side, side, (rank,))])
    if problem.most_cases > 1:
        yield from _mixed_sizes(maker, maker.legal_side(4))
        many = [maker.legal_side(2 + case % 3) for case in range(problem.most_cases)]
        yield Input("the most cases allowed", [maker.random(n, n) for n in many])


def _telling(maker: GridMaker) -> Iterator[Input]:
    """The record's own examples, and for each known mistake the first grid that shows it."""
    problem = maker.problem
    for example in problem.examples[:NEEDED_EXAMPLES]:
        yield Input(TELLING, [problem.legal(example) or []])
    grids = (g for item in _small(maker, range(10)) for g in item.grids if g)
    pool = [(g, problem.cheapest(g)) for g in islice(grids, 100) if len(g) * maker.growth <= SMALL]
    for mistake in {mistake.text: mistake for mistake in problem.known_mistakes()}.values():
        yield Input(TELLING, [next((g for g, right in pool if mistake.solver(g) != right), [])])


def _large(maker: GridMaker) -> Iterator[Input]:
    """The most telling of each kind comes first."""
    problem, full = maker.problem, maker.full
    side = maker.legal_side(min(full // maker.growth, LARGE))
    ordinary = maker.ordinary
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
