"""The first step at which a program's totals part from the true ones.

A total above the truth may still be relearned, so it is wrong only if it stays. Nothing here is
said unless the steps show it.
"""

from collections import Counter
from dataclasses import dataclass, field
from math import inf
from operator import add

from ...grid import Cell, neighbours
from ...routes import walk_back
from ...states import State
from ...trace import Trace
from .steps import Moment, plain_name
from .totals import Totals
from .variables import is_number

SIDES = {(-1, 0): "above", (1, 0): "below", (0, -1): "to its left", (0, 1): "to its right"}


@dataclass(frozen=True)
class FirstMistake:
    text: str
    step: int | None = None  # in the trace
    cell: Cell | None = None
    inherit: list[Cell] = field(default_factory=list)  # wrong only because `cell` is
    returning: list[Cell] = field(default_factory=list)  # in a run that does not end


def crashed(trace: Trace, last: Moment, error: str) -> FirstMistake:
    line, end = trace.source.get(trace.steps[-1].line, ""), len(trace.steps) - 1
    text = f"It stopped with {error.splitlines()[-1].rstrip('.')}"
    numbers = last.change.numbers.items() if last.change else ()
    words = set("".join(c if c.isalnum() or c == "_" else " " for c in line).split())
    if used := [f"{name} = {value}" for name, value in numbers if name in words]:
        text += f", when {', '.join(used)}"
    return FirstMistake(text + ".", end)


def endless(trace: Trace) -> FirstMistake:
    action = "pop" if trace.pops else "update"
    steps = [(at, step) for at, step in enumerate(trace.steps) if step.action == action]
    text = f"It was still running after {len(trace.steps) - 2:,} steps."
    counts = Counter(step.cell for _, step in steps)
    often = [
        cell
        for cell, _ in Counter(s.cell for _, s in steps[len(steps) // 2 :]).most_common(6)
        if counts[cell] > 4
    ]
    if not often:
        return FirstMistake(text, len(trace.steps) - 1)
    verb = "popped" if trace.pops else "written"
    listed = ", ".join(f"{cell} {counts[cell]} times" for cell in often[:3])
    again = [at for at, step in steps if step.cell == often[0]][1]
    return FirstMistake(
        f"{text} The same cells keep coming back: it had {verb} {listed}.", again, returning=often
    )


class Blame(Totals):
    """Walks a cheapest route to the first cell that ends wrong, and asks why."""

    def first_mistake(self, stores_goal: bool) -> FirstMistake | None:
        goal, answer = self.run.goal, self.run.answer
        right = self.run.problem.cheapest(self.run.trial.grids[-1])
        if self.in_table and (shared := self._shared_rows()):
            return shared
        if self.held(goal) == self.true[goal] < inf:
            return self._wrong_answer(answer, right)
        if self.held(goal) < self.true[goal]:
            return self._too_low(goal)
        if self.held(goal) == inf and answer is not None and 0 <= answer < right:
            low = [cell for cell in self.given if self.held(cell) < self.true[cell] < inf]
            return self._too_low(low[-1]) if low and not self.rules.memory else None
        if self.held(goal) == inf and not stores_goal and self._one_move_short():
            return None
        for before, state in zip(self.route, self.route[1:], strict=False):
            if self.rules.memory:
                if self.best[state] not in self._all_totals(state[:2]):
                    return self._lost_state(before, state)
            elif self.held(state) != self.true[state]:
                return (
                    self._too_low(state)
                    if self.held(state) < self.true[state]
                    else self._too_high(before, state)
                )
        return None

    def _all_totals(self, cell: Cell) -> set[float]:
        return {step.cost for step in self.steps[1:-1] if step.cell == cell}

    def _one_move_short(self) -> bool:
        """Some programs return as soon as they can see the goal, and never give it a total."""
        return any(
            self.held(state[:2]) <= total
            and self.rules.combine(total, cost) == self.true[self.run.goal]
            for state, total in self.best.items()
            for there, cost in self.rules.moves(self.run.grid, state)
            if there[:2] == self.run.goal
        )

    def _offer(self, source: State, cell: Cell) -> tuple[str, float] | None:
        for there, cost in self.rules.moves(self.run.grid, source):
            if there[:2] == cell:
                base = self.best[source]
                total = self.rules.combine(base, cost)
                return (
                    f"{base} + {cost}" if self.rules.combine is add else f"max({base}, {cost})"
                ) + f" = {total}", total
        return None

    def _shared_rows(self) -> FirstMistake | None:
        if not any(change.shared for _, change in self.run.histories[self.reading.name]):
            return None
        updates = [at for at, step in enumerate(self.steps) if step.action == "update"]
        if len(updates) < 2 or self.steps[updates[0]].cell[1] != self.steps[updates[1]].cell[1]:
            return None
        first, second = (self.steps[at].cell for at in updates[:2])
        text = (
            f"One assignment changes both {first} and {second}, because all the rows of "
            f"{plain_name(self.reading.name)} are the same list."
        )
        return FirstMistake(text, updates[1], second)

    def _wrong_answer(self, answer: float | None, right: float) -> FirstMistake:
        total = self.true[self.run.goal]
        if answer == total and self.start != self.due and self.reading.pays != "leaving":
            text = (
                f"The search begins as if the start (0, 0) had the total {self.start}, but it should "
                f"have {self.due}. Nothing makes up for that later, so the answer is {total}, not {right}."
            )
            at = next(
                (
                    at
                    for at, s in enumerate(self.steps)
                    if s.cost == self.start and s.cell == (0, 0)
                ),
                1,
            )
            return FirstMistake(text, at, (0, 0))
        how = " if a cell is paid for on leaving it" * (self.reading.pays == "leaving")
        how += f"{' and' if how else ','} counting from {self.start} at the start" * (
            self.start != self.due
        )
        got = "none" if answer is None else f"{answer:g}"
        text = (
            f"The goal ends with the total {total}, which is right{how}. But the answer is {got}, "
            f"and should be {right}: look at how the answer is taken from the totals."
        )
        return FirstMistake(text, len(self.steps) - 1)

    def _low_step(self, cell: Cell, before: int) -> int | None:
        """The step that gave a cell the total, too low, that it held before that step."""
        steps = [at for at in self.given[cell] if at < before]
        if not self.in_table or self.rules.memory:
            steps.sort(key=lambda at: (-self.steps[at].cost, -at))
        return steps[-1] if steps and self.steps[steps[-1]].cost < self.true[cell] else None

    def _first_low(self, cell: Cell) -> int | None:
        """Follow a total that is too low back to where it began."""
        at = self._low_step(cell, len(self.steps))
        while at:
            cell, popped = self.steps[at].cell, self.popped_before(at)
            sources = (
                [popped]
                if popped not in (None, cell)
                else neighbours(self.run.grid, *cell, self.rules.directions)
            )
            earlier = [
                step for source in sources if source and (step := self._low_step(source, at))
            ]
            if not earlier:
                break
            at = min(earlier)
        return at

    def _too_low(self, cell: Cell) -> FirstMistake | None:
        if not (at := self._first_low(cell)):
            return None
        cell, total = self.steps[at].cell, self.steps[at].cost
        if not self.in_table or self.steps[at - 1][:2] != ("pop", cell):
            source = self.popped_before(at)
        else:  # it writes a cell's total as it pops it, so the fault lies in the push
            at = next((n for n, s in enumerate(self.steps) if s[:3] == ("push", cell, total)), at)
            source = self.popped_before(at)
        least = self.true[cell]
        text = f"{cell} gets the total {total} here, but no route "
        text += "reaches it." if least == inf else f"reaches it for less than {least}."
        if (
            source
            and source != cell
            and not self.rules.memory
            and source in self.best
            and least < inf
        ):
            if offer := self._offer(source, cell):
                text += (
                    f" The offer from {source}, which was popped last, should be {offer[0]} or more."
                    if self.held(source) != self.true[source]
                    else f" The offer from {source} should be {offer[0]}."
                )
            else:
                text += f" {source} was popped last, and no move leads from there to {cell}."
        root = self._first_low(cell)
        inherit = [
            other for other in list(self.given) if other != cell and self._first_low(other) == root
        ]
        return FirstMistake(text, at, cell, inherit)

    def _too_high(self, source: Cell, cell: Cell) -> FirstMistake:
        at, text = self._fate_of_offer(source, cell)
        inherit = [
            other
            for other in self.best
            if other != cell
            and self.true[other] < self.held(other)
            and cell in walk_back(self.came_from, other)
        ]
        return FirstMistake(text, at, cell, inherit)

    def _fate_of_offer(self, source: Cell, cell: Cell) -> tuple[int, str]:
        """`source` ends right, and `cell` is next on a cheapest route. What became of its offer?"""
        steps, (offer, due), base = (
            self.steps,
            self._offer(source, cell) or ("", inf),
            self.true[source],
        )
        side = SIDES.get((cell[0] - source[0], cell[1] - source[1]))
        target = f"{cell}, the cell {side}" if side else f"{cell}"
        if had := [at for at in self.given[cell] if steps[at].cost == due]:
            at = next(at for at in self.given[cell] if at > had[-1])
            return (
                at,
                f"{cell} had the total {due}, which is right, but here it gets {steps[at].cost}.",
            )
        if pushed := [at for at, step in enumerate(steps) if step[:3] == ("push", cell, due)]:
            return pushed[0], (
                f"{cell} is pushed here with the total {due}, which is right, but that never gets "
                f"into {plain_name(self.reading.name)}: {self._ends(cell)}."
            )
        since = next((at for at, s in enumerate(steps) if s.cell == source and s.cost == base), 0)
        pops = [at for at, step in enumerate(steps) if step.action == "pop"]
        popped = [at for at in pops if steps[at].cell == source and at >= since]
        popped = [at for at in popped if steps[at].cost == base] or popped
        if popped:
            at = popped[0]
            end = next((later for later in pops if later > at), len(steps) - 1)
            lead = f"{source} was popped with total {base}, which is right."
            if steps[at].cost not in (base, None) and source != (0, 0):
                lead = f"{source} has the right total, {base}, but is popped with {steps[at].cost}."
            made = [
                n
                for n in range(at + 1, end)
                if steps[n].cell == cell and steps[n].cost not in (None, due)
            ]
            if made:
                return (
                    made[0],
                    f"{lead} It should offer {offer} to {target}, but gives it {steps[made[0]].cost}.",
                )
            before = [steps[n].cost for n in self.given[cell] if n < at]
            result = (
                f"{cell} keeps {before[-1]}"
                if before and self.in_table
                else f"{cell} gets no total from it"
            )
            return (
                at,
                f"{lead} It should now offer {offer} to {target}, but {result}{self._began(cell, due)}.",
            )
        lead = f"{source} has the total {base}, which is right"
        if pops and self.found.queue:
            name = plain_name(self.found.queue.name)
            if any(step[:2] == ("push", source) for step in steps[since:]) or source == (0, 0):
                return pops[-1], (
                    f"{lead}, but this is the last pop, and {source} is not popped with that total. "
                    f"So it never offers {offer} to {target}, and {self._ends(cell)}."
                )
            return since or 1, (
                f"{lead}, but from here on it is neither pushed into {name} nor popped. "
                f"So it never offers {offer} to {target}, and {self._ends(cell)}."
            )
        at = max(since, *self.given[cell][-1:], 1)
        return (
            at,
            f"{lead}. A cheapest route goes on to {target}, for {offer}, but {self._ends(cell)}{self._began(cell, due)}.",
        )

    def _ends(self, cell: Cell) -> str:
        return f"{cell} ends with {'no total' if self.held(cell) == inf else self.held(cell)}"

    def _began(self, cell: Cell, due: float) -> str:
        first = [value for value in self.raw.get(cell, ()) if is_number(value) and 0 < value <= due]
        return (
            f": it still holds the {first[0]} that it began with"
            if first and not self.given[cell]
            else ""
        )

    def _lost_state(self, source: State, state: State) -> FirstMistake | None:
        """We see the program's totals but not its states, so equal totals at `source` settle nothing."""
        cell, due, base = state[:2], self.best[state], self.best[source]
        cheaper = [total for total in self._all_totals(cell) if total is not None and total < due]
        twins = [s for s, total in self.best.items() if s[:2] == source[:2] and total == base]
        if len(twins) > 1 and not cheaper:
            return None
        words = self.rules.words.format(*state[2:])
        text = (
            f"A cheapest route goes from {source[:2]} to {cell}, and arrives for {due}, {words}. "
        )
        text += f"The program never gives {cell} that total"
        text += f", though it reaches that cell another way for {min(cheaper)}." if cheaper else "."
        steps = [at for at, s in enumerate(self.steps) if s.cell == source[:2] and s.cost == base]
        popped = [at for at in steps if self.steps[at].action == "pop"]
        return FirstMistake(text, (popped or steps or [1])[0], cell)
