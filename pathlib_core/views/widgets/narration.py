"""A trace in words: what a step did, what is in the queue, and how the run ended."""

from html import escape
from math import inf, isclose
from typing import Any

from ...grid import Cell
from ...trace import MOST_KEPT, Trace
from ..drawing import style
from ..drawing.style import Array, number, plural
from ..pictures.replay import Replay

NAMES = {"relearning_bfs": "Relearning BFS", "dijkstra": "Dijkstra", "zero_one_bfs": "0-1 BFS"}
CHIP = (
    f"display:inline-block;margin:2px;padding:1px 6px;background-color:{style.WAITING};"
    f"color:{style.INK};white-space:nowrap"
)


def name(trace: Trace) -> str:
    return NAMES.get(trace.name, trace.name)


def paragraph(text: str, lead: str = "") -> str:
    """`lead` is set in bold."""
    bold = f"<b>{escape(lead)}</b> " if lead else ""
    return f'<div style="margin:6px 0">{bold}{escape(text)}</div>'


def sentence(replay: Replay, at: int) -> str:
    step = replay.steps[at]
    if step.action == "start":
        return f"The start {step.cell} costs {number(step.cost)}. It waits alone in the queue."
    if step.action == "end":
        return outcome(replay.trace)
    return _popped(replay, at) if step.action == "pop" else _improved(replay, at)


def outcome(trace: Trace) -> str:
    after = f"after {plural(trace.pops, 'pop')}"
    if trace.failure:
        return f"The search stopped {after}: {trace.failure}."
    if trace.route is None:
        return f"The search ended {after} and never reached the goal {trace.goal}."
    return f"The search ended {after}. Its answer is {number(trace.route.cost)}."


def too_long(trace: Trace) -> str:
    return (
        f"{name(trace)} takes more than {MOST_KEPT:,} steps here, too many to play, "
        f"so these are its counts only. {outcome(trace)}"
    )


def queue(replay: Replay, at: int) -> str:
    """HTML. Each entry shows its priority in a heap, otherwise the cell's best cost."""
    best, front = replay.best(at), replay.steps[at].front
    chips = [f'<span style="{CHIP}">{_label(entry, best)}</span>' for entry in front]
    more = int(replay.waiting(at).sum()) - len(front)
    rest = f" and {more:,} more" if more > 0 else ""
    return f"<div>Queue, front first: {''.join(chips) + rest or 'empty'}</div>"


def _label(entry: Any, best: Array) -> str:
    cell, priority = _unpack(entry)
    if cell is None or not all(0 <= at < side for at, side in zip(cell, best.shape, strict=True)):
        return escape(f"{entry!r:.30}")
    return f"{cell} <b>{number(best[cell] if priority is None else priority)}</b>"


def _unpack(entry: Any) -> tuple[Cell | None, float | None]:
    """The cell and the priority in a queue entry, as far as we can tell."""
    match entry:
        case (int() | float() as priority, (int(row), int(col))):
            return (row, col), priority
        case (int() | float() as priority, int(row), int(col)):
            return (row, col), priority
        case (int(row), int(col)):
            return (row, col), None
    return None, None


def _popped(replay: Replay, at: int) -> str:
    step, then = replay.steps[at], replay.steps[at + 1]
    times = int(replay.pops(at)[step.cell])
    again = "" if times == 1 else " again" if times == 2 else f" again ({times} times now)"
    text = f"Pop {step.cell}{again}, with total {number(step.cost)}"
    if then.action == "end" and step.cell == replay.trace.goal:
        return text + ": it is the goal."
    return text + ("; it pushes no neighbour." if then.action == "pop" else ".")


def _improved(replay: Replay, at: int) -> str:
    step, source = replay.steps[at], replay.steps[replay.last_pop(at)]
    before, price = replay.best(at - 1)[step.cell], replay.costs[step.cell]
    if not isclose(source.cost + price, step.cost):  # a reader's search may have other rules
        price = step.cost - source.cost
    arithmetic = f"{number(source.cost)} + {number(price)} = {number(step.cost)}"
    if before == inf:
        verdict = "which takes this first offer"
    else:
        verdict = f"which {'drops' if step.cost < before else 'changes'} from {number(before)}"
    if step.action == "update":
        place = "keeps its place in the queue"
    else:
        place = "joins the queue" + (" again" if before != inf else "") + _which_end(replay, at)
    return f"{source.cell} offers {arithmetic} to {step.cell}, {verdict} and {place}."


def _which_end(replay: Replay, at: int) -> str:
    step, waiting = replay.steps[at], replay.waiting(at)
    cells = [_unpack(entry)[0] for entry in step.front]
    if len(cells) < 2 or waiting[step.cell] > 1:  # of two entries, we cannot tell the new one
        return ""
    if cells[0] == step.cell:
        return " at the front"
    return " at the back" if cells[-1] == step.cell and len(cells) == waiting.sum() else ""
