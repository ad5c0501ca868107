"""Where a watched program goes wrong. Nothing is said unless the steps show it.

A total above the truth may still be relearned, so it is wrong only if it stays. So we follow a
cheapest route to the first cell that ends wrong, and ask what became of the offer to it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import inf
from operator import add
from typing import Any, NamedTuple

from ...grid import Cell, neighbours
from ...routes import walk_back
from ...states import State
from ...trace import Trace
from .steps import Moment
from .totals import Totals

SIDES = {(-1, 0): "above", (1, 0): "below", (0, -1): "to its left", (0, 1): "to its right"}
POPPED = "{source} was popped {with_total} {base}, which is right. "
UNPOPPED = "{source} has the total {base}, which is right"
SO = " So it never offers {offer} to {target}, and {cell} ends with {end}."
TEXTS = {
    "shared": "One assignment changes both {source} and {cell}, because all the rows of {table} "
    "are the same list.",
    "start": "The search begins as if its start {origin} had the total {start}, but it should have "
    "{due}. Nothing makes up for that later, so the answer is {answer}, and not {right}.",
    "answer": "Its goal {goal} ends with the total {total}, which is right{how}. But the answer is "
    "{answer}, and should be {right}: look at how the answer is taken from the totals.",
    "short": "A neighbour of the goal has the right total, and one more move makes {total}. The "
    "goal never gets a total, and the answer is {answer}, but should be {right}.",
    "unreached": "It rightly never reaches the goal. But the answer is {answer}, and with no "
    "route it should be {no_route}.",
    "low": "{cell} gets the total {total} here, but no route reaches it for less than {least}.",
    "low, from": "{cell} gets the total {total} here, but no route reaches it for less than "
    "{least}. The offer from {source} should be {offer}.",
    "low, afar": "{cell} gets the total {total} here, but no route reaches it for less than "
    "{least}. {source} was popped last, and no move leads from there to {cell}.",
    "low, outside": "{cell} gets the total {total} here, but no route reaches it for less than "
    "{least}. The entry that was popped last, {stray}, is outside the grid.",
    "no route": "{cell} gets the total {total} here, but no route reaches it.",
    "overwritten": "{cell} had the total {due}, which is right, but here it gets {total}.",
    "not stored": "{cell} is pushed here with the total {due}, which is right. But that never "
    "gets into {table}, and {cell} ends with {end}.",
    "other total": "{source} has the right total, {base}, but it is popped here with {total}." + SO,
    "wrong sum": POPPED + "It should offer {offer} to {target}, but gives it {total}.",
    "refused": POPPED + "It should now offer {offer} to {target}, but {cell} keeps {total}.",
    "no offer": POPPED + "It should now offer {offer} to {target}, but gives it no total.",
    "stopped": UNPOPPED + ". But this is the last pop, and {source} is still waiting." + SO,
    "not queued": UNPOPPED + ", but from here on it is neither pushed nor popped." + SO,
    "ends high": UNPOPPED + ". A cheapest route goes on to {target}, for {offer}, but {cell} ends "
    "with {end}.",
    "lost": "A cheapest route goes from {source} to {cell}, and arrives for {due}, {how}. The "
    "program never gives {cell} that total.",
    "lost, cheaper": "A cheapest route goes from {source} to {cell}, and arrives for {due}, {how}. "
    "The program reaches {cell} another way for {total}, and never keeps this more expensive "
    "arrival.",
}


class FirstMistake(NamedTuple):
    text: str
    step: int | None = None  # in the trace
    cell: Cell | None = None
    inherit: Sequence[Cell] = ()  # wrong only because `cell` is
    returning: Sequence[Cell] = ()  # in a run that does not end


def crashed(trace: Trace, last: Moment, error: str) -> FirstMistake:
    words = re.findall(r"\w+", trace.source.get(trace.steps[-1].line, ""))
    numbers = last.change.numbers.items() if last.change else ()
    used = ", ".join(f"{name} = {value}" for name, value in numbers if name in words)
    text = f"It stopped with {error.splitlines()[-1].rstrip('.')}" + f", when {used}" * bool(used)
    return FirstMistake(text + ".", len(trace.steps) - 1)


def endless(trace: Trace) -> FirstMistake:
    action, verb = ("pop", "popped") if trace.pops else ("update", "written")
    steps = [(at, step.cell) for at, step in enumerate(trace.steps) if step.action == action]
    counts, late = Counter(c for _, c in steps), Counter(c for _, c in steps[len(steps) // 2 :])
    text = f"It was still running after {len(trace.steps) - 2:,} steps."
    if not (often := [cell for cell, _ in late.most_common(6) if counts[cell] > 4]):
        line = trace.steps[-1].line
        return FirstMistake(
            text + f" It was stopped on line {line}." * bool(line),
            len(trace.steps) - 1 if line or steps else None,
        )
    listed = ", ".join(f"{cell} {counts[cell]} times" for cell in often[:3])
    again = [at for at, cell in steps if cell == often[0]][1]
    text += f" The same cells keep coming back: it had {verb} {listed}."
    return FirstMistake(text, again, returning=often)


def wrong_total(totals: Totals, usual: Totals) -> FirstMistake | None:
    """`usual` is the same program on a varied grid, where numbers seldom agree by chance."""
    run, held, true = totals.run, totals.held, totals.true
    # Some programs return as soon as they can see the goal.
    stores_goal = usual.held(usual.goal) < inf or usual.run.trial.verdict != "pass"
    right = run.problem.cheapest(run.trial.grids[-1])
    if shared := _shared_rows(totals):
        return shared
    if held(totals.goal) == true[totals.goal] < inf:
        answers_total = all(t.held(t.goal) in (inf, t.run.answer) for t in (totals, usual))
        return _wrong_answer(totals, right, answers_total)
    if held(totals.goal) < true[totals.goal]:
        return _too_low(totals, totals.goal)
    if held(totals.goal) == inf and run.answer is not None and 0 <= run.answer < right:
        low = [cell for cell in totals.given if held(cell) < true[cell] < inf]
        if low or not stores_goal:
            return _too_low(totals, low[-1]) if low and not totals.rules.memory else None
    if held(totals.goal) == inf and not stores_goal and totals.is_one_move_short():
        return _wrong_answer(totals, right)
    if held(totals.goal) == true[totals.goal] and run.answer is not None and run.answer < 0:
        return _wrong_answer(totals, right)
    for source, state in pairwise(totals.route):
        if totals.rules.memory:
            if not totals.steps_at(state[:2], totals.best[state]):
                return _lost_state(totals, source, state)
        elif held(state) < true[state]:
            return _too_low(totals, state)
        elif held(state) > true[state]:
            kind, at, total = _fate_of_offer(totals, source, state)
            after = [
                cell for cell in totals.best if state in walk_back(totals.came_from, cell)[:-1]
            ]
            inherit = [cell for cell in after if held(cell) > true[cell]]
            return _said(totals, kind, at, state, source, inherit, total=total, due=true[state])
    return None


def _said(
    totals: Totals, kind: str, at: int, cell: Cell, source: Any, inherit: Any = (), **facts: Any
) -> FirstMistake:
    facts |= {
        "cell": cell,
        "source": source,
        "table": totals.reading.label,
        "stray": totals.stray(at),
        "with_total": "with total" if totals.pops_are_read else "and has the total",
    }
    if (cost := totals.cost(source, cell)) is not None:
        base, combine = totals.true[source], totals.rules.combine
        offer = f"{base} + {cost}" if combine is add else f"max({base}, {cost})"
        side = SIDES.get((cell[0] - source[0], cell[1] - source[1]))
        facts |= {"base": base, "offer": f"{offer} = {combine(base, cost)}"}
        facts |= {"target": f"{cell}, the cell {side}" if side else cell}
    facts["end"] = "no total" if totals.held(cell) == inf else totals.held(cell)
    text = TEXTS[kind].format(**facts)
    first = min(totals.raw.get(cell, ()), default=0)
    if kind in ("no offer", "ends high") and not totals.given[cell] and 0 < first <= facts["due"]:
        text += f" It still holds the {first} that it began with."
    return FirstMistake(text, at, cell, inherit)


def _shared_rows(totals: Totals) -> FirstMistake | None:
    updates = [at for at, step in enumerate(totals.steps) if step.action == "update"][:2]
    cells = [totals.steps[at].cell for at in updates]
    shared = any(change.shared for _, change in totals.run.histories.get(totals.reading.name, ()))
    if shared and len(cells) == 2 and cells[0][1] == cells[1][1] and cells[0] != cells[1]:
        return _said(totals, "shared", updates[1], cells[1], cells[0])
    return None


def _wrong_answer(totals: Totals, right: float, answers_total: bool = False) -> FirstMistake:
    total, answer, leaving = totals.true[totals.goal], totals.run.answer, totals.leaving
    facts: dict[str, Any] = {
        "total": total,
        "right": right,
        "start": totals.start,
        "due": totals.due,
    }
    facts |= {"origin": totals.origin, "goal": totals.goal, "no_route": totals.run.problem.no_route}
    facts["answer"] = "missing" if answer is None else f"{answer:.15g}"
    if total == inf or totals.held(totals.goal) == inf:
        text = TEXTS["unreached" if total == inf else "short"].format(**facts)
        return FirstMistake(text, len(totals.steps) - 1)
    if answers_total and totals.start != totals.due and not leaving:
        at = min(totals.steps_at(totals.origin, totals.start), default=1)
        return FirstMistake(TEXTS["start"].format(**facts), at, totals.origin)
    ways = ["each cell is paid for on leaving it"] * leaving
    ways += [f"the start counts as {totals.start}"] * (totals.start != (not leaving) * totals.due)
    ways += ["totals are stored with a minus sign"] * (totals.reading.sign < 0)
    how = f" if {' and '.join(ways)}" * bool(ways)
    return FirstMistake(TEXTS["answer"].format(how=how, **facts), len(totals.steps) - 1)


def _first_low(totals: Totals, cell: Cell) -> int:
    """Follow a total that is too low back to the step where that began. Zero if it is not low."""
    at = totals.low_step(cell, len(totals.steps))
    while at and not totals.stray(at):
        cell, popped = totals.steps[at].cell, totals.popped_before(at)
        around = neighbours(totals.run.grid, *cell, totals.rules.directions)
        sources = [popped] if popped and popped != cell else around
        if not (earlier := [step for source in sources if (step := totals.low_step(source, at))]):
            break
        at = min(earlier)
    return at


def _too_low(totals: Totals, cell: Cell) -> FirstMistake | None:
    if not (first := _first_low(totals, cell)):
        return None
    cell, total = totals.steps[first].cell, totals.steps[first].cost
    inherit = [c for c in list(totals.given) if c != cell and _first_low(totals, c) == first]
    at = totals.steps_at(cell, total)[0]  # a table may get it only later, when it is popped
    source, kind = totals.popped_before(at), "low" if totals.true[cell] < inf else "no route"
    if kind == "low" and totals.stray(at):
        kind = "low, outside"
    elif kind == "low" and source and source != cell and not totals.rules.memory:
        if totals.cost(source, cell) is None:
            kind = "low, afar" if source in totals.best else kind
        elif totals.held(source) == totals.true[source]:
            kind = "low, from"
    return _said(totals, kind, at, cell, source, inherit, total=total, least=totals.true[cell])


def _fate_of_offer(totals: Totals, source: Cell, cell: Cell) -> tuple[str, int, float | None]:
    """`source` ends right, and `cell` is next on the route: the kind of text, a step, a total."""
    steps, given, base = totals.steps, totals.given[cell], totals.true[source]
    if right := totals.steps_at(cell, totals.true[cell]):
        stored = set(right) & set(given)
        later = [at for at in given if at > max(stored, default=len(steps))]
        return (
            ("overwritten", later[0], steps[later[0]].cost)
            if later
            else ("not stored", right[0], None)
        )
    since = min(totals.steps_at(source, base), default=0)
    pops = [at for at, step in enumerate(steps) if step.action == "pop" and totals.has_queue]
    popped = [at for at in pops if steps[at].cell == source and at >= since]
    if fresh := [at for at in popped if steps[at].cost in (base, None) or source == totals.origin]:
        at = fresh[0]
        end = next((later for later in pops if later > at), len(steps) - 1)
        made = [n for n in range(at + 1, end) if steps[n].cell == cell and steps[n].cost != inf]
        if made := [n for n in made if n in given or totals.in_queue]:
            return "wrong sum", made[0], steps[made[0]].cost
        before = [steps[n].cost for n in given if n < at and totals.in_table]
        return ("refused", at, before[-1]) if before else ("no offer", at, None)
    if popped:
        return "other total", popped[0], steps[popped[0]].cost
    if pops and any(step[:2] == ("push", source) for step in steps[since:]):
        return "stopped", pops[-1], None
    if pops or (totals.has_queue and since):
        return "not queued", since or 1, None
    return "ends high", max(since, *given[-1:], 1), None


def _lost_state(totals: Totals, source: State, state: State) -> FirstMistake | None:
    """We see its totals but not its states, so equal totals at `source` settle nothing."""
    cell, due, base = state[:2], totals.best[state], totals.best[source]
    twins = [s for s, total in totals.best.items() if s[:2] == source[:2] and total == base]
    cheaper = totals.held(cell) < due
    if len(twins) > 1 and not cheaper:
        return None
    steps = totals.steps_at(source[:2], base) or [1]
    at = next((at for at in steps if totals.steps[at].action == "pop"), steps[0])
    facts = {"due": due, "total": totals.held(cell), "how": totals.rules.words(*state[2:])}
    return _said(totals, "lost, cheaper" if cheaper else "lost", at, cell, source[:2], **facts)
