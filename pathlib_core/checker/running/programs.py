"""The three things that can be checked: Python source, a function of a grid, and a command."""

import contextlib
import io
import linecache
import os
import re
import shlex
import shutil
import sys
import sysconfig
import tokenize
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from types import CodeType
from typing import Any, Literal


class CheckError(ValueError):
    """The check cannot start. The message says why."""


@dataclass(frozen=True)
class Program:
    kind: Literal["script", "function", "command"]
    files: dict[str, bytes] = field(default_factory=dict)  # to put in the scratch folder
    environment: dict[str, str] = field(default_factory=dict)
    words: Sequence[str] = ()  # of a command
    source: str = ""  # of a script
    origins: dict[str, str] = field(default_factory=dict)  # the file of each "function:first line"

    def line(self, file: str, function: str, number: int) -> str | None:
        """A line of the learner's own code, or None for a line of ours or of a library."""
        if self.kind == "script":
            lines = self.source.split("\n")
            own = Path(file).name == "program.py" and number <= len(lines)
            return lines[number - 1].strip() if own else None
        if file.startswith("<"):  # cloudpickle replaces the names of files and cells
            file = self.origins.get(function, file)
        libraries = [sysconfig.get_path(name) for name in ("stdlib", "purelib")]
        libraries.append(str(Path(__file__).parents[2]))
        if any(Path(file).is_relative_to(library) for library in libraries):
            return None
        return linecache.getline(file, number).strip() or None


def from_source(source: str, folder: Path = Path()) -> Program:
    """A whole judge program. It may import the modules in `folder`."""
    source = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))
    files = {"program.py": source.encode(errors="replace")}
    return Program("script", files, _path("CHECK_FOLDERS", [folder]), source=source)


def from_file(path: Path) -> Program:
    if path.suffix.lower() in (".c", ".cc", ".cpp", ".java", ".class", ".js", ".exe", ".ipynb"):
        raise CheckError(
            f"{path.name} is not a Python program. For a notebook cell, use %%check. "
            "For another language, build the program and give its command to --run"
        )
    try:
        return from_source(_decode(path.read_bytes()), path.parent)
    except OSError as error:
        raise CheckError(f"cannot read {path}: {error.strerror}") from None


def from_function(function: Callable[..., Any]) -> Program:
    import cloudpickle  # type: ignore[import-untyped, unused-ignore]

    pickled, origins = io.BytesIO(), {}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc, unused-ignore]
        def reducer_override(self, item: Any) -> Any:
            if isinstance(item, CodeType):
                origins[f"{item.co_name}:{item.co_firstlineno}"] = item.co_filename
            if hasattr(item, "cache_parameters") and item.__module__ == "__main__":
                # @cache is pickled by name, and the child has no notebook to find that name in.
                return _cached, (item.__wrapped__, item.cache_parameters())
            return super().reducer_override(item)

    try:
        Pickler(pickled).dump(function)
    except Exception as error:  # pickling runs the objects' own code, which may raise anything
        raise CheckError(
            f"the function uses something that cannot be copied to another process: {error}"
        ) from None
    files = {".function": pickled.getvalue()}
    return Program("function", files, _path("CHECK_FOLDERS", sys.path), origins=origins)


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def from_command(words: Sequence[str]) -> Program:
    """It will run in the scratch folder, so its relative paths are resolved here."""
    if not words:
        raise CheckError("the command is empty")
    if operators := {"&&", "||", "|", ";", "<", ">"}.intersection(words):
        raise CheckError(
            f"no shell reads the command, so it cannot hold {min(operators)}. "
            "Build the program first, and give only the command that runs it"
        )
    executable = shutil.which(words[0])
    if not executable:
        here = Path(words[0]).is_file()
        advice = "; a file needs ./ and permission to run, or its interpreter" if here else ""
        raise CheckError(f"cannot run {words[0]!r}: no such command{advice}")
    arguments = [os.path.abspath(word) if _is_path(word) else word for word in words[1:]]
    environment = _path("CLASSPATH", ["."]) | _path("PYTHONPATH", ["."])  # java Main, python -m
    return Program("command", {}, environment, [os.path.abspath(executable), *arguments])


def _is_path(word: str) -> bool:
    """A bare name is not a file: `java Main` may stand beside a compiled `main`."""
    return os.path.isdir(word) or (os.path.isfile(word) and not word.isidentifier())


def split_command(command: str, windows: bool = os.name == "nt") -> list[str]:
    """Split at spaces outside quotes. On Windows, a backslash is part of a path."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape, words.quotes = "", '"'
    try:
        return list(words)
    except ValueError as error:
        raise CheckError(f"cannot read the command: {str(error).lower()}") from None


def _decode(data: bytes) -> str:
    """By its mark or coding line, else as UTF-8, else as Korean Windows saves it."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace")
    with contextlib.suppress(SyntaxError, UnicodeDecodeError):
        return data.decode(tokenize.detect_encoding(io.BytesIO(data).readline)[0])
    return data.decode("cp949", errors="replace")


def _path(variable: str, folders: Sequence[str | Path]) -> dict[str, str]:
    entries = [*map(os.path.abspath, folders), os.environ.get(variable)]
    return {variable: os.pathsep.join(filter(None, entries))}
