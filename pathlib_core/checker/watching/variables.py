"""Which variable is the table of totals, which is the queue, and how each names a cell.

Names play no part. A reading is taken only if the run bears it out: totals follow from their
neighbours' by the problem's rules, and popped cells spread from a corner.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations, product
from typing import Any, NamedTuple

from ...grid import Cell, neighbours
from ...problems.rules import CELL_COSTS, Rules
from .changes import Move, Path, Run, Write, without_filling

Edges = dict[Cell, dict[Cell, set[float]]]  # into each cell: from where, and at what costs
Records = Sequence[tuple[Cell, Any]]  # in order of time: a cell, and a number given to it


class Place(NamedTuple):
    """Where a path or an entry keeps its cell: in two of its numbers, or in one."""

    at: tuple[int, ...]
    border: int = 0  # rows and columns of padding
    stride: int = 0  # of a cell as one number; 0 to 2 are added to the grid's width
    first: int = 0  # the number of the first cell
    flipped: bool = False

    def cell(self, numbers: Path, run: Run) -> Cell | None:
        values = [numbers[at] for at in self.at if at < len(numbers) and type(numbers[at]) is int]
        if len(values) != len(self.at):
            return None
        if len(values) == 1:
            stride = self.stride + (run.goal[not self.flipped] + 1) * (self.stride <= 2)
            values = list(divmod(values[0] - self.first, stride))[:: -1 if self.flipped else 1]
        row, col = (value - self.border for value in values)
        return (row, col) if 0 <= row <= run.goal[0] and 0 <= col <= run.goal[1] else None

    def rest(self, numbers: Path) -> Path:
        return tuple(number for at, number in enumerate(numbers) if at not in self.at)


@dataclass(frozen=True)
class Reading:
    name: str
    place: Place
    has_totals: bool = False
    pays: str = ""  # "entering" or "leaving" a cell, if the totals follow the rules in that way
    rest: Path | None = None  # a table's other indices, where only one layer holds totals
    filled: bool = False  # a table that a loop fills first
    nested: bool = False  # a queue that is a row of buckets
    total_at: int = 0  # in a queue's entry
    sign: int = 1

    def writes(self, run: Run) -> list[tuple[Cell, Write]]:
        writes = run.table(self.name).writes
        writes = [w for w in writes if self.rest in (None, self.place.rest(w.path))]
        writes = (
            without_filling(writes, len(run.grid) * len(run.grid[0])) if self.filled else writes
        )
        return [(cell, w) for w in writes if (cell := self.place.cell(w.path, run))]

    def last_values(self, run: Run) -> dict[Cell, list[Any]]:
        values = defaultdict(list)
        for path, value in run.table(self.name).final.items():
            if self.rest in (None, self.place.rest(path)) and (cell := self.place.cell(path, run)):
                values[cell].append(value)
        return values

    def total(self, move: Move) -> Any:
        value = move.numbers[self.total_at] if self.total_at < len(move.numbers) else None
        return self.sign * value if self.has_totals and is_number(value) else None  # type: ignore[operator]


class Variables(NamedTuple):
    table: Reading | None
    queue: Reading | None
    from_start: bool  # a search from the goal is shown, but never blamed

    @property
    def totals(self) -> Reading | None:
        return next(
            (each for each in self[:2] if isinstance(each, Reading) and each.has_totals), None
        )


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def rules_paying(rules: Rules, pays: str) -> Rules:
    if pays == "leaving":
        return replace(rules, cost=lambda grid, here, to: grid[here[0]][here[1]])
    return rules


def edges_of(rules: Rules, run: Run) -> Edges:
    edges: Edges = defaultdict(lambda: defaultdict(set))
    for state in rules.tables(run.grid)[0]:
        for there, cost in rules.moves(run.grid, state):
            edges[there[:2]][state[:2]].add(cost)
    return edges


def find_variables(run: Run) -> Variables:
    return _Finder(run).variables()


class _Finder:
    def __init__(self, run: Run) -> None:
        self.run, self.rules = run, run.problem.known_rules or CELL_COSTS
        self.edges = edges_of(self.rules, run)
        self.ways = {"entering": self.edges} if run.problem.known_rules else {}
        on_cells = (
            costs == {run.grid[r][c]}
            for (r, c), into in self.edges.items()
            for costs in into.values()
        )
        if self.ways and all(on_cells):
            self.ways["leaving"] = edges_of(rules_paying(self.rules, "leaving"), run)
        corners = [(0, 0), run.goal]
        self.near = {
            *corners,
            *(n for c in corners for n in neighbours(run.grid, *c, self.rules.directions)),
        }

    def variables(self) -> Variables:
        tables = _best_of_each(self._tables())
        table = tables[0] if tables else None
        written = table.writes(self.run) if table and table.has_totals else []
        queues = _best_of_each(self._queues(written))
        queues = [
            queue
            for queue in queues
            if not table or queue.name != table.name or not table.has_totals
        ]
        queue = queues[0] if queues else None
        if table and queue and not table.has_totals:
            table = None
        firsts = [t.writes(self.run)[0][0] for t in tables if t.has_totals]
        firsts += [
            q.place.cell(self.run.moves(q.name, q.nested)[0].numbers, self.run) for q in queues
        ]  # type: ignore[misc]
        backwards = any(cell and sum(cell) >= sum(self.run.goal) - 1 > 1 for cell in firsts)
        return Variables(table, queue, not backwards)

    def _tables(self) -> Iterator[tuple[Any, Reading]]:
        run, cells = self.run, len(self.run.grid) * len(self.run.grid[0])
        for name in run.histories:
            every = run.table(name).writes
            writes = without_filling(every, cells) or every
            for place in _places([write.path for write in writes], run):
                layers: dict[Path | None, list[tuple[Cell, Any]]] = defaultdict(list)
                for write in writes:
                    if cell := place.cell(write.path, run):
                        layers[None if self.rules.memory else place.rest(write.path)].append(
                            (cell, write.value)
                        )
                for rest, records in layers.items():
                    if records[0][0] not in self.near:
                        continue
                    reading = Reading(name, place, rest=rest, filled=len(writes) < len(every))
                    count, pays = self._follow_rules(records)
                    spread = self._spread([cell for cell, _ in records])
                    if count:
                        yield (2, count), replace(reading, has_totals=True, pays=pays)
                    elif self._gives_answer(reading, records):
                        yield (1, spread), replace(reading, has_totals=True)
                    elif spread >= cells / 3:
                        yield (0, spread), reading

    def _queues(self, written: list[tuple[Cell, Write]]) -> Iterator[tuple[Any, Reading]]:
        run = self.run
        for name, nested in product(run.histories, (False, True)):
            moves = run.moves(name, nested)
            for place in _places([move.numbers for move in moves], run):
                placed = [(cell, move) for move in moves if (cell := place.cell(move.numbers, run))]
                pops = [(cell, move) for cell, move in placed if move.action == "pop"]
                popped = [cell for cell, _ in pops]
                # A table that changes looks like a queue whose entries come and go in pairs.
                paired = len(
                    {m.time for _, m in pops} & {m.time for m in moves if m.action == "push"}
                )
                if pops and (popped[0] not in ((0, 0), run.goal) or paired > len(pops) / 2):
                    continue
                spread = self._spread(popped)
                count, reading = self._with_totals(Reading(name, place, nested=nested), placed)
                if (spread >= 0.9 * len(set(popped))) if pops else count:
                    yield (spread + count + self._beside(pops, written), len(pops)), reading

    def _with_totals(
        self, reading: Reading, placed: list[tuple[Cell, Move]]
    ) -> tuple[int, Reading]:
        """Which number of an entry is its total, if any is."""
        found, size = [(0.0, reading)], max((len(move.numbers) for _, move in placed), default=0)
        for at, sign in product(sorted(set(range(size)) - set(reading.place.at)), (1, -1)):
            option = replace(reading, has_totals=True, total_at=at, sign=sign)
            records = [(cell, option.total(move)) for cell, move in placed if move.action == "push"]
            count, pays = self._follow_rules(records)
            at_goal = [option.total(move) for cell, move in placed if cell == self.run.goal]
            answers = self.run.answer in at_goal and len({total for _, total in records}) > 3
            found.append((count or 0.5 * answers, replace(option, pays=pays)))
        count, reading = max(found, key=lambda each: each[0])  # type: ignore[assignment]
        return int(count), reading

    def _follow_rules(self, records: Records) -> tuple[int, str]:
        """How many cells get a total that follows from a neighbour's. None, unless nearly all do."""
        found = [(0, "")]
        for pays, edges in self.ways.items():
            seen: dict[Cell, set[float]] = defaultdict(set)
            good = {}
            for cell, value in records:
                if is_number(value) and value not in seen[cell]:
                    offers = (
                        self.rules.combine(total, cost)
                        for before, costs in edges[cell].items()
                        for total, cost in product(seen[before], costs)
                    )
                    if value in offers:
                        good[cell] = value
                    seen[cell].add(value)
            judged = {cell for cell, _ in records if edges[cell]} - (self.near - good.keys())
            if len(good) >= 0.9 * len(judged) and len(set(good.values())) > 1:
                found.append((len(good), pays))
        return max(found, key=lambda each: each[0])

    def _gives_answer(self, reading: Reading, records: Records) -> bool:
        """Wrong sums follow no rule, but the table is still the one that the answer is read from."""
        place, start = reading.place, self.rules.start(self.run.grid)
        if place.flipped or list(place.at) != sorted(place.at) or not is_number(records[0][1]):
            return False
        if list(records) == [((0, 0), start)]:
            return True  # it never got past the start
        last = reading.last_values(self.run)
        first = records[0][1] if records[0][0] == (0, 0) else last[0, 0][0] if last[0, 0] else start
        totals = [total for total in last[self.run.goal] if is_number(total) and is_number(first)]
        return any(self.run.answer in (total, total + start - first) for total in totals)

    def _spread(self, cells: list[Cell]) -> int:
        """How many of these cells are first, or one move from an earlier one."""
        seen, count = set(cells[:1]), len(cells[:1])
        for cell in cells:
            count += cell not in seen and not seen.isdisjoint(self.edges[cell])
            seen.add(cell)
        return count

    def _beside(self, pops: list[tuple[Cell, Move]], written: list[tuple[Cell, Write]]) -> int:
        """How many cells are written just after they, or a neighbour, are popped."""
        events = [(move.time, True, cell) for cell, move in pops]
        last, found = None, set()
        for _, is_pop, cell in sorted(events + [(w.time, False, cell) for cell, w in written]):
            if is_pop:
                last = cell
            elif last == cell or last in self.edges[cell]:
                found.add(cell)
        return len(found)


def _places(paths: list[Path], run: Run) -> Iterator[Place]:
    """Those that put most of the paths on the grid, the most usual first."""
    size = min(map(len, paths[:20]), default=0)
    places = [
        Place(at, border)
        for border in (0, 1)
        for at in sorted(permutations(range(size), 2), key=lambda at: at[0] > at[1])
    ]
    for at, flipped in product(range(size), (False, True)):
        large = {p[at] for p in paths[:4] if type(p[at]) is int and p[at] > run.goal[1] + 3}
        layouts = [
            (0, 0, 0),
            (0, 0, 1),
            (0, 1, 0),
            (1, 1, 0),
            (1, 2, 0),
            *((0, n, 0) for n in large),
        ]
        places += [Place((at,), *layout, flipped) for layout in layouts]
    for place in places:
        if 2 * sum(bool(place.cell(path, run)) for path in paths[:40]) >= len(paths[:40]):
            yield place


def _best_of_each(scored: Iterator[tuple[Any, Reading]]) -> list[Reading]:
    """Each variable's best reading, the best first."""
    best: dict[str, Reading] = {}
    for _, reading in sorted(scored, key=lambda each: each[0], reverse=True):
        best.setdefault(reading.name, reading)
    return list(best.values())
