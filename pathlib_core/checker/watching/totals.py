"""A program's totals, and the true ones by the program's own convention.

Its totals may all be off by the start's cost or by 1, or leave out each cell's own cost. All of
these can be right.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from math import inf
from operator import add

from ...grid import Cell
from ...routes import walk_back
from ...states import State
from ...trace import Trace
from .changes import Run
from .variables import Reading, Variables, is_number, rules_paying


class Totals:
    def __init__(self, run: Run, trace: Trace, found: Variables, reading: Reading) -> None:
        assert run.problem.known_rules
        self.run, self.steps, self.found, self.reading = run, trace.steps, found, reading
        self.rules = rules_paying(run.problem.known_rules, reading.pays)
        self.in_table = reading is found.table
        self.raw = reading.last_values(run) if self.in_table else {}
        self.given: dict[Cell, list[int]] = defaultdict(list)  # the steps that give a cell a total
        for at, step in enumerate(self.steps):
            if step.action == ("update" if self.in_table else "push") and step.cost is not None:
                self.given[step.cell].append(at)
        self.due = self.rules.start(run.grid)  # what the start's total is by the rules
        self.start = self._start()
        self.best, self.came_from = replace(self.rules, start=lambda _: self.start).tables(run.grid)
        self.true: dict[Cell, float] = defaultdict(lambda: inf)
        for state, total in self.best.items():
            self.true[state[:2]] = min(total, self.true[state[:2]])

    @cached_property
    def route(self) -> list[State]:
        goals = [state for state in self.best if state[:2] == self.run.goal]
        return walk_back(self.came_from, min(goals, key=self.best.__getitem__)) if goals else []

    def held(self, cell: Cell) -> float:
        """At the end. Writing what a table holds already cannot be seen, so that counts too."""
        costs = [self.steps[at].cost for at in self.given[cell]]
        if costs:
            return costs[-1] if self.in_table and not self.rules.memory else min(costs)
        return self.true[cell] if self.true[cell] in self.raw.get(cell, ()) else inf

    def _start(self) -> float:
        """The start's total as the program's first offers imply it, or else as it wrote it."""
        own = [s.cost for s in self.steps[1:-1] if s.cell == (0, 0) and s.cost is not None][:2]
        own += [value for value in self.raw.get((0, 0), ()) if is_number(value) and not own]
        implied = set()
        for state, cost in self.rules.moves(self.run.grid, (0, 0, *self.rules.memory)):
            offers = [
                at
                for at in self.given[state[:2]][:1]
                if self.popped_before(at) in (None, (0, 0), state[:2])
            ]
            implied |= {self.steps[at].cost - cost for at in offers}
        if self.rules.combine is not add:
            return own[-1] if own and own[-1] <= self.due else self.due
        if self.reading.pays and implied:
            return min(implied, key=lambda total: (total not in own, total != self.due, total))
        return own[0] if own and self.due not in own and 0 <= own[0] < 10**5 else self.due

    def popped_before(self, at: int) -> Cell | None:
        return next((s.cell for s in reversed(self.steps[:at]) if s.action == "pop"), None)
