"""Write down how a program's containers change, line by line. `child.py` loads this.

It makes no sense of what it sees, and runs none of the program's own code to see it.
"""

import marshal
import os
import sys
import threading
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from types import CodeType, FrameType
from typing import Any

SEQUENCES = list, tuple, deque, set, frozenset, array, bytearray
MOST_ITEMS, MOST_CHANGES = 2500, 8000


class Recorder:
    """With `lines` at 0, it keeps only the containers as they are at the end."""

    def __init__(self, is_own: Callable[[str], bool], side: int, lines: int) -> None:
        self.is_own, self.side, self.lines, self.changes = is_own, side, lines, MOST_CHANGES
        self.file = open(".steps", "wb", buffering=0)  # noqa: SIM115
        self.own: dict[CodeType, bool] = {}
        self.held: dict[str, Any] = {}  # each container, by "function.variable"
        self.seen: dict[str, object] = {}  # and how it last looked
        self.where: tuple[Any, ...] = ()  # the line that is running

    @contextmanager
    def watching(self) -> Iterator[None]:
        threading.settrace(self.trace)
        sys.settrace(self.trace)
        try:
            yield
        finally:
            sys.settrace(None)
            for name in self.held if not self.lines else ():
                self.write(name, None, True)

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if code not in self.own:  # a comprehension counts as part of its line
            named = code.co_name == "<module>" or not code.co_name.startswith("<")
            self.own[code] = (
                named and self.is_own(code.co_filename) and code.co_filename != "<string>"
            )
        if not self.own[code]:
            return None
        if not self.lines:
            frame.f_trace_lines = False
            if event == "return":
                self.bind(frame)
            return self.trace
        self.bind(frame)
        for name, value in self.held.items():  # a change belongs to the line that ran before
            if (look := self.fingerprint(value)) != self.seen.get(name):
                self.write(name, frame, name not in self.seen)
                self.seen[name] = look
        if event == "exception":
            self.write("", frame, False)
        caller = frame.f_back if event == "return" else frame
        while caller and not self.own.get(caller.f_code):
            caller = caller.f_back
        if caller and event != "call":
            code = caller.f_code
            self.where = code.co_filename, f"{code.co_name}:{code.co_firstlineno}", caller.f_lineno
        if event == "line":
            self.lines -= 1
        if self.lines == 1 or self.changes <= 0:
            self.write("cut", frame, False)
            os._exit(0)
        return self.trace

    def bind(self, frame: FrameType) -> None:
        """Note the containers in the frame's variables. One with two names keeps its first."""
        known = set(map(id, self.held.values()))
        scopes = {"": frame.f_globals}
        if frame.f_code.co_name != "<module>":
            scopes[frame.f_code.co_name] = frame.f_locals
        for scope, variables in scopes.items():
            for name, value in self.containers(variables, 2):
                if id(value) not in known:
                    known.add(id(value))
                    self.held[f"{scope}.{name}"] = value
                    self.seen.pop(f"{scope}.{name}", None)

    def containers(self, variables: Any, depth: int) -> Iterator[tuple[str, Any]]:
        for name, value in list(variables.items()):
            kind = type(value)
            if kind in (int, float, str, tuple, bool) or name.startswith("__"):
                continue
            if isinstance(value, (*SEQUENCES, dict)) or kind.__name__ == "ndarray":
                if not isinstance(value, tuple):
                    yield name, value
            elif kind.__module__ == "queue" and hasattr(value, "queue"):
                yield name, value.queue
            elif (
                depth
                and kind.__module__ in ("__main__", "submission")
                and hasattr(value, "__dict__")
            ):
                for part, inner in self.containers(vars(value), depth - 1):
                    yield f"{name}.{part}", inner

    def fingerprint(self, value: Any) -> object:
        """Quick to make, and different whenever the value is."""
        value = self.cropped(value)
        with suppress(ValueError):
            return marshal.dumps(dict(value) if isinstance(value, dict) else list(value), 2)
        return self.plain(value)

    def cropped(self, value: Any) -> Any:
        """Of a table made for the judge's largest grid, only the corner that is in use."""
        most = max(self.side + 3, 12)
        if (
            isinstance(value, list)
            and value
            and isinstance(value[0], list)
            and len(value[0]) > most
        ):
            return [
                self.cropped(row[:most]) if isinstance(row, list) else row for row in value[:most]
            ]
        if type(value).__name__ == "ndarray":
            return (
                value[(slice(most if value.ndim > 1 else None),) * value.ndim].tolist()
                if value.ndim
                else []
            )
        if self.lines and not isinstance(value, dict) and len(value) > MOST_ITEMS:
            return list(islice(value, MOST_ITEMS))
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
        if depth > 2 and type(value).__module__ in ("__main__", "submission"):
            names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
            return tuple([self.plain(getattr(value, name, None), 2) for name in names])
        return None

    def write(self, name: str, frame: FrameType | None, new: bool) -> None:
        value, numbers = self.held.get(name, ()), {}
        for key, number in list(frame.f_locals.items()) if frame else ():
            parts = number if type(number) is tuple and len(number) < 5 else [number]
            if all(type(part) in (int, float) for part in parts) and not key.startswith("_"):
                numbers[key] = number
        for stream in sys.stdout, sys.stderr:
            with suppress(Exception):  # the program may have closed or replaced it
                stream.flush()
        rows = isinstance(value, list) and len(value) > 1 and isinstance(value[0], list)
        change = (
            name, self.where, new, type(value).__name__, self.plain(self.cropped(value)),
            rows and value[0] is value[1], numbers, (os.fstat(1).st_size, os.fstat(2).st_size),
        )  # fmt: skip
        self.file.write(marshal.dumps(change))
        self.changes -= 1
