"""The other side of the process boundary: run the learner's Python as a judge would.

    python child.py once     run the program and exit, like `python program.py`
    python child.py serve    run it afresh for each line received, and reply with its exit status

This file is a script, started in the scratch folder. It imports nothing from the package, so
that it starts quickly. The file names are those of `runner.py`.
"""

import atexit
import builtins
import contextlib
import gc
import io
import json
import os
import pickle
import sys
import threading
import types
from collections.abc import Callable
from typing import Any

FOLDER = os.getcwd()
INPUT, SCRIPT, FUNCTION, CRASH = (
    os.path.join(FOLDER, name) for name in ("input.txt", "program.py", ".function", ".crash")
)
real_open = open


def run() -> int:
    """Run the program once, and return its exit status."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        if os.path.exists(FUNCTION):
            call_function()
        else:
            run_script(module)
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            return int(stop.code or 0)
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        record_crash(error)
        return 1
    return 0


def run_script(module: types.ModuleType) -> None:
    vars(module).update(__file__=SCRIPT, __builtins__=builtins)
    with real_open(SCRIPT, encoding="utf-8") as file:
        source = file.read()
    sys.argv = [SCRIPT, INPUT] if "argv[1]" in source else [SCRIPT]
    builtins.open = io.open = opener()
    if "loadtxt" in source or "genfromtxt" in source:
        import numpy

        vars(numpy).update(loadtxt=reader(numpy.loadtxt), genfromtxt=reader(numpy.genfromtxt))
    exec(compile(source, SCRIPT, "exec"), vars(module))


def opener() -> Callable[..., Any]:
    """An `open` that gives the judge's input, whatever the learner called the file at home."""
    written = set()

    def open_input(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if isinstance(file, str | os.PathLike) and called_by_script():
            if set(mode) & set("wax"):
                written.add(os.path.abspath(file))
            elif os.path.abspath(file) not in written:
                file = INPUT
        return real_open(file, mode, *args, **options)

    return open_input


def reader(read: Any) -> Callable[..., Any]:
    """The same for NumPy's readers, which look for the file before they open it."""
    read = getattr(read, "original", read)  # an earlier run may have wrapped it

    def read_input(fname: Any, *args: Any, **options: Any) -> Any:
        return read(INPUT if isinstance(fname, str | os.PathLike) else fname, *args, **options)

    vars(read_input)["original"] = read
    return read_input


def called_by_script() -> bool:
    """A library that reads its own files must still get them."""
    frame = sys._getframe(2)
    go_betweens = "pathlib", "codecs", "fileinput", "pandas", "pathlib_core"
    while frame.f_back and frame.f_globals.get("__name__", "").split(".")[0] in go_betweens:
        frame = frame.f_back
    return frame.f_code.co_filename == SCRIPT


def call_function() -> None:
    """Each line of the input is a grid, and each line of the output is what came back."""
    with real_open(FUNCTION, "rb") as file:
        function = pickle.load(file)
    for line in sys.stdin.readlines():
        with contextlib.redirect_stdout(sys.stderr):
            answer = function(json.loads(line))
        answer = getattr(answer, "cost", answer)
        if hasattr(answer, "is_integer") or hasattr(answer, "__index__"):
            print(str(answer).removesuffix(".0"))
        else:
            print(" ".join(repr(answer).split())[:200])


def record_crash(error: BaseException | None) -> None:
    """Leave the exception and its frames for the checker, which knows the source."""
    import traceback  # slow to import, and most runs do not need it

    if error is None or isinstance(error, SystemExit):  # a thread may end by exit()
        return
    frames = [
        (frame.f_code.co_filename, f"{frame.f_code.co_name}:{frame.f_code.co_firstlineno}", line)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == SCRIPT:
        frames, message = [(SCRIPT, "", error.lineno or 1)], error.msg
    name = type(error).__name__
    with real_open(CRASH, "w", encoding="utf-8") as file:
        json.dump({"error": f"{name}: {message}" if message else name, "frames": frames}, file)


def serve() -> None:
    """Starting Python takes a hundred times as long as a small input does, so stay alive."""
    requests, replies = real_open(os.dup(0), "rb", 0), real_open(os.dup(1), "wb", 0)
    recursion_limit = sys.getrecursionlimit()
    while requests.readline():
        os.chdir(FOLDER)
        streams = [connect(0, INPUT, "r"), connect(1, ".stdout", "w"), connect(2, ".stderr", "w")]
        sys.stdin, sys.stdout, sys.stderr = streams
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        status = run()
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.main_thread():
                thread.join()
        atexit._run_exitfuncs()  # where some templates for fast output do their printing
        for stream in sys.stdout, *streams:
            with contextlib.suppress(OSError, ValueError, AttributeError):  # closed or replaced
                stream.flush()
        # Files that the program left open must close now, and not in the middle of the next run.
        sys.stdin, sys.stdout, sys.stderr = streams
        vars(sys.modules["__main__"]).clear()
        gc.collect()
        gc.freeze()  # or each collection would walk through all of NumPy again
        sys.setrecursionlimit(recursion_limit)
        replies.write(b"%d\n" % status)


def connect(descriptor: int, name: str, mode: str) -> Any:
    """Redirect the descriptor itself, which `open(0)` and `os.write(1, ...)` use."""
    flags = os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_TRUNC
    opened = os.open(name, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:  # they are equal when the last run closed it
        os.dup2(opened, descriptor)
        os.close(opened)
    return real_open(descriptor, mode, encoding="utf-8", errors="replace", closefd=False)


if __name__ == "__main__":
    # Last, so that a learner's own queue.py or heapq.py does not hide what the judge would import.
    sys.path += filter(None, os.environ.get("CHECK_FOLDERS", "").split(os.pathsep))
    threading.excepthook = lambda failure: record_crash(failure.exc_value)
    if sys.argv[1] == "serve":
        serve()
    else:
        sys.exit(run())
