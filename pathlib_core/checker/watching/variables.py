"""Which variable is the table of totals, and which is the queue.

Names play no part. A reading is taken only if the run bears it out: totals follow from their
neighbours' by the problem's rules, and popped cells spread from a corner.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from ...grid import Cell, neighbours
from ...problems.rules import CELL_COSTS, Rules
from .changes import Run, Write, is_number, without_filling
from .readings import Reading, Variables, places_for

Edges = dict[Cell, dict[Cell, set[float]]]  # into each cell: from where, and at what costs
Records = list[tuple[Cell, Any]]  # in order of time: a cell, and a number given to it
Scored = Iterator[tuple[Any, Reading]]


def rules_paying(rules: Rules, pays: str) -> Rules:
    if pays == "leaving":
        return replace(rules, cost=lambda grid, here, to: grid[here[0]][here[1]])
    return rules


def find_variables(run: Run) -> Variables:
    finder = _Finder(run)
    tables = _best_of_each(finder.tables())
    table = tables[0] if tables and tables[0].has_totals else None
    queues = _best_of_each(finder.queues(table))
    queue = queues[0] if queues else None
    if table and queue and {table.pays, queue.pays} == {"entering", "leaving"}:
        queue = replace(queue, has_totals=False)  # they count in another way than the table's
    if not table and not (queue and queue.has_totals):
        counted = _best_of_each(finder.counters([*queues[:1], *tables[:1]]))
        table = next(iter(counted or ([] if queue else tables)), None)
    firsts = [each.writes(run)[0][0] for each in tables if each.has_totals]
    firsts += [cell for each in queues for cell, _ in each.moves(run)[:2] if cell]
    ends = {sum(cell) >= sum(run.goal) - 1 > 1 for cell in firsts}  # True for the goal's end
    # A search over states may keep its totals in several tables, and we read only one.
    partial = finder.rules.memory and (
        sum(t.has_totals for t in tables) > 1 or (table and table.counter)
    )
    one_way = ends <= {False} or (ends == {True} and finder.rules is CELL_COSTS)
    return Variables(table, queue, True in ends, one_way and not partial)


class _Finder:
    def __init__(self, run: Run) -> None:
        self.run, self.rules = run, run.problem.known_rules or CELL_COSTS
        self.edges = self._edges("entering")
        self.ways = {"entering": self.edges} if run.problem.known_rules else {}
        into = [(run.grid[r][c], costs) for (r, c), e in self.edges.items() for costs in e.values()]
        if self.ways and all(costs == {own} for own, costs in into):
            self.ways["leaving"] = self._edges("leaving")
        self.many = max(1, len(self.edges) / 3)  # cells: more than chance would explain
        self.near = {(0, 0), run.goal}
        for corner in (0, 0), run.goal:
            self.near |= set(neighbours(run.grid, *corner, self.rules.directions))

    def tables(self) -> Scored:
        run = self.run
        for name in filter(run.may_be_table, run.histories):
            every = (table := run.table(name)).writes
            writes = without_filling(every, run.cells) or every
            filled, olds = len(writes) < len(every), {write.old for write in writes[:3]}
            unset = olds.pop() if len(olds) == 1 else None
            for place in places_for([write.path for write in writes], run):
                if not table.is_dict and all(place.cell(p, run) != run.goal for p in table.final):
                    continue
                layers: dict[Any, Records] = defaultdict(list)
                for write in writes:
                    if cell := place.cell(write.path, run):
                        rest = None if self.rules.memory else place.rest(write.path)
                        layers[rest].append((cell, write.value))
                for rest, records in layers.items():
                    if records[0][0] in self.near and len(layers) <= 8:
                        reading = Reading(name, place, rest=rest, filled=filled, unset=unset)
                        plain = place.is_plain(len(writes[0].path)) or len(place.at) == 2
                        if plain or len(dict(records)) >= self.many:
                            yield from self._as_table(reading, records, len(records) / len(writes))

    def queues(self, table: Reading | None) -> Scored:
        run, written = self.run, table.writes(self.run) if table else []
        for name, nested in product(run.histories, (False, True)):
            if (table and name == table.name) or (nested and not run.may_be_buckets(name)):
                continue
            moves = run.moves(name, nested)
            pops, pushes = ({m.time for m in moves if m.action == a} for a in ("pop", "push"))
            if len(pops & pushes) > len(pops) / 2:
                continue  # a table that changes looks like entries that come and go in pairs
            for place in places_for([move.numbers for move in moves], run):
                reading = Reading(name, place, is_queue=True, nested=nested)
                yield from self._as_queue(reading, table, written)

    def counters(self, readings: list[Reading]) -> Scored:
        """A search that goes level by level may keep its total in one number."""
        names = {name for change in self.run.changes for name in change.numbers}
        for reading, name in product(readings, sorted(names)):
            counted = replace(reading, counter=name, has_totals=True)
            records = [(cell, write.value) for cell, write in counted.writes(self.run)]
            count, pays = self._follow_rules(records)
            totals = [total for _, total in records if is_number(total)]
            is_index = any(
                len({t - c[at] for c, t in records if is_number(t)}) < 2 for at in (0, 1)
            )
            if count >= self.many and totals == sorted(totals) and not is_index:
                yield count, replace(counted, pays=pays)

    def _as_table(self, reading: Reading, records: Records, share: float) -> Scored:
        pays: str | None
        count, pays = self._follow_rules(records)
        spread = self._spread(cell for cell, _ in records)
        if count >= self.many or (count and share > 0.5):
            yield (2, count), replace(reading, has_totals=True, pays=pays)
        elif (pays := self._gives_answer(reading, records)) is not None:
            yield (1, spread), replace(reading, has_totals=True, pays=pays)
        elif spread >= self.many:
            yield (0, spread), reading

    def _as_queue(
        self, reading: Reading, table: Reading | None, written: list[tuple[Cell, Write]]
    ) -> Scored:
        placed = [(cell, move) for cell, move in reading.moves(self.run) if cell]
        pops = [(move.time, cell) for cell, move in placed if move.action == "pop"]
        spread, beside = self._spread(cell for _, cell in pops), self._beside(pops, written)
        size = max((len(move.numbers) for _, move in placed), default=0)
        first, border = pops[0][1] if pops else (0, 0), table.place.border if table else 0
        # A search that starts astray or stops at once fits many readings, so take only the usual.
        is_odd = first not in ((0, 0), self.run.goal) or len(dict(placed)) < self.many
        is_usual = reading.place.is_plain(size) and reading.place.border == border
        if first not in self.near or (is_odd and not is_usual):
            return
        if spread < 0.75 * len({c for _, c in pops if self.edges[c]}) or 2 * beside + 1 < len(
            dict(written)
        ):
            return
        if pops:
            yield spread + beside, reading
        if len(placed) > self.many and len({m.time for _, m in placed if m.action == "push"}) < 2:
            return  # it is filled once, so its numbers are no offers
        for at, sign in product(sorted(set(range(size)) - set(reading.place.at)), (1, -1)):
            option = replace(reading, has_totals=True, total_at=at, sign=sign)
            records = [(cell, option.total(move)) for cell, move in placed if move.action == "push"]
            count, pays = self._follow_rules(records, each=True)
            if count >= (1 if pops else 2 * self.many):
                yield spread + beside + count, replace(option, pays=pays)
            elif table and table.pays:
                continue  # the sums come from the table, so this may be a priority, as in A*
            elif pops and sign == 1 and self._queue_gives_answer(records):
                yield spread + beside + 0.5, option

    def _follow_rules(self, records: Records, each: bool = False) -> tuple[int, str]:
        """How many cells get a total that follows from a neighbour's. Zero, unless nearly all do.

        With `each`, that must hold for most of a cell's totals, and not only for one.
        """
        found = [(0, "")]
        for pays, edges in self.ways.items():
            seen: dict[Cell, set[float]] = defaultdict(set)
            good = set()
            for cell, value in records:
                if is_number(value) and value not in seen[cell]:
                    for before, costs in edges[cell].items():
                        if any(
                            self.rules.combine(*p) == value for p in product(seen[before], costs)
                        ):
                            good.add((cell, value))
                    seen[cell].add(value)
            judged = good | {r for r in records if edges[r[0]] and r[0] not in self.near}
            cells = len(dict(good))
            mostly = len(good) >= 0.8 * len(judged) * each and cells >= 0.9 * len(dict(judged))
            if mostly and len({value for _, value in good}) > 1:
                found.append((cells, pays))
        return max(found, key=lambda each: each[0])

    def _gives_answer(self, reading: Reading, records: Records) -> str | None:
        """Wrong sums follow no rule, but the answer is still read from the table. Gives `pays`."""
        place, run, due = reading.place, self.run, self.rules.start(self.run.grid)
        turned = place.flipped or list(place.at) != sorted(place.at)  # only a rectangle shows that
        if (
            (turned and run.goal[0] == run.goal[1])
            or place.stride > 2
            or not is_number(records[0][1])
        ):
            return None
        marks = [{1}, {-1}] + [{0}] * (reading.unset == 1)
        if {value for _, value in records} in marks and len(records) > 1:
            return None  # it only marks the cells that were visited
        last = reading.last_values(run)
        others = [value for cell, values in last.items() if cell != (0, 0) for value in values]
        is_blank = len(set(others)) <= 1
        first = records[0][1] if records[0][0] == (0, 0) else min(last[0, 0], default=due)
        answers = {answer for total in last[run.goal] for answer in (total, total + due - first)}
        if run.answer in answers or (records == [((0, 0), due)] and is_blank):  # or it is stuck
            return ""
        on_leaving = run.answer in {total + run.grid[-1][-1] for total in last[run.goal]}
        return "leaving" if on_leaving and first == 0 and "leaving" in self.ways else None

    def _queue_gives_answer(self, records: Records) -> bool:
        due = self.rules.start(self.run.grid)
        stuck = records[:1] == [((0, 0), due)] and len(records) <= (3 if due else 1)
        varied = len({total for _, total in records}) > 2
        return stuck or (varied and (self.run.goal, self.run.answer) in records)

    def _spread(self, cells: Iterable[Cell]) -> int:
        """How many of these cells are first, or one move from an earlier one."""
        seen: dict[Cell, bool] = {}
        for cell in cells:
            seen.setdefault(cell, not seen or any(c in seen for c in self.edges[cell]))
        return sum(seen.values())

    def _beside(self, pops: list[tuple[int, Cell]], written: list[tuple[Cell, Write]]) -> int:
        """How many cells are written just after they, or a neighbour, are popped."""
        events = [(time, True, cell) for time, cell in pops]
        last, found = None, set()
        for _, is_pop, cell in sorted(events + [(w.time, False, cell) for cell, w in written]):
            if is_pop:
                last = cell
            elif last == cell or last in self.edges[cell]:
                found.add(cell)
        return len(found)

    def _edges(self, pays: str) -> Edges:
        rules = rules_paying(self.rules, pays)
        edges: Edges = defaultdict(lambda: defaultdict(set))
        for state in rules.tables(self.run.grid)[0]:
            for there, cost in rules.moves(self.run.grid, state):
                edges[there[:2]][state[:2]].add(cost)
        return edges


def _best_of_each(scored: Scored) -> list[Reading]:
    """Each variable's best reading, the best first."""
    best: dict[str, Reading] = {}
    for _, reading in sorted(scored, key=lambda each: each[0], reverse=True):
        best.setdefault(reading.name, reading)
    return list(best.values())
