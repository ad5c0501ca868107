"""Write down what a program does: each line that runs, and each container that changes.

It makes no sense of what it sees, and runs none of the program's own code to see it.
`watching/recording/session.py` reads what it writes.
"""

from __future__ import annotations

import dis
import marshal
import os
import sys
import threading
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice, pairwise
from types import BuiltinMethodType, CodeType, FrameType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEQUENCES = list, tuple, deque, set, frozenset, array, bytearray
OWN_MODULES = "__main__", "submission"
MOST_ITEMS = 2500  # of a flat container; one made for the judge's largest input is cut
MOST_CHANGES, ITEMS_FOR_ONE = 8000, 100  # a change to a long container counts as several
MOST_PARTS = 6  # a longer tuple counts as a container
LONGEST_TEXT = 40  # letters; a longer string is left out
SMALLEST_CORNER = 12  # rows and columns of a table are kept, whatever the grid's size


class Recorder:
    """One interpreter may record several runs. The file `.watch` begins each, with its settings.

    With `lines` at 0, it keeps only the containers as they are at the end. `side` is how many rows
    and columns of a large table are in use, and `items` how many places of a large flat one, or 0.
    """

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self.is_own, self.folder = is_own, os.getcwd()
        self.file = open(".steps", "ab", buffering=0)  # noqa: SIM115

    def begin(self, side: int, items: int, lines: int) -> None:
        self.lines, self.changes = lines, MOST_CHANGES
        self.corner = max(side + 3, SMALLEST_CORNER)  # with room for a border
        self.items = items or MOST_ITEMS
        self.own: dict[CodeType, bool] = {}
        self.held: dict[str, Any] = {}  # each container, by "function.variable"
        self.seen: dict[str, object] = {}  # and how it last looked

    @contextmanager
    def watching(self) -> Iterator[None]:
        """A program that is called comes here as it loads, and again for each call."""
        if os.path.exists(settings := os.path.join(self.folder, ".watch")):
            with open(settings, "rb") as file:
                self.begin(**marshal.load(file))
            os.remove(settings)
        threading.settrace(self.trace)
        sys.settrace(self.trace)
        try:
            yield
        finally:
            sys.settrace(None)
            for name in self.held if not self.lines else ():
                self.write_change(name, True)

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if not self.follows(code):
            return None
        if not self.lines:
            frame.f_trace_lines = False
            if event == "return":
                self.variables(frame)
        elif event != "call" and not (event == "line" and frame.f_lasti in _turning(code)):
            self.record(frame, event)
        return self.trace

    def follows(self, code: CodeType) -> bool:
        if code not in self.own:  # a comprehension or a lambda counts as part of its line
            named = code.co_name == "<module>" or not code.co_name.startswith("<")
            made_by_us = code.co_filename == "<string>"  # such as a dataclass's methods
            self.own[code] = named and not made_by_us and self.is_own(code.co_filename)
        return self.own[code]

    def record(self, frame: FrameType, event: str) -> None:
        """The changes come first, because they belong to the line that ran before."""
        values = self.variables(frame)
        for name, value in self.held.items():
            if (look := self.fingerprint(value)) != self.seen.get(name):
                self.write_change(name, name not in self.seen)
                self.seen[name] = look
        if event == "return":  # the rest of the caller's line runs next
            caller = frame.f_back
            while caller and not self.own.get(caller.f_code):
                caller = caller.f_back
            if caller:
                self.write_line("back", caller, self.variables(caller))
        else:
            self.write_line(event, frame, values)
        self.lines -= event == "line"
        if self.lines == 1 or self.changes <= 0:
            self.write_line("cut", frame, values)
            os._exit(0)

    def variables(self, frame: FrameType) -> dict[str, Any]:
        """Each plain value, and for each container the name that it is held under, as bytes."""
        values: dict[str, Any] = {}
        containers: dict[str, int] = {}
        known = {id(value) for value in self.held.values()}
        scopes = {"": frame.f_globals}
        if frame.f_code.co_name != "<module>":
            scopes[frame.f_code.co_name] = frame.f_locals
        for scope, variables in scopes.items():
            for name, value in self.parts(variables, 2):
                if _is_small(value):
                    values[name] = self.plain(value)
                    containers.pop(name, None)
                    continue
                containers[name] = id(value)
                if id(value) not in known:  # one with two names keeps its first
                    known.add(id(value))
                    self.held[f"{scope}.{name}"] = value
                    self.seen.pop(f"{scope}.{name}", None)
        held_as = {id(value): name.encode() for name, value in self.held.items()}
        return values | {name: held_as.get(identity, b"") for name, identity in containers.items()}

    def parts(self, variables: Any, depth: int) -> Iterator[tuple[str, Any]]:
        """The values and containers among `variables`, and among their objects' attributes."""
        for name, value in list(variables.items()):
            kind = type(value)
            if name.startswith("__"):
                continue
            is_container = isinstance(value, (*SEQUENCES, dict)) or kind.__name__ == "ndarray"
            if _is_small(value) or is_container:
                yield name, value
            elif kind.__module__ == "queue" and hasattr(value, "queue"):
                yield name, value.queue
            elif kind is BuiltinMethodType and isinstance(value.__self__, str | bytes):
                yield f"{name}()", (_as_text(value.__self__), value.__name__)
            elif depth and kind.__module__ in OWN_MODULES and hasattr(value, "__dict__"):
                for part, inner in self.parts(vars(value), depth - 1):
                    yield f"{name}.{part}", inner

    def fingerprint(self, value: Any) -> object:
        """Quick to make, and different whenever the value is."""
        value = self.cropped(value)
        with suppress(ValueError):
            return marshal.dumps(dict(value) if isinstance(value, dict) else list(value), 2)
        return self.plain(value)

    def cropped(self, value: Any) -> Any:
        """Of a table made for the judge's largest input, only the corner that is in use."""
        most = self.corner
        if type(value).__name__ == "ndarray":
            corner = (slice(most if value.ndim > 1 else None),) * value.ndim
            return value[corner].tolist() if value.ndim else []
        if _has_rows(value) and len(value[0]) > most:
            return [self.cropped(r[:most]) if isinstance(r, list) else r for r in value[:most]]
        if _has_rows(value) and _has_rows(value[0]) and len(value[0][0]) > most:
            return [self.cropped(layer) for layer in value]
        if self.lines and not isinstance(value, dict) and len(value) > MOST_ITEMS:
            return list(islice(value, self.items))
        return value

    def plain(self, value: Any, depth: int = 5) -> Any:
        """Numbers in nested tuples. A dict stays one, and an object becomes its fields."""
        if value is None or type(value) in (int, float, bool, str):
            return value
        if isinstance(value, complex):
            return int(value.real), int(value.imag)
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            return self.plain(value.tolist(), depth)
        if depth and isinstance(value, dict):
            return {self.plain(k, 2): self.plain(v, depth - 1) for k, v in value.items()}
        if depth and isinstance(value, SEQUENCES):
            return tuple([self.plain(item, depth - 1) for item in value])
        if depth > 2 and type(value).__module__ in OWN_MODULES:
            names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
            return tuple([self.plain(getattr(value, name, None), 2) for name in names])
        return None

    def write_change(self, name: str, new: bool) -> None:
        value = self.held[name]
        kept = self.cropped(value)
        whole = kept is value or (hasattr(value, "shape") and max(value.shape) <= self.corner)
        rows = list(islice(value.values(), 2)) if isinstance(value, dict) else value
        shared = _has_rows(rows) and len(rows) > 1 and rows[0] is rows[1]
        change = name, new, type(value).__name__, self.plain(kept), shared, whole
        self.write("change", *change)
        self.changes -= 1 + len(kept) // ITEMS_FOR_ONE

    def write_line(self, event: str, frame: FrameType, values: dict[str, Any]) -> None:
        for stream in sys.stdout, sys.stderr:
            with suppress(Exception):  # the program may have closed or replaced it
                stream.flush()
        code, printed = frame.f_code, (os.fstat(1).st_size, os.fstat(2).st_size)
        place = code.co_filename, f"{code.co_name}:{code.co_firstlineno}", frame.f_lineno
        self.write(event, place, self.depth(frame), values, printed)

    def write(self, *event: Any) -> None:
        """Wrapped as bytes, which marshal reads from a file in one piece and so far sooner."""
        self.file.write(marshal.dumps(marshal.dumps(event)))

    def depth(self, frame: FrameType | None) -> int:
        """How many of the program's own calls are running."""
        count = 0
        while frame:
            count, frame = count + self.own.get(frame.f_code, False), frame.f_back
        return count


def _is_small(value: Any) -> bool:
    kind = type(value)
    if isinstance(value, tuple):
        return len(value) <= MOST_PARTS and all(map(_is_small, value))
    if kind is str:
        return len(value) <= LONGEST_TEXT
    is_numpy_number = kind.__module__ == "numpy" and getattr(value, "shape", None) == ()
    return kind in (int, float, bool) or value is None or is_numpy_number


def _as_text(text: str | bytes) -> str:
    start = text[:LONGEST_TEXT]
    return start if isinstance(start, str) else start.decode(errors="replace")


def _has_rows(value: Any) -> bool:
    return isinstance(value, list) and len(value) > 0 and isinstance(value[0], list)


@cache
def _turning(code: CodeType) -> frozenset[int]:
    """The instructions of comprehensions' loops. From Python 3.12, each turn counts as a line."""
    offsets: set[int] = set()
    for adding, jump in pairwise(dis.get_instructions(code)):
        adds = adding.opname in ("LIST_APPEND", "SET_ADD", "MAP_ADD")
        if adds and jump.opname == "JUMP_BACKWARD":
            offsets.update(range(jump.argval, jump.offset + 1))
    return frozenset(offsets)
