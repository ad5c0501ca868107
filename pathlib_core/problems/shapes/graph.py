"""The shape of an edge list."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from ..given import Given, IllegalError, require, span
from ..mistakes import Change
from ..networks.network import Network
from ..record import Record
from ..sketches import Sketch
from ..totals import reached, start_of, totals
from . import graph_changes, graph_shrinking, graph_sketches, large_graphs, small_graphs
from .graph_maker import GraphMaker, pair_of, unreached
from .graph_questions import network_for, question_asked
from .graph_sample import sample
from .shape import NO_ROUTE, TELLING, Ask, Design, Fails, Made, Shape

SMALL_NODES, SMALL_EDGES = 30, 90
RANDOM_CASES, POOL = 1500, 150
WASTEFUL_SIZE = 12, 60  # nodes and edges: enough for wasted work to show, and few enough to record
MIDDLING_NODES = 5, 8, 16, 50, 200, 1000


class GraphShape(Shape):
    def __init__(self, record: Record, ask: Ask) -> None:
        super().__init__(record, ask)
        assert record.edges
        self.limits = record.edges

    def _maker(self, seed: int) -> GraphMaker:
        return GraphMaker(self.record, self.limits, Random(seed))

    def designed(self, seed: int) -> Iterator[Made]:
        yield from small_graphs.designed(self._maker(seed))
        yield from self._telling(seed)

    def _telling(self, seed: int) -> Iterator[Made]:
        """For each change, the first graphs on which it alters a plain search's result."""
        if self.limits.costs and self.limits.costs[0] < 0:
            return

        def result(given: Given) -> object:
            best = totals(given)
            return best[given.goal] if hasattr(given, "goal") else max(best.values())

        pool = [given for _, given in islice(self.random(seed + 1), POOL) if given]
        for change in graph_changes.changes(self.record):
            telling = (given for given in pool if result(change.apply(given)) != result(given))
            yield from (Made(TELLING, given) for given in islice(telling, 2))

    def random(self, seed: int) -> Iterator[Made]:
        return islice(small_graphs.endless(self._maker(seed)), RANDOM_CASES)

    def large(self, seed: int) -> list[Design]:
        return large_graphs.designs(self._maker(seed), self.limits.n[-1], self.limits.m[-1])

    def middling(self, seed: int) -> Iterator[Made]:
        for n in (n for n in MIDDLING_NODES if n in self.limits.n[:-1]):
            for design in large_graphs.designs(self._maker(seed), n, min(4 * n, self.limits.m[-1])):
                yield Made("larger graphs", design.make())

    def sample(self) -> Given:
        return sample(self._maker(0)) or super().sample()

    def case_from(self, words: dict[str, Any]) -> Given:
        edges, limits = self._edges_in(words), self.limits
        highest = max((node for edge in edges for node in edge[:2]), default=limits.first)
        n = words.get("n", highest - limits.first + 1)
        require(n, limits.n, "n", "the number of nodes")
        if words.get("m", len(edges)) != len(edges):
            raise IllegalError("m", f"m is {words['m']!r:.40}, but there are {len(edges):,} edges")
        others = {word: words[word] for word in (*self.record.named_nodes, *self.record.ranges)}
        nodes = range(limits.first, limits.first + n)
        return Given(nodes=nodes, edges=edges, directed=limits.directed, **others)

    def _edges_in(self, words: dict[str, Any]) -> list[tuple[Any, ...]]:
        word = "edges" if "edges" in words else "pairs"
        size = 3 if word == "edges" and self.limits.costs is not None else 2
        edges, example = words[word], "[[1,2,5],[2,3,1]]" if size == 3 else "[[1,2],[2,3]]"
        if not isinstance(edges, list) or not all(_is_edge(edge, size) for edge in edges):
            raise IllegalError(word, f"expected edges between whole numbers, such as {example}")
        if "costs" not in words:
            return list(map(tuple, edges))
        if not isinstance(words["costs"], list) or len(words["costs"]) != len(edges):
            raise IllegalError("costs", f"expected a list of {len(edges):,} costs")
        return [(a, b, cost) for (a, b), cost in zip(edges, words["costs"], strict=True)]

    def require_legal(self, given: Given) -> None:
        require(given.n, self.limits.n, "n", "the number of nodes")
        require(given.m, self.limits.m, "edges", "the number of edges")
        named: dict[int, str] = {}
        for word in self.record.named_nodes:
            require(node := getattr(given, word), given.nodes, word, f"the node {word}")
            if named.setdefault(node, word) != word:
                raise IllegalError(word, f"{word} must differ from {named[node]}")
        self._require_edges(given)
        if missing := unreached(self.record, given):
            cause = f"no route leads from {start_of(given)} to {missing[0]}"
            raise IllegalError("start", f"{cause}, and this problem has no `no_route` answer")
        super().require_legal(given)

    def _require_edges(self, given: Given) -> None:
        limits, joined = self.limits, set()
        for index, (a, b, *costs) in enumerate(given.edges):
            require(a, given.nodes, "edges", "a node", index)
            require(b, given.nodes, "edges", "a node", index)
            cause = ""
            if limits.costs and not _is_among(costs[0], limits.costs):
                cause = f"a cost is {costs[0]!r:.40}, but must be {span(limits.costs)}"
            elif a == b and not limits.loops:
                cause = f"an edge leads from {a} to itself, and this problem has no `loops`"
            elif not limits.repeats and pair_of(limits, a, b) in joined:
                cause = f"a second edge joins {a} to {b}, and this problem has no `repeats`"
            if cause:
                raise IllegalError("edges", cause, index)
            joined.add(pair_of(limits, a, b))

    def size(self, given: Given) -> int:
        size: int = given.n + given.m
        return size

    def is_small(self, given: Given) -> bool:
        return bool(given.n <= SMALL_NODES and given.m <= SMALL_EDGES)

    def work(self, given: Given) -> int:
        work: int = given.n + 3 * given.m
        return work

    def name(self, given: Given) -> str:
        if self.is_small(given):
            return "graph"
        return f"graph of {given.n:,} nodes and {given.m:,} edges"

    def reach(self, cases: list[Given]) -> str:
        n, m = max(given.n for given in cases), max(given.m for given in cases)
        return f"with up to {n:,} nodes and {m:,} edges"

    def assumptions(self) -> list[str]:
        nodes, edges = large_graphs.MOST_NODES, large_graphs.MOST_EDGES
        if self.limits.n[-1] <= nodes and self.limits.m[-1] <= edges:
            return []
        return [
            f"The problem allows larger graphs than we make: we stop at {nodes:,} nodes and "
            f"{edges:,} edges."
        ]

    def shrink(self, given: Given, fails: Fails) -> Iterator[Given]:
        return graph_shrinking.shrink(self, self.limits, given, fails)

    def features(self, given: Given) -> Iterator[str]:
        pairs = [pair_of(self.limits, a, b) for a, b in given.pairs]
        costs = given.costs if self.limits.costs else []
        starts = [given.start] if hasattr(given, "start") else given.nodes
        wanted = [given.goal] if hasattr(given, "goal") else given.nodes
        facts = {
            "two edges between the same nodes": len(set(pairs)) < len(pairs),
            "an edge from a node to itself": any(a == b for a, b in pairs),
            "an edge of cost 0": 0 in costs,
            "a negative edge": min(costs, default=0) < 0,
            "no edge": not pairs,
            "only one node": given.n == 1,
            "a start that is not the first node": start_of(given) != given.nodes[0],
            "a node that cannot be reached": len(reached(given)) < given.n,
            NO_ROUTE: any(not reached(given, start).issuperset(wanted) for start in starts),
        }
        return (feature for feature, holds in facts.items() if holds)

    def changes(self) -> Iterator[Change]:
        yield from graph_changes.changes(self.record)
        yield from super().changes()

    def cures(self) -> Iterator[Change]:
        return graph_changes.cures(self.record)

    def without_free_moves(self, given: Given) -> Given | None:
        costs = self.limits.costs
        if not costs or 0 not in given.costs or 1 not in costs:
            return None
        return given.but(edges=[(a, b, cost or 1) for a, b, cost in given.edges])

    def recognised(self, cases: list[Given]) -> dict[str, Any]:
        question = self.record.question or question_asked(cases, self.ask)
        return {"question": question} if question else {}

    def network(self, given: Given) -> Network | None:
        return super().network(given) or network_for(self.record.question, given)

    def wasteful(self, kind: str, point: str) -> Iterator[Given]:
        maker, (n, m) = self._maker(0), WASTEFUL_SIZE
        designs = large_graphs.designs(maker, maker.nodes(n), min(m, self.limits.m[-1]))
        same = [design for design in designs if (design.kind, design.point) == (kind, point)]
        ties = [design for design in designs if design.kind == large_graphs.TIES != kind]
        return filter(None, (design.make() for design in (same + ties if same else designs)))

    def sketch(self, given: Given, right: str, got: str) -> Sketch | None:
        return (
            graph_sketches.sketch(self.record, given, right, got) if self.is_small(given) else None
        )


def _is_edge(edge: object, size: int) -> bool:
    return isinstance(edge, list) and len(edge) == size and type(edge[0]) is type(edge[1]) is int


def _is_among(cost: Any, legal: Any) -> bool:
    """A list of costs is what we send. The judge may send any number between its ends."""
    if isinstance(legal, range):
        return type(cost) is int and cost in legal
    return type(cost) in (int, float) and legal[0] <= cost <= legal[-1]
