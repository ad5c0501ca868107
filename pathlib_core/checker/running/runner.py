"""Give a program one input in a scratch folder, and collect what it did."""

import marshal
import os
import re
import signal
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from math import inf
from pathlib import Path
from typing import Any, Self

import psutil

from ..limits import LIMITS, Limits
from . import keeper
from .processes import Cap, Process, Usage
from .programs import LIBRARIES, CheckError, Program, plain_environment

# Our own modules may leave compiled copies, or every start would compile them again.
START = """
import sys
sys.path.append(sys.argv.pop(1))
sys.dont_write_bytecode = False
from child_process.main import main
sys.dont_write_bytecode = True
sys.path.pop()
sys.exit(main(sys.argv.pop(1)))
"""
CHILD = sys.executable, "-P", "-X", "utf8", "-c", START, str(Path(__file__).parent)
KEEPER = sys.executable, "-I", "-S", keeper.__file__, str(Path(psutil.__file__).parents[1])
# Runs repeat, leave no __pycache__ beside the learner's file, and open no window for a plot.
SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1", "MPLBACKEND": "agg"}
WINDOWS_CRASHES = {
    0xC0000005: "it touched memory that is not its own",
    0xC0000094: "it divided by zero",
    0xC00000FD: "the stack ran out",
}
SMALL_OUTPUT = 2**20  # bytes. More for a small input means a loop that prints
MOST_FRAMES = 5  # of a traceback


@dataclass(frozen=True)
class Outcome:
    output: str
    error: str  # why it crashed; empty if it did not
    seconds: float
    stopped: Cap | None
    line: int | None = None  # of the crash, in the learner's code
    capped: bool = False  # its recursion was stopped by a cap that only some Pythons have
    memory: int = 0  # the peak bytes of a fresh run, or 0 if they are not known
    never_started: bool = False  # a SyntaxError, or a function that cannot be called as judges do
    lines: int = 0  # that a Python program ran, if it was given fuel


class Runner:
    """Runs one program many times. Use it in a `with` statement.

    `child` holds further settings for child_process/settings.py. `deadline` is on the clock.
    """

    def __init__(
        self,
        program: Program,
        limits: Limits = LIMITS,
        deadline: float = inf,
        child: Mapping[str, Any] = {},
    ) -> None:
        self.program, self.limits, self.deadline = program, limits, deadline
        self._scratch = tempfile.TemporaryDirectory(prefix="check-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name).resolve()
        self._keeper: Process | None = None
        self._server: Process | None = None
        self._most_output = limits.output
        self.seconds_used = 0.0  # by all of its runs
        self._child = child
        self._environment = plain_environment() | program.environment | SETTINGS
        self._environment |= {keeper.MARK: str(self.folder)}
        self.load(program)

    def load(self, program: Program) -> None:
        """Between two runs, a script may be edited, or be allowed less."""
        self.program = program
        for name, data in program.files.items():
            self._write(name, data)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._server, self._keeper:
            if process and process.is_alive:
                process.kill()
        keeper.kill_marked(str(self.folder))
        self._scratch.cleanup()

    def run(
        self, text: str, limit: float, *, fresh: bool, small: bool = False, fuel: int = 0
    ) -> Outcome:
        """Without `fresh`, a Python program shares an interpreter with its earlier runs.

        With `fuel`, its lines are counted, and it is cut short after so many.
        """
        self._most_output = SMALL_OUTPUT if small else self.limits.output
        self._prepare_files(text, fuel)
        if not (self._keeper and self._keeper.is_alive):  # it guards a shared interpreter too
            self._keeper = self._start_keeper()
        start = self._run_fresh if fresh or self.program.kind == "command" else self._run_served
        status, usage = start(limit)
        self.seconds_used += usage.seconds
        stopped = usage.stopped or ("output" if self._flooded() else None)
        outcome = Outcome("", "", usage.seconds, stopped, lines=int(self._read(".lines") or 0))
        if stopped in ("time", "memory"):  # how far it got is luck, and a report must repeat
            return outcome
        output = self._read(".stdout")
        if not output and "output" in self.program.allowed:
            output = self._read("output.txt")
        outcome = replace(outcome, output=output, memory=usage.peak)
        return outcome if stopped else self._with_error(outcome, status)

    def bytes_of(self, name: str) -> bytes:
        return (self.folder / name).read_bytes() if self._size(name) else b""

    def _prepare_files(self, text: str, fuel: int) -> None:
        program = self.program
        settings = {key: getattr(program, key) for key in ("call", "arity", "allowed", "folders")}
        settings |= {"libraries": LIBRARIES, "fuel": fuel, **self._child}
        self._write(".settings", marshal.dumps(settings))
        self._write(".stdin", text.encode())
        if "input" in program.allowed:
            self._write("input.txt", text.encode())
        else:
            with suppress(OSError):  # it is missing, or a program on Windows has left it open
                (self.folder / "input.txt").unlink()
        for name in ".stdout", ".stderr", ".crash", ".uncalled", ".lines", "output.txt":
            if name.startswith(".std") or self._size(name):
                self._write(name, b"")

    def _run_fresh(self, limit: float) -> tuple[int, Usage]:
        """The exit status, and what the run used."""
        assert self._keeper
        reply, usage = self._ask(self._keeper, limit)
        if not reply:
            return self._keeper.popen.returncode, usage
        try:
            status, worked, on_the_clock, peak = map(float, reply.split())
        except ValueError:
            raise CheckError(f"cannot run {self._command[0]}: {reply}") from None
        seconds = worked + usage.slept if worked else usage.seconds or on_the_clock
        peak = 0 if self.program.is_sanitized else int(peak) or usage.peak
        return int(status), usage._replace(seconds=min(seconds, on_the_clock), peak=peak)

    def _run_served(self, limit: float) -> tuple[int, Usage]:
        if not (self._server and self._server.is_alive):
            self._server = Process([*CHILD, "serve"], self.folder, self._environment)
        reply, usage = self._ask(self._server, limit)
        return int(reply) if reply else self._server.popen.returncode, usage._replace(peak=0)

    @property
    def _command(self) -> Sequence[str]:
        return self.program.words or [*CHILD, "once"]

    def _start_keeper(self) -> Process:
        # A caller writes the results itself, and what the function prints is ignored.
        stdout = os.devnull if self.program.words and self.program.call else ".stdout"
        words = [*KEEPER, str(self.limits.stack), stdout, *self._command]
        return Process(words, self.folder, self._environment)

    def _ask(self, process: Process, limit: float) -> tuple[str, Usage]:
        return process.ask(limit, self.deadline, self.limits.memory, self._flooded)

    def _flooded(self) -> bool:
        output = self._size(".stdout") + self._size("output.txt")
        return output > self._most_output or self._size(".stderr") > self.limits.errors

    def _with_error(self, outcome: Outcome, status: int) -> Outcome:
        if reason := self._read(".uncalled"):
            return replace(outcome, error=reason, never_started=True)
        if record := self.bytes_of(".crash"):
            crash = marshal.loads(record)
            code = [(frame[-1], self.program.line(*frame)) for frame in crash["frames"]]
            own = [place for place, _ in groupby(code) if place[1] is not None][-MOST_FRAMES:]
            message = _without_addresses(crash["error"])[:500]
            lines = [*(f"line {number}: {text}" for number, text in own), message]
            outcome = replace(outcome, line=own[-1][0] if own else None, capped=crash["capped"])
            outcome = replace(outcome, never_started=crash["never started"])
        elif status:
            line, lines = self._failed_command(status)
            outcome = replace(outcome, line=line)
        else:
            return outcome
        return replace(outcome, error="\n".join(lines).replace(f"{self.folder}{os.sep}", ""))

    def _failed_command(self, status: int) -> tuple[int | None, list[str]]:
        """What its language says went wrong, or else the end of stderr."""
        errors = self._read(".stderr", start=max(0, self._size(".stderr") - 2**18))
        if crash := self.program.read_crash(errors):
            source = dict(enumerate(self.program.source.split("\n"), 1))
            lines = [crash.message, crash.meaning] if crash.meaning else [crash.message]
            if crash.line in source:
                return crash.line, [f"line {crash.line}: {source[crash.line].strip()}", *lines]
            return None, lines
        # Java names a stack overflow once, above a thousand copies of the same few lines.
        lines = [*dict.fromkeys(filter(str.strip, errors.splitlines()))][-16:]
        return None, [*(line[:500] for line in lines), _ending(status)]

    def _write(self, name: str, data: bytes) -> None:
        """In place. A file that is emptied and then filled is sent to the disk at once, by ext4."""
        flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
        with open(os.open(os.path.join(self.folder, name), flags, 0o666), "wb") as file:
            file.write(data)
            file.truncate()

    def _size(self, name: str) -> int:
        try:
            return os.path.getsize(os.path.join(self.folder, name))
        except FileNotFoundError:
            return 0

    def _read(self, name: str, start: int = 0) -> str:
        if not (size := self._size(name)):
            return ""
        with (self.folder / name).open("rb") as file:
            file.seek(start)
            text = file.read(min(size, self.limits.output)).decode(errors="replace")
        return _without_addresses(text.replace("\r\n", "\n"))


def _without_addresses(text: str) -> str:
    """They vary from run to run."""
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)


def _ending(status: int) -> str:
    if -status in signal.valid_signals():
        return f"signal {-status}: {signal.strsignal(-status)}"
    if status in WINDOWS_CRASHES:
        return f"exit status {status}: {WINDOWS_CRASHES[status]}"
    return f"exit status {status}"
