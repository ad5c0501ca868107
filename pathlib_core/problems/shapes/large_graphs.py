"""Large graphs, each of a shape that exposes a wrong limit or a slow method."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise, product

from ..given import Given
from ..totals import Arc
from .graph_maker import Draft, GraphMaker
from .shape import LARGEST, LONGEST, Design

Drafter = Callable[[GraphMaker, int, int], Draft]  # takes the most nodes and edges

HARD, TIES = "graphs that make slow methods slow", "many routes that tie"
LOW = "a large graph whose other numbers are low"
MOST_NODES, MOST_EDGES = 300_000, 500_000  # beyond these, one input would take many seconds
ENOUGH_NODES, ENOUGH_EDGES = 30_000, 60_000  # to tell a linear method from a quadratic one
FEWEST_FOR_WAVES = 2000  # nodes. On fewer, even a search that keeps relearning is quick
LAYER = 3  # nodes


def designs(maker: GraphMaker, n: int, m: int) -> list[Design]:
    def design(kind: str, drafter: Drafter, n: int, m: int) -> Design:
        return Design(kind, partial(_legal_form, maker, drafter, n, m), POINTS.get(drafter, ""))

    n, m = min(n, MOST_NODES), min(m, MOST_EDGES)
    hard = maker.nodes(min(n, ENOUGH_NODES)), min(m, ENOUGH_EDGES)
    found = [
        design(LARGEST, crowded, n, m),
        design(LONGEST, chain, n, m),
        design(TIES, layers, min(hard[0], 3000), hard[1]),
        design(HARD, star, *hard),
    ]
    if isinstance(maker.costs, range) and maker.top >= 3:
        found += [design(HARD, hub, *hard), design(HARD, shortcuts, *hard)]
    if isinstance(maker.costs, range) and maker.costs[0] == 0 and n >= FEWEST_FOR_WAVES:
        found.append(design(HARD, free_detours, *hard))
    if maker.limits.directed and maker.record.no_route is not None:
        found.append(
            design("a long chain whose edges point back to the start", turned_chain, *hard)
        )
    if maker.costs[0] < 0:
        found += [design(LONGEST, falling_chain, n, m), design(LONGEST, falling_cycle, n, m)]
    if maker.record.ranges:
        stars = design(HARD, star, *hard)
        found.append(Design(LOW, partial(_with_low_numbers, maker, stars)))
    return found


def _with_low_numbers(maker: GraphMaker, design: Design) -> Given | None:
    """The other designs have them as high as they may be, which can leave nothing to print."""
    given = design.make()
    low = {word: 1 if 1 in legal else legal[0] for word, legal in maker.record.ranges.items()}
    return given.but(**low) if given and maker.record.allows(given.but(**low)) else None


def _legal_form(maker: GraphMaker, drafter: Drafter, n: int, m: int) -> Given | None:
    """A record's `legal` may ask for ways back, for no cycles, or for fewer edges."""
    if maker.record.no_route is None:
        n = maker.nodes(min(n, m + 1))
    for most in dict.fromkeys([m, m // 2, min(m, maker.most_edges(n) // 2), min(m, n - 1)]):
        draft = drafter(maker, n, min(most, maker.most_edges(n)))
        for form in _as_it_is, _with_ways_back, _onwards_only:
            if given := maker.large(Draft(draft.n, form(maker, draft)[: maker.limits.m[-1]])):
                return given
    return None


def _as_it_is(maker: GraphMaker, draft: Draft) -> list[Arc]:
    return draft.edges


def _with_ways_back(maker: GraphMaker, draft: Draft) -> list[Arc]:
    dead_ends = set(range(1, draft.n - 1)) - {a for a, _, _ in draft.edges}
    return [(node, 0, maker.top) for node in [draft.n - 1, *sorted(dead_ends)]] + draft.edges


def _onwards_only(maker: GraphMaker, draft: Draft) -> list[Arc]:
    return [(min(a, b), max(a, b), cost) for a, b, cost in draft.edges]


def crowded(maker: GraphMaker, n: int, m: int) -> Draft:
    """Random edges round one dear route. With negative costs, no cycle adds up to less than 0."""
    route = chain(maker, n, m).edges
    if maker.costs[0] >= 0 or maker.top <= 1:
        return Draft(n, route + maker.scattered(n, m - len(route), maker.costs))
    half = range(int(min(maker.top, -maker.costs[0])) // 2 + 1)
    height = maker.random.choices(half, k=n)
    extra = maker.scattered(n, m - len(route), half)
    return Draft(n, route + [(a, b, height[b] - height[a] + cost) for a, b, cost in extra])


def chain(maker: GraphMaker, n: int, m: int) -> Draft:
    """The longest route there can be. Its edges come last first, so a round gains only one."""
    return Draft(n, [(a, b, maker.top) for a, b in pairwise(range(min(n, m + 1)))][::-1])


def turned_chain(maker: GraphMaker, n: int, m: int) -> Draft:
    return Draft(n, [(b, a, cost) for a, b, cost in chain(maker, n, m).edges])


def falling_chain(maker: GraphMaker, n: int, m: int) -> Draft:
    return Draft(n, [(a, b, maker.costs[0]) for a, b, _ in chain(maker, n, m).edges])


def falling_cycle(maker: GraphMaker, n: int, m: int) -> Draft:
    """Each round of Bellman-Ford lowers the totals by as much as it can."""
    there_and_back = [(0, 1 % n, maker.costs[0]), (1 % n, 0, maker.costs[0])]
    return Draft(n, (there_and_back * m)[:m])


def layers(maker: GraphMaker, n: int, m: int) -> Draft:
    """All routes tie, and their count grows with each layer."""
    n = maker.nodes(min(n, m // LAYER))
    middle = range(1, n - 1)
    rows = [[0], *(middle[at : at + LAYER] for at in range(0, len(middle), LAYER)), [n - 1]]
    pairs = [pair for row, following in pairwise(rows) for pair in product(row, following)]
    return Draft(n, [(a, b, maker.top) for a, b in pairs])


def star(maker: GraphMaker, n: int, m: int) -> Draft:
    """Every node waits at once, so a scan for the cheapest is slow, and a matrix is too large."""
    n = maker.nodes(min(n, m + 1))
    costs = [*maker.random.choices(maker.plain, k=max(0, n - 2)), maker.top]
    return Draft(n, [(0, node, cost) for node, cost in zip(range(1, n), costs, strict=False)])


def hub(maker: GraphMaker, n: int, m: int) -> Draft:
    """One node is improved many times. With no stale check, each time costs all of its edges."""
    top, step = maker.top, max(maker.costs[0], 1)
    if maker.limits.repeats:
        centre = 1 % n
        edges = [(0, centre, cost) for cost in maker.costs[::-1][: m // 2] if cost >= 0]
    else:  # each better offer needs a node of its own
        centre = max(1, min(n // 2, m // 4, (top - step) // (step + 1)))
        edges = [(node, node + 1, step) for node in range(centre - 1)]
        edges += [(node, centre, top - (step + 1) * node) for node in range(centre)]
    beyond = range(centre + 1, n)
    count = min(m - len(edges), len(beyond) * (len(edges) if maker.limits.repeats else 1))
    edges += [(centre, beyond[-1 - at % len(beyond)], top) for at in range(count)]
    return Draft(n, edges)


def shortcuts(maker: GraphMaker, n: int, m: int) -> Draft:
    """A longer jump is a worse bargain, so a search by fewest edges keeps having to relearn."""
    n, unit = maker.nodes(min(n, m // 2)), max(maker.costs[0], 1)
    reach = max(1, min(m // n, (maker.top // unit + 1) // 2))
    edges = [
        (here, here + jump, unit * (2 * jump - 1))
        for here in range(n)
        for jump in range(min(reach, n - 1 - here), 0, -1)
    ]
    return Draft(n, edges)


def free_detours(maker: GraphMaker, n: int, m: int) -> Draft:
    """A free road runs beside a dear one, with three times the edges, and keeps joining it.

    It has only two costs, so it stays hard where a problem turns each cost into 0 or 1.
    """
    n = maker.nodes(min(n, 4 * m // 5))
    free, dear = range(n - n // 4), range(n - n // 4, n)
    edges = [(a, b, maker.top) for a, b in pairwise(dear)]
    edges += [(a, b, 0) for a, b in (*zip(free[::3], dear, strict=False), *pairwise(free))]
    return Draft(n, edges)


POINTS: dict[Drafter, str] = {
    star: "In this graph, every node waits in the queue at once.",
    hub: (
        "In this graph, one node gets a better offer many times, and has many edges. Without a "
        "check for stale entries, each of its pops looks at all of them."
    ),
    shortcuts: "In this graph, better offers keep coming late.",
    free_detours: "In this graph, better offers keep coming late, along edges that cost 0.",
}
