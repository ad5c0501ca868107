"""Give a program one input in a scratch folder, and collect what it did."""

import json
import os
import re
import signal
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any, Self

from ..limits import LIMITS, Limits
from .processes import Cap, Process, kill_marked
from .programs import LIBRARIES, CheckError, Program

CHILD = sys.executable, "-P", "-X", "utf8", str(Path(__file__).with_name("child.py"))
# Runs repeat, leave no __pycache__ beside the learner's file, and open no window for a plot.
SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1", "MPLBACKEND": "agg"}


@dataclass(frozen=True)
class Outcome:
    output: str
    error: str  # why it crashed; empty if it did not
    seconds: float
    stopped: Cap | None


class Runner:
    """Runs one program many times. Use it in a `with` statement.

    `watch` holds the arguments of a `Recorder`, which then writes the file `.steps`.
    """

    def __init__(
        self,
        program: Program,
        limits: Limits = LIMITS,
        deadline: float = inf,
        watch: dict[str, int] | None = None,
    ) -> None:
        self.program, self.limits, self.deadline = program, limits, deadline
        self._scratch = tempfile.TemporaryDirectory(prefix="check-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name).resolve()
        self._server: Process | None = None
        settings = {"call": program.call, "allowed": program.allowed, "folders": program.folders}
        settings |= {"libraries": LIBRARIES, "watch": watch}  # type: ignore[dict-item]
        self._environment = os.environ | program.environment | SETTINGS
        self._environment |= {"CHECK_SETTINGS": json.dumps(settings), "CHECK_IN": str(self.folder)}
        for name, data in program.files.items():
            (self.folder / name).write_bytes(data)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_server()
        kill_marked("CHECK_IN", str(self.folder))
        self._scratch.cleanup()

    def run(self, text: str, limit: float, *, fresh: bool) -> Outcome:
        """Without `fresh`, a Python program shares an interpreter with its earlier runs."""
        for name in ".stdin", *["input.txt"] * ("input" in self.program.allowed):
            (self.folder / name).write_bytes(text.encode())
        for name in ".stdout", ".stderr", ".crash", "output.txt":
            if name.startswith(".") or self._size(name):
                (self.folder / name).write_bytes(b"")
        start = self._run_fresh if fresh or self.program.kind == "command" else self._run_served
        status, seconds, stopped = start(limit)
        if not stopped and self._flooded():
            stopped = "output"
        if stopped in ("time", "memory"):  # how far it got is luck, and a report must repeat
            return Outcome("", "", seconds, stopped)
        output = self._read(".stdout")
        if not output and "output" in self.program.allowed:
            output = self._read("output.txt")
        return Outcome(output, "" if stopped else self._error(status), seconds, stopped)

    def bytes_of(self, name: str) -> bytes:
        return (self.folder / name).read_bytes() if self._size(name) else b""

    def _run_fresh(self, limit: float) -> tuple[int, float, Cap | None]:
        with (
            (self.folder / ".stdin").open("rb") as stdin,
            (self.folder / ".stdout").open("wb") as stdout,
            (self.folder / ".stderr").open("wb") as stderr,
        ):
            command = self.program.words or [*CHILD, "once"]
            process = self._start(command, stdin=stdin, stdout=stdout, stderr=stderr)
            try:
                used = self._wait(process, process.popen.wait, limit)
            finally:
                process.kill()
        return process.popen.returncode, *used

    def _run_served(self, limit: float) -> tuple[int, float, Cap | None]:
        if not self._server:
            self._server = self._start([*CHILD, "serve"], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        server, replies = self._server.popen, []

        def ask() -> None:
            assert server.stdin and server.stdout
            try:
                server.stdin.write(b"\n")
                replies.append(int(server.stdout.readline()))
            except (OSError, ValueError):  # the program took the interpreter down with it
                server.wait()

        seconds, stopped = self._wait(self._server, ask, limit)
        if stopped or not replies:
            self._stop_server()
            return server.returncode, seconds, stopped
        return replies[0], seconds, None

    def _wait(self, process: Process, wait: Any, limit: float) -> tuple[float, Cap | None]:
        return process.wait(wait, limit, self.deadline, self.limits.memory, self._flooded)

    def _start(self, command: Sequence[str], **streams: Any) -> Process:
        try:
            return Process(command, cwd=self.folder, env=self._environment, bufsize=0, **streams)
        except OSError as error:  # such as a script with no #! line
            raise CheckError(f"cannot run {command[0]}: {error.strerror}") from None

    def _stop_server(self) -> None:
        if self._server:
            self._server.kill()
            self._server = None

    def _flooded(self) -> bool:
        output = self._size(".stdout") + self._size("output.txt")
        return output > self.limits.output or self._size(".stderr") > self.limits.errors

    def _error(self, status: int) -> str:
        """The exception under the learner's own lines, or else the end of stderr."""
        if record := self._read(".crash"):
            crash = json.loads(record)
            code = [(frame[-1], self.program.line(*frame)) for frame in crash["frames"]]
            lines = [f"line {number}: {line}" for number, line in code if line is not None]
            lines = [*lines[-5:], crash["error"][:500]]
        elif status:
            errors = self._read(".stderr", start=max(0, self._size(".stderr") - 2**17))
            ending = f"exit status {status}"
            if -status in signal.valid_signals():
                ending = f"signal {-status}: {signal.strsignal(-status)}"
            # Java names a stack overflow once, above a thousand copies of the same few lines.
            lines = [*dict.fromkeys(filter(str.strip, errors.splitlines()))][-16:]
            lines = [*(line[:500] for line in lines), ending]
        else:
            return ""
        return "\n".join(lines).replace(f"{self.folder}{os.sep}", "")

    def _size(self, name: str) -> int:
        try:
            return (self.folder / name).stat().st_size
        except FileNotFoundError:
            return 0

    def _read(self, name: str, start: int = 0) -> str:
        if not self._size(name):
            return ""
        with (self.folder / name).open("rb") as file:
            file.seek(start)
            text = file.read(self.limits.output).decode(errors="replace")
        return re.sub(r" at 0x[0-9a-fA-F]+", "", text.replace("\r\n", "\n"))  # addresses vary
