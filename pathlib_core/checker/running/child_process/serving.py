"""Run a program many times in one interpreter, each time as if it were the first."""

import atexit
import contextlib
import gc
import io
import os
import sys
import threading
from collections.abc import Callable

from .settings import FOLDER, is_own, real_open

libraries: set[str] = set()  # the modules that may stay loaded from run to run


def serve(run: Callable[[], int]) -> int:
    """For each line received, run it and reply with its exit status."""
    requests, replies = real_open(os.dup(0), "rb", 0), real_open(os.dup(1), "wb", 0)
    recursion_limit = sys.getrecursionlimit()
    while requests.readline():
        os.chdir(FOLDER)
        streams = [connect(0, ".stdin"), connect(1, ".stdout"), connect(2, ".stderr")]
        sys.stdin, sys.stdout, sys.stderr = streams
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        status = run()
        others = set(threading.enumerate()) - {threading.main_thread(), threading.current_thread()}
        if others and "concurrent.futures" in sys.modules:
            return status  # a pool's idle threads end only when Python does
        finish_output(others, streams)
        forget_program()
        sys.setrecursionlimit(recursion_limit)
        threading.settrace(None)
        replies.write(b"%d\n" % status)
    return 0


def connect(descriptor: int, name: str) -> io.TextIOWrapper:
    """Redirect the descriptor itself, which `open(0)` and `os.write(1, ...)` use."""
    flags = os.O_WRONLY if descriptor else os.O_RDONLY
    opened = os.open(name, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:  # they are equal when the last run closed it
        os.dup2(opened, descriptor)
        os.close(opened)
    if descriptor:
        return real_open(descriptor, "w", encoding="utf-8", errors="replace", closefd=False)
    return real_open(descriptor, encoding="utf-8", errors="replace", closefd=False)


def finish_output(threads: set[threading.Thread], streams: list[io.TextIOWrapper]) -> None:
    """Do what Python does as it exits."""
    for thread in threads:
        if not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()  # where some templates for fast output do their printing
    for stream in sys.stdout, *streams:
        with contextlib.suppress(OSError, ValueError, AttributeError):  # closed or replaced
            stream.flush()
    sys.stdin, sys.stdout, sys.stderr = streams


def forget_program() -> None:
    """Files that the program left open must close now, and not in the middle of the next run."""
    vars(sys.modules["__main__"]).clear()
    for name in sys.modules.keys() - libraries:
        if is_own(getattr(sys.modules[name], "__file__", None) or "<frozen") and name != "__main__":
            del sys.modules[name]  # a helper module may read the input as it loads
        else:
            libraries.add(name)
    gc.collect()
    gc.freeze()  # or each collection would walk through all of NumPy again
