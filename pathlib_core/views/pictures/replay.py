"""The state of a search at any step of its trace, and the image that shows it."""

from math import inf

import numpy as np

from ...grid import Cell
from ...trace import Trace
from ..drawing.background import STATES
from ..drawing.grid_image import GridImage
from ..drawing.style import REACH, Array, as_floats, highest


class Replay:
    """A trace holds only changes. This sums them up to a step, in a millisecond or two."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self.steps = trace, trace.steps
        self.costs = as_floats(trace.grid)
        width = self.costs.shape[1]
        actions = np.array([step.action for step in self.steps])
        self._cells = np.array([step.cell[0] * width + step.cell[1] for step in self.steps])
        self._offers = np.array([step.cost for step in self.steps], dtype=float)
        self._pop_steps = np.flatnonzero(actions == "pop")
        self._push_steps = np.flatnonzero(np.isin(actions, ("start", "push")))
        self._offer_steps = np.flatnonzero(np.isin(actions, ("start", "push", "update")))
        self.top = highest(self._offers) or 1

    def best(self, at: int) -> Array:
        steps = _up_to(self._offer_steps, at)
        latest = np.full(self.costs.size, -1)
        np.maximum.at(latest, self._cells[steps], steps)
        return np.where(latest >= 0, self._offers[latest], inf).reshape(self.costs.shape)

    def pops(self, at: int) -> Array:
        return self._count(self._pop_steps, at)

    def waiting(self, at: int) -> Array:
        """How many times each cell is in the queue."""
        entries: Array = (self._count(self._push_steps, at) - self.pops(at)).clip(0)
        return entries

    def waiting_since(self, at: int, cell: Cell) -> int:
        """The step that pushed the oldest entry of a waiting cell."""
        index = np.ravel_multi_index(cell, self.costs.shape)
        pushes = self._push_steps[self._cells[self._push_steps] == index]
        return int(pushes[self.pops(at)[cell]])

    def last_pop(self, at: int) -> int:
        """The latest step that popped a cell, or 0."""
        return int(_up_to(self._pop_steps, at).max(initial=0))

    def after_pops(self, count: int) -> int:
        """The step at which `count` pops, and the offers that follow them, are done."""
        ended = count >= len(self._pop_steps)
        return (len(self.steps) if ended else int(self._pop_steps[count])) - 1

    def image(self, at: int, title: str) -> GridImage:
        step, trace = self.steps[at], self.trace
        running = step.action not in ("start", "end")
        current: Cell | None = self.steps[self.last_pop(at)].cell if running else None
        return GridImage(
            title, self.best(at), REACH, self.top, np.isinf(self.costs), STATES,
            costs=self.costs,
            waiting=self.waiting(at) > 0,
            current=current,
            improved=step.cell if step.action in ("push", "update") else None,
            path=trace.route.path if trace.route and step.action == "end" else (),
            ends=(trace.start, trace.goal),
        )  # fmt: skip

    def _count(self, steps: Array, at: int) -> Array:
        counts = np.bincount(self._cells[_up_to(steps, at)], minlength=self.costs.size)
        return counts.reshape(self.costs.shape)


def _up_to(steps: Array, at: int) -> Array:
    return steps[: np.searchsorted(steps, at, side="right")]
