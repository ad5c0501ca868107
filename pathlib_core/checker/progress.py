"""One line of progress that disappears when the check ends."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[..., None]  # takes a message, and True if it may be skipped in a hurry


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Shown only where somebody is watching: in a live notebook, or at a terminal."""
    show = _in_notebook() or _at_terminal
    shown_at = 0.0

    def update(message: str, frequent: bool = False) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at > 0.15 or not frequent:
            shown_at = time.monotonic()
            show(message)

    try:
        yield update
    finally:
        show("")


def _at_terminal(message: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{message:<70.70}\r", end="", file=sys.stderr, flush=True)


def _in_notebook() -> Progress | None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    request = shell.get_parent() if hasattr(shell, "get_parent") else {}  # type: ignore[union-attr]
    # Tools that run a notebook unattended refuse input, and would save whatever is shown.
    if not request.get("content", {}).get("allow_stdin"):
        return None
    handle = sys.modules["IPython.display"].display({"text/plain": ""}, raw=True, display_id=True)
    return lambda message: handle.update({"text/plain": message} if message else {}, raw=True)
