"""What we lend a Python program, beyond what a judge gives it."""

from __future__ import annotations

import builtins
import io
import os
import sys
from collections.abc import Callable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STANDARD_INPUT = "/dev/stdin", "./dev/stdin", "dev/stdin", "/dev/fd/0"  # none is on Windows
real_open, real_import = open, builtins.__import__


def restrict_imports(allowed: list[str], script: str) -> None:
    def checked(name: str, namespace: Any = None, *rest: Any, **options: Any) -> Any:
        top = name.partition(".")[0]
        need = "package" if top == "pathlib_core" else "modules"
        by_script = sys._getframe(1).f_code.co_filename == script
        if by_script and top not in sys.stdlib_module_names and need not in allowed:
            raise ModuleNotFoundError(f"No module named {top!r}")
        return real_import(name, namespace, *rest, **options)

    is_free = {"package", "modules"} <= set(allowed)
    vars(builtins)["__import__"] = real_import if is_free else checked


def offer_files(
    source: str, script: str, folder: str, is_own: Callable[[str], bool], allowed: bool
) -> None:
    """Give the judge's input under whatever name the learner used at home, if that is allowed."""
    given, written = os.path.join(folder, "input.txt"), set()
    takes_a_name = "argv[1]" in source or "argv[-1]" in source
    sys.argv = [script, given] if allowed and takes_a_name else [script]

    def open_input(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        frame = sys._getframe(1)
        readers = "pathlib", "codecs", "fileinput", "argparse", "pandas", "pathlib_core"
        while frame.f_back and frame.f_globals.get("__name__", "").split(".")[0] in readers:
            frame = frame.f_back
        # A library that reads its own files must still get them.
        if isinstance(file, str | os.PathLike) and is_own(frame.f_code.co_filename):
            if set(mode) & set("wax"):
                written.add(os.path.abspath(file))
            elif os.fsdecode(file).replace(os.sep, "/") in STANDARD_INPUT:
                file = os.path.join(folder, ".stdin")
            elif os.path.abspath(file) not in written and not os.fsdecode(file).startswith("/dev/"):
                if not allowed:
                    raise FileNotFoundError(2, "No such file or directory", os.fspath(file))
                file = given
        return real_open(file, mode, *args, **options)

    builtins.open = io.open = open_input
    if allowed and ("loadtxt" in source or "genfromtxt" in source):
        _offer_to_numpy(given)
    if allowed and "argparse" in source:
        _offer_to_argparse(given)


def _offer_to_numpy(given: str) -> None:
    """Its readers look for a file before they open it."""
    import numpy

    def read(real: Any, name: Any, *args: Any, **options: Any) -> Any:
        return real(given if isinstance(name, str | os.PathLike) else name, *args, **options)

    _wrap(numpy, "loadtxt", read)
    _wrap(numpy, "genfromtxt", read)


def _offer_to_argparse(given: str) -> None:
    import argparse

    def parse(real: Any, parser: Any, words: Any = None, *args: Any, **options: Any) -> Any:
        needed = [a.option_strings[:1] for a in parser._actions if a.required and a.nargs != "*"]
        words = [w for flag in needed for w in (*flag, given)] if words is None else words
        return real(parser, words, *args, **options)

    _wrap(argparse.ArgumentParser, "parse_known_args", parse)


def _wrap(owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    real = getattr(getattr(owner, name), "real", getattr(owner, name))  # not an earlier run's

    def wrapped(*args: Any, **options: Any) -> Any:
        return wrapper(real, *args, **options)

    vars(wrapped)["real"] = real
    setattr(owner, name, wrapped)
