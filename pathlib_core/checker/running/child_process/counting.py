"""Count the lines that a program runs."""

import atexit
import marshal
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from .settings import SCRIPT, SETTINGS, is_own, leave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Fuel:
    """Counts the lines of one run, in all of its threads."""

    def __init__(self) -> None:
        self.used, self.most = 0, SETTINGS["fuel"]
        atexit.register(self.write)

    @contextmanager
    def watching(self) -> Iterator[None]:
        threading.settrace(self.enter)
        sys.settrace(self.enter)
        try:
            yield
        finally:
            sys.settrace(None)

    def enter(self, frame: FrameType, event: str, _: object) -> "Any":
        file = frame.f_code.co_filename  # "<string>" is code that a library has made
        return self.count if file == SCRIPT or (file != "<string>" and is_own(file)) else None

    def count(self, frame: FrameType, event: str, _: object) -> "Any":
        if event == "line":
            if self.used >= self.most:
                self.write()  # now, since a bare `except` could keep it running until it is killed
                raise KeyboardInterrupt  # which `except Exception` does not catch
            self.used += 1
        return self.count

    def write(self) -> None:
        leave(".lines", b"%d" % self.used)


@contextmanager
def timed() -> Iterator[None]:
    """Only the last tenth of the lines is kept, since a program begins by reading its input."""
    (most_lines, most_seconds), done = SETTINGS["timing"], 0
    counts: dict[int, float] = {}
    seconds: dict[int, float] = {}
    line, last = 0, time.process_time()

    def note(frame: FrameType, event: str, _: object) -> "Any":
        nonlocal line, last, done
        if frame.f_code.co_filename != SCRIPT:
            return None
        now, done = time.process_time(), done + 1
        counts[line], seconds[line] = counts.get(line, 0) + 1, seconds.get(line, 0) + now - last
        if done == most_lines or now > most_seconds:
            leave(".timing", marshal.dumps((counts, seconds)))
            os._exit(0)
        if done % (most_lines // 10) == 0:
            counts.clear()
            seconds.clear()
        running = frame.f_back if event == "return" and frame.f_back else frame
        line, last = running.f_lineno if running.f_code.co_filename == SCRIPT else line, now
        return note

    sys.settrace(note)
    try:
        yield
    finally:
        sys.settrace(None)
