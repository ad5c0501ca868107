"""Run the program once, like `python program.py`, or serve it: see `serving.py`."""

import builtins
import marshal
import os
import sys
import threading
import types
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial

from . import lending
from .counting import Fuel, timed
from .serving import serve
from .settings import FOLDER, FUNCTION, SCRIPT, SETTINGS, is_own, leave, read_settings, real_open

Watching = Callable[[], AbstractContextManager[None]]

IS_CALLED = bool(SETTINGS["call"] or (SETTINGS["arity"] and os.path.exists(FUNCTION)))
if IS_CALLED:
    from . import calling
if "draws" in SETTINGS:
    import json

    from .draws import stand_in
if "watch" in SETTINGS:
    from .recorder import Recorder


def main(mode: str) -> int:
    watching: Watching = timed if "timing" in SETTINGS else nullcontext
    if "watch" in SETTINGS:
        watching = Recorder(is_own).watching
    elif SETTINGS["call"]:
        calling.NAMES["print"] = lambda *_, **__: None  # such a judge ignores what is printed
    # Last, so that a learner's own queue.py or heapq.py does not hide what the judge would import.
    sys.path += SETTINGS["folders"]
    threading.excepthook = lambda failure: record_crash(failure.exc_value)
    once = partial(run, watching)
    work = partial(serve, once) if mode == "serve" else once
    return calling.deeply(work) if "." in SETTINGS["call"] else work()


def run(watching: Watching) -> int:
    """Run the program once, and return its exit status."""
    SETTINGS.update(read_settings())
    lending.restrict_imports(SETTINGS["allowed"], SCRIPT)
    try:
        with drawing():
            execute(Fuel().watching if SETTINGS["fuel"] else watching)
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            return int(stop.code or 0) % 256
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        record_crash(error)
        return 1
    return 0


def execute(watching: Watching) -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    if os.path.exists(FUNCTION):
        with real_open(FUNCTION, "rb") as file:
            function = __import__("pickle").load(file)
        if IS_CALLED:
            calling.call_each(lambda: function, SETTINGS["arity"], watching)
        elif (returned := function()) is not None:
            print(returned)
        return
    with real_open(SCRIPT, encoding="utf-8") as file:
        source = file.read()
    if IS_CALLED:
        with watching():
            find = calling.load(source, SCRIPT, SETTINGS["call"])
        calling.call_each(find, SETTINGS["arity"], watching)
        return
    lending.offer_files(source, SCRIPT, FOLDER, is_own, "input" in SETTINGS["allowed"])
    if "draws" in SETTINGS:
        sys.argv = [SCRIPT, "1"]  # many generators take their seed from there
    vars(module).update(__file__=SCRIPT, __builtins__=builtins)
    code = compiled(source)
    with watching():
        exec(code, vars(module))


@lru_cache(maxsize=1)
def compiled(source: str) -> types.CodeType:
    """Compiling takes longer than a small input does."""
    return compile(source, SCRIPT, "exec")


@contextmanager
def drawing() -> Iterator[None]:
    if "draws" not in SETTINGS:
        yield
        return
    draws = stand_in(json.load(sys.stdin))
    try:
        yield
    finally:
        leave(".drawn", json.dumps(draws.kept()).encode())


def record_crash(error: BaseException | None) -> None:
    """Leave the exception and its frames for the checker, which knows the source."""
    if error is None or isinstance(error, SystemExit):  # a thread may end by exit()
        return
    seen: dict[tuple[types.CodeType, int], None] = {}  # recursion repeats itself
    step, depth = error.__traceback__, 0
    while step:
        depth += 1
        seen.pop((step.tb_frame.f_code, step.tb_lineno), None)
        seen[step.tb_frame.f_code, step.tb_lineno], step = None, step.tb_next
    frames = [(c.co_filename, f"{c.co_name}:{c.co_firstlineno}", line) for c, line in seen]
    message, never_started = str(error), False
    if isinstance(error, SyntaxError) and error.filename == SCRIPT:
        frames, message, never_started = [(SCRIPT, "", error.lineno or 1)], error.msg, True
    name = type(error).__name__
    # From Python 3.12, calls that pass through C code have a cap of their own, below the limit.
    capped = name == "RecursionError" and sys.version_info >= (3, 12)
    capped = capped and depth < 0.9 * sys.getrecursionlimit()
    text = f"{name}: {message}" if message else name
    record = {"error": text, "frames": frames, "capped": capped, "never started": never_started}
    leave(".crash", marshal.dumps(record))
