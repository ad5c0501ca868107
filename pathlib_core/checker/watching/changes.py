"""Run a program under the recorder, and read its containers as tables and as queues."""

import marshal
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from io import BytesIO
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from ...grid import Cell
from ...problems import Numbers, Problem
from ..inputs import longest_side
from ..limits import Limits
from ..running.programs import Program
from ..running.runner import Runner
from ..trials import Examiner, Trial

Path = tuple[Any, ...]  # the indices and keys that lead to a value


class Change(NamedTuple):
    """As `Recorder.write` writes it."""

    name: str  # "function.variable"; empty for an exception, and "cut" where the record ends
    where: tuple[Any, ...]  # file, function and line
    new: bool  # the variable holds another object now
    kind: str
    value: Any
    shared: bool  # its first two rows are one list
    numbers: dict[str, Any]  # the variables that hold numbers
    printed: tuple[int, int]  # bytes so far, on stdout and on stderr


class Write(NamedTuple):
    time: int  # the index of its change
    path: Path
    value: Any
    old: Any


class Move(NamedTuple):
    """An entry that comes to a queue, or leaves it."""

    time: int
    action: str
    entry: Any
    numbers: tuple[Any, ...]


@dataclass
class Table:
    writes: list[Write] = field(default_factory=list)
    final: dict[Path, Any] = field(default_factory=dict)
    restarted: bool = False
    is_dict: bool = False


@dataclass
class Run:
    """What happened during the last case of an input."""

    trial: Trial
    changes: list[Change]
    printed: tuple[bytes, bytes]
    earlier: Counter[str] = field(default_factory=Counter)  # each variable's, in earlier cases

    def __post_init__(self) -> None:
        self.table, self.moves = cache(self._table), cache(self._moves)

    @property
    def problem(self) -> Problem:
        return self.trial.problem

    @cached_property
    def grid(self) -> Numbers:
        return self.problem.costs(self.trial.grids[-1])

    @property
    def goal(self) -> Cell:
        return len(self.grid) - 1, len(self.grid[0]) - 1

    @property
    def cells(self) -> int:
        return sum(map(len, self.grid))

    @property
    def was_cut(self) -> bool:
        return bool(self.trial.outcome.stopped) or any(c.name == "cut" for c in self.changes[-1:])

    @property
    def answer(self) -> float | None:
        return self.trial.answers[-1][0] if self.trial.answers else None

    @cached_property
    def histories(self) -> dict[str, list[tuple[int, Change]]]:
        found: dict[str, list[tuple[int, Change]]] = {}
        for time, change in enumerate(self.changes):
            if "." in change.name:
                found.setdefault(change.name, []).append((time, change))
        return found

    def may_be_table(self, name: str) -> bool:
        """A table never shrinks, and unless it is a dict it has a place for every cell."""
        history = [change for _, change in self.histories[name]]
        shrinks = any(len(b.value) < len(a.value) and not b.new for a, b in pairwise(history))
        last = history[-1]
        roomy = isinstance(last.value, dict) or sum(1 for _ in _leaves(last.value)) >= self.cells
        return roomy and not shrinks and last.kind not in ("set", "deque")

    def may_be_buckets(self, name: str) -> bool:
        history = (change.value for _, change in self.histories[name])
        return any(() in (v.values() if isinstance(v, dict) else v) for v in history)

    def _table(self, name: str) -> Table:
        """The variable as a table. Making it and filling it with one value are not writes."""
        table = Table()
        for count, (time, change) in enumerate(self.histories.get(name, [])):
            old, table.final = table.final, dict(_leaves(change.value))
            is_dict = table.is_dict = isinstance(change.value, dict)
            writes = [
                Write(time, path, value, old.get(path))
                for path, value in table.final.items()
                if (old[path] != value if path in old else is_dict)
            ]
            # A new object is a new table, unless it is a copy with a few totals lowered.
            lowered = all(
                is_number(w.value) and is_number(w.old) and w.value < w.old for w in writes
            )
            copied = lowered and old.keys() == table.final.keys() and 2 * len(writes) <= len(old)
            if change.new and (not copied or count == self.earlier[name]):
                table.restarted |= bool(table.writes) and bool(old)
                few = is_dict and len(table.final) <= 4
                writes = [Write(time, *item, None) for item in table.final.items() if few]
            if count >= self.earlier[name]:
                table.writes += writes
        return table

    def _moves(self, name: str, nested: bool) -> list[Move]:
        """The variable as a queue, or if `nested` as a row of buckets."""
        moves: list[Move] = []
        held: Counter[Any] = Counter()
        for count, (time, change) in enumerate(self.histories.get(name, [])):
            try:
                before, held = held, Counter(entries(change.value, nested))
            except TypeError:  # an entry holds a dict
                return []
            gone, come = before - held, held - before
            if change.new and (gone.total() > 1 or (gone and come) or not held):  # another queue
                gone, come = Counter(), held
            if isinstance(change.value, dict) and gone and come:  # a key's value was lowered
                gone = Counter()
            for action, found in (
                (("pop", gone), ("push", come)) if count >= self.earlier[name] else ()
            ):
                moves += [
                    Move(time, action, entry, numbers_in(entry)) for entry in found.elements()
                ]
        return moves


def recorded(
    program: Program, problem: Problem, grids: list[Numbers], lines: int, limits: Limits
) -> Run:
    """To tell which changes belong to the last case, it also runs the input without that case."""
    watch = {"side": longest_side([problem.costs(grid) for grid in grids]), "lines": lines}
    run = _run(program, problem, grids, watch, limits)
    if len(grids) > 1:
        before = _run(program, problem, grids[:-1], watch, limits)
        run.earlier = Counter(change.name for change in before.changes)
    return run


def _run(
    program: Program, problem: Problem, grids: list[Numbers], watch: dict[str, int], limits: Limits
) -> Run:
    with Runner(program, limits, watch=watch) as runner:
        trial = Examiner(problem, runner).attempt(grids, limits.watching)
        data, out, errors = (runner.bytes_of(name) for name in (".steps", ".stdout", ".stderr"))
    run, stream = Run(trial, [], (out, errors)), BytesIO(data)
    with suppress(EOFError, ValueError):
        while True:
            run.changes.append(Change(*marshal.load(stream)))
    return run


def entries(value: Any, nested: bool) -> list[Any]:
    items = value.items() if isinstance(value, dict) else enumerate(value)
    if nested:
        return [(key, entry) for key, bucket in items if type(bucket) is tuple for entry in bucket]
    return list(items if isinstance(value, dict) else value)


def numbers_in(value: Any) -> tuple[Any, ...]:
    """The first few, in order. A word such as "up" keeps its place among them."""
    if isinstance(value, tuple):
        return tuple(number for part in value[:6] for number in numbers_in(part))[:6]
    if isinstance(value, str) and (digits := re.findall(r"-?\d+", value)):
        return tuple(map(int, digits))
    return (value,)


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def without_filling(writes: list[Write], cells: int) -> list[Write]:
    """A loop may begin by writing one value to every cell."""
    filling = list(takewhile(lambda write: write.value == writes[0].value, writes))
    return writes[len(filling) :] if len(filling) >= cells - 1 else writes


def _leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, path + numbers_in(key))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _leaves(item, (*path, index))
    else:
        yield path, value
