"""Ways to read a variable: where it keeps a cell, and where a total."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, permutations, product
from typing import Any, NamedTuple

from ...grid import Cell
from .changes import Move, Path, Run, Write, is_number, without_filling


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
        row, col = values[0] - self.border, values[1] - self.border
        return (row, col) if 0 <= row <= run.goal[0] and 0 <= col <= run.goal[1] else None

    def is_plain(self, size: int) -> bool:
        """Among so many numbers, whether it is a row and then a column, or the only choice."""
        first, *others = self.at
        return others == [first + 1] if size > 1 else not self.flipped

    def rest(self, numbers: Path) -> Path:
        return tuple(number for at, number in enumerate(numbers) if at not in self.at)


def places_for(paths: list[Path], run: Run) -> Iterator[Place]:
    """Those that put most of the paths on the grid, the most usual first."""
    size, some = min(map(len, paths[:20]), default=0), paths[:40]
    pairs = sorted(permutations(range(size), 2), key=lambda at: at[0] > at[1])
    places = [Place(at, border) for border in (0, 1) for at in pairs]
    for at, flipped in product(range(size), (False, True)):
        fixed = {(0, p[at], 0) for p in some[:4] if type(p[at]) is int and p[at] > run.goal[1] + 3}
        if len(some) > 6 and not any(
            type(p[at]) is int and p[at] > max(run.goal) + 1 for p in paths
        ):
            continue  # it is only a row, or a column
        layouts = (0, 0, 0), (0, 0, 1), (0, 1, 0), (1, 1, 0), (1, 2, 0), *sorted(fixed)
        places += [Place((at,), *layout, flipped) for layout in layouts]
    return (p for p in places if 4 * sum(bool(p.cell(path, run)) for path in some) >= len(some))


@dataclass(frozen=True)
class Reading:
    name: str
    place: Place
    has_totals: bool = False
    pays: str = ""  # "entering" or "leaving" a cell, if the totals follow the rules in that way
    # Of a table:
    rest: Path | None = None  # its other indices, where only one layer holds totals
    filled: bool = False  # a loop fills it first
    unset: Any = None  # what it holds for a cell that is not reached
    counter: str = ""  # it holds no totals, but this variable counts as its cells come up
    # Of a queue:
    is_queue: bool = False
    nested: bool = False  # it is a row of buckets
    total_at: int = 0  # in an entry
    sign: int = 1

    @property
    def label(self) -> str:
        """The variable's name in the program."""
        return self.counter or self.name.partition(".")[2]

    def moves(self, run: Run) -> list[tuple[Cell | None, Move]]:
        return [(self.place.cell(m.numbers, run), m) for m in run.moves(self.name, self.nested)]

    def total(self, move: Move) -> Any:
        value: Any = move.numbers[self.total_at] if self.total_at < len(move.numbers) else None
        return self.sign * value if self.has_totals and is_number(value) else None

    def writes(self, run: Run) -> list[tuple[Cell, Write]]:
        if self.is_queue:
            pops = [move for _, move in self.moves(run) if move.action == "pop"]
            writes = [Write(move.time, move.numbers, None, None) for move in pops]
        else:
            writes = [w for w in run.table(self.name).writes if self._has(w.path)]
            writes = without_filling(writes, run.cells) if self.filled else writes
            writes = list(dropwhile(lambda write: write.value == self.unset, writes))
        placed = [(cell, w) for w in writes if (cell := self.place.cell(w.path, run))]
        if not self.counter:
            return placed
        firsts = {cell: write.time for cell, write in reversed(placed)}
        return [
            (cell, Write(time, (), run.changes[time].numbers.get(self.counter), None))
            for cell, time in sorted(firsts.items(), key=lambda item: item[1])
        ]

    def last_values(self, run: Run) -> dict[Cell, list[float]]:
        values = defaultdict(list)
        for path, value in () if self.counter else run.table(self.name).final.items():
            if is_number(value) and self._has(path) and (cell := self.place.cell(path, run)):
                values[cell].append(value)
        return values

    def _has(self, path: Path) -> bool:
        return self.rest in (None, self.place.rest(path))


class Variables(NamedTuple):
    table: Reading | None = None
    queue: Reading | None = None
    backwards: bool = False  # it searches from the goal
    comparable: bool = (
        True  # these are all of its totals, so they can be held against the true ones
    )

    @property
    def totals(self) -> Reading | None:
        return next((each for each in (self.table, self.queue) if each and each.has_totals), None)
