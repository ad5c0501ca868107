"""The other side of the process boundary: run the learner's Python as a judge would.

    python child.py once     run the program and exit, like `python program.py`
    python child.py serve    run it afresh for each line received, and reply with its exit status

This file is a script, started in the scratch folder. It imports nothing from the package, so
that it starts quickly. The file names and the settings are those of `runner.py`.
"""

import atexit
import builtins
import contextlib
import gc
import json
import os
import runpy
import sys
import threading
import types
from collections.abc import Callable
from typing import Any

SETTINGS = json.loads(os.environ["CHECK_SETTINGS"])
FOLDER = os.getcwd()
SCRIPT, FUNCTION, CRASH = (os.path.join(FOLDER, n) for n in ("program.py", ".function", ".crash"))
real_open = open


def sibling(name: str) -> dict[str, Any]:
    return runpy.run_path(os.path.join(os.path.dirname(__file__), name))


def is_own(file: str) -> bool:
    """Whether code is the learner's, and not ours or a library's."""
    return not file.startswith(("<frozen", *SETTINGS["libraries"]))


def run() -> int:
    """Run the program once, and return its exit status."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        if os.path.exists(FUNCTION):
            with real_open(FUNCTION, "rb") as file:
                call(__import__("pickle").load(file))
            return 0
        with real_open(SCRIPT, encoding="utf-8") as file:
            source = file.read()
        if SETTINGS["call"]:
            call(judge["function_in"](source, SCRIPT, SETTINGS["call"]))
        else:
            judge["offer_files"](source, SCRIPT, FOLDER, is_own, "input" in SETTINGS["allowed"])
            vars(module).update(__file__=SCRIPT, __builtins__=builtins)
            code = compile(source, SCRIPT, "exec")
            with watching():
                exec(code, vars(module))
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            return int(stop.code or 0) % 256
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        record_crash(error)
        return 1
    return 0


def call(function: Callable[..., Any]) -> None:
    """Each line of the input is an argument, or a case. Each line of the output came back."""
    lines = [json.loads(line) for line in sys.stdin]
    for arguments in [lines] if SETTINGS["call"] else [[grid] for grid in lines]:
        with contextlib.redirect_stdout(sys.stderr), watching():
            answer = function(*arguments)
        answer = getattr(answer, "cost", answer)
        if hasattr(answer, "is_integer") or hasattr(answer, "__index__"):
            print(str(answer).removesuffix(".0"))
        else:
            print(" ".join(repr(answer).split())[:200])


def record_crash(error: BaseException | None) -> None:
    """Leave the exception and its frames for the checker, which knows the source."""
    if error is None or isinstance(error, SystemExit):  # a thread may end by exit()
        return
    seen: dict[tuple[types.CodeType, int], None] = {}  # recursion repeats itself
    step = error.__traceback__
    while step:
        seen.pop((step.tb_frame.f_code, step.tb_lineno), None)
        seen[step.tb_frame.f_code, step.tb_lineno], step = None, step.tb_next
    frames = [(c.co_filename, f"{c.co_name}:{c.co_firstlineno}", line) for c, line in seen]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == SCRIPT:
        frames, message = [(SCRIPT, "", error.lineno or 1)], error.msg
    name = type(error).__name__
    with real_open(CRASH, "w", encoding="utf-8") as file:
        json.dump({"error": f"{name}: {message}" if message else name, "frames": frames}, file)


def serve() -> int:
    """Starting Python takes a hundred times as long as a small input does, so stay alive."""
    requests, replies = real_open(os.dup(0), "rb", 0), real_open(os.dup(1), "wb", 0)
    recursion_limit = sys.getrecursionlimit()
    while requests.readline():
        os.chdir(FOLDER)
        streams = [
            connect(0, ".stdin", "r"),
            connect(1, ".stdout", "w"),
            connect(2, ".stderr", "w"),
        ]
        sys.stdin, sys.stdout, sys.stderr = streams
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        status = run()
        others = set(threading.enumerate()) - {threading.main_thread(), threading.current_thread()}
        if others and "concurrent.futures" in sys.modules:
            return status  # a pool's idle threads end only when Python does
        for thread in others:
            if not thread.daemon:
                thread.join()
        atexit._run_exitfuncs()  # where some templates for fast output do their printing
        for stream in sys.stdout, *streams:
            with contextlib.suppress(OSError, ValueError, AttributeError):  # closed or replaced
                stream.flush()
        # Files that the program left open must close now, and not in the middle of the next run.
        sys.stdin, sys.stdout, sys.stderr = streams
        vars(sys.modules["__main__"]).clear()
        for name, module in list(sys.modules.items()) if len(sys.modules) != loaded[0] else ():
            if is_own(getattr(module, "__file__", None) or "<frozen"):
                del sys.modules[name]  # a helper module may read the input as it loads
        loaded[0] = len(sys.modules)
        gc.collect()
        gc.freeze()  # or each collection would walk through all of NumPy again
        sys.setrecursionlimit(recursion_limit)
        replies.write(b"%d\n" % status)
    return 0


def connect(descriptor: int, name: str, mode: str) -> Any:
    """Redirect the descriptor itself, which `open(0)` and `os.write(1, ...)` use."""
    flags = os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_TRUNC
    opened = os.open(name, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:  # they are equal when the last run closed it
        os.dup2(opened, descriptor)
        os.close(opened)
    return real_open(descriptor, mode, encoding="utf-8", errors="replace", closefd=False)


if __name__ == "__main__":
    judge, loaded, watching = sibling("judge.py"), [0], contextlib.nullcontext
    if SETTINGS["watch"]:
        watching = sibling("recorder.py")["Recorder"](is_own, **SETTINGS["watch"]).watching
    elif SETTINGS["call"]:
        judge["NAMES"]["print"] = lambda *_, **__: None  # such a judge ignores what is printed
    # Last, so that a learner's own queue.py or heapq.py does not hide what the judge would import.
    sys.path += SETTINGS["folders"]
    judge["restrict_imports"](SETTINGS["allowed"], SCRIPT)
    threading.excepthook = lambda failure: record_crash(failure.exc_value)
    main = serve if sys.argv[1] == "serve" else run
    sys.exit(judge["deeply"](main) if "." in SETTINGS["call"] else main())
