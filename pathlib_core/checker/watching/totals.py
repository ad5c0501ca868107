"""A program's totals, and the true ones by the program's own convention.

Its totals may all be off by the start's cost or by 1, or leave out each cell's own cost. All of
these can be right.
"""

from collections import defaultdict
from math import inf
from operator import add

from ...grid import Cell
from ...problems import Rules
from ...problems.rules import path_to
from ...trace import Trace
from .changes import Run
from .readings import Reading, Variables
from .steps import Moment
from .variables import rules_paying


class Totals:
    def __init__(
        self,
        run: Run,
        trace: Trace,
        moments: list[Moment],
        found: Variables,
        reading: Reading,
        rules: Rules,
    ) -> None:
        self.run, self.steps, self.moments, self.reading = run, trace.steps, moments, reading
        self.rules, self.leaving = rules_paying(rules, reading.pays), reading.pays == "leaving"
        self.in_table, queue = reading is found.table, found.queue
        pops = [move for _, move in queue.moves(run) if move.action == "pop"] if queue else []
        # Where a whole bucket leaves at once, we cannot tell which pop made which offer.
        self.has_queue = bool(queue) and len({move.time for move in pops}) == len(pops)
        self.in_queue = bool(queue and queue.has_totals)
        # An entry may hold a number that we cannot read, such as A*'s priority.
        self.pops_are_read = (
            not queue
            or queue.has_totals
            or not any(queue.place.rest(move.numbers) for move in pops)
        )
        self.raw = reading.last_values(run) if self.in_table else {}
        self.given: dict[Cell, list[int]] = defaultdict(list)  # the steps that give a cell a total
        for at, step in enumerate(self.steps):
            if step.action == ("update" if self.in_table else "push") and step.cost is not None:
                self.given[step.cell].append(at)
        for at, (action, cell, cost, *_) in enumerate(self.steps):
            if action == "push" and not self.given[cell] and cost in self.raw.get(cell, ()):
                self.given[cell].append(at)  # the table held that total already
        # Where routes pay for cells, a search may as well run from the goal to the start.
        self.origin, self.goal = (run.goal, (0, 0)) if found.backwards else ((0, 0), run.goal)
        self.due = run.grid[-1][-1] if found.backwards else rules.start(run.grid)
        self.start = self._start() if self.due < inf else inf
        starts = {(*self.origin, *rules.memory): self.start} if self.due < inf else {}
        self.best, self.came_from = self.rules.tables(run.grid, starts)
        self.true: dict[Cell, float] = defaultdict(lambda: inf)
        for state, total in self.best.items():
            self.true[state[:2]] = min(total, self.true[state[:2]])
        self.route = path_to((self.best, self.came_from), self.goal)

    def held(self, cell: Cell) -> float:
        """At the end. Writing what a table holds already cannot be seen, so that counts too."""
        costs = [self.steps[at].cost for at in self.given[cell]]
        if cell == self.origin and cell != self.goal:
            return self.start  # whatever stands there, its offers began from this
        if costs:
            return costs[-1] if self.in_table and not self.rules.memory else min(costs)
        return self.true[cell] if self.true[cell] in self.raw.get(cell, ()) else inf

    def cost(self, source: Cell | None, cell: Cell) -> float | None:
        """Of a move, where that does not depend on a state."""
        return (
            dict(self.rules.moves(self.run.grid, source)).get(cell) if source in self.best else None
        )

    def steps_at(self, cell: Cell, total: float) -> list[int]:
        return [at for at, step in enumerate(self.steps) if step[1:3] == (cell, total)]

    def popped_before(self, at: int) -> Cell | None:
        return self.moments[min(at, len(self.moments) - 1)].popped if self.has_queue else None

    def stray(self, at: int) -> object:
        return self.moments[min(at, len(self.moments) - 1)].stray

    def low_step(self, cell: Cell, before: int) -> int:
        """The step that gave a cell the total that it held before that one, if it is too low."""
        steps = [at for at in self.given[cell] if at < before and cell != self.origin]
        if not self.in_table or self.rules.memory:
            steps.sort(key=lambda at: (-self.steps[at].cost, -at))
        return steps[-1] if steps and self.steps[steps[-1]].cost < self.true[cell] else 0

    def is_one_move_short(self) -> bool:
        """Whether some neighbour of the goal has the total that the right answer follows from."""
        return any(
            self.held(state[:2]) <= total
            and self.rules.combine(total, cost) == self.true[self.goal]
            for state, total in self.best.items()
            for there, cost in self.rules.moves(self.run.grid, state)
            if there[:2] == self.goal
        )

    def _first_offers(self, cell: Cell) -> list[int]:
        """There may be one for each state. A `defaultdict` writes its default just before."""
        given = self.given[cell]
        offers = [at for at in given if at + 1 not in given and self.steps[at].cost < inf]
        return offers if self.rules.memory else offers[:1]

    def _start(self) -> float:
        """The start's total as the program's first offers imply it, or else as it wrote it."""
        own = [s.cost for s in self.steps[1:4] if s.cell == self.origin and s.cost is not None]
        own = [total for total in own or self.raw.get(self.origin, [])[:1] if total < inf]
        if next((s.cell for s in self.steps if s.action == "pop"), self.origin) != self.origin:
            return own[0] if own else self.due  # its first offers come from somewhere else
        if self.rules.combine is not add:
            return own[-1] if own and own[-1] <= self.due else self.due
        implied = {
            self.steps[at].cost - cost
            for state, cost in self.rules.moves(self.run.grid, (*self.origin, *self.rules.memory))
            for at in self._first_offers(state[:2])
            if self.popped_before(at) in (None, self.origin, state[:2])
        }
        if self.reading.pays and implied and (len(implied) == 1 or not self.leaving):
            return min(implied, key=lambda total: (total not in own, total != self.due, total))
        return own[0] if own and self.due not in own and -1 <= own[0] < 10**5 else self.due
