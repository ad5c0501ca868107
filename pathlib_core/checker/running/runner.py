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

from .processes import Cap, Process
from .programs import CheckError, Program

OUTPUT_CAP = 2**20
ERRORS_CAP = 64 * 2**20  # judges ignore stderr, so a right program may be talkative there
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
    """Runs one program many times. Use it in a `with` statement."""

    def __init__(self, program: Program, deadline: float = inf) -> None:
        self.program, self.deadline = program, deadline
        self._scratch = tempfile.TemporaryDirectory(prefix="check-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name).resolve()
        self._server: Process | None = None
        for name, data in program.files.items():
            (self._folder / name).write_bytes(data)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_server()
        self._scratch.cleanup()

    def run(self, text: str, limit: float, *, fresh: bool) -> Outcome:
        """Without `fresh`, a Python program shares an interpreter with its earlier runs."""
        (self._folder / "input.txt").write_bytes(text.encode())
        for name in ".stdout", ".stderr", ".crash", "output.txt":
            if name.startswith(".") or self._size(name):
                (self._folder / name).write_bytes(b"")
        start = self._run_fresh if fresh or self.program.kind == "command" else self._run_served
        status, seconds, stopped = start(limit)
        if not stopped and self._flooded():
            stopped = "output"
        if stopped in ("time", "memory"):  # how far it got is luck, and a report must repeat
            return Outcome("", "", seconds, stopped)
        # Many templates write to output.txt when they find input.txt.
        output = self._read(".stdout") or self._read("output.txt")
        return Outcome(output, "" if stopped else self._error(status), seconds, stopped)

    def _run_fresh(self, limit: float) -> tuple[int, float, Cap | None]:
        with (
            (self._folder / "input.txt").open("rb") as stdin,
            (self._folder / ".stdout").open("wb") as stdout,
            (self._folder / ".stderr").open("wb") as stderr,
        ):
            command = self.program.words or [*CHILD, "once"]
            process = self._start(command, stdin=stdin, stdout=stdout, stderr=stderr)
            try:
                used = process.watch(process.popen.wait, limit, self.deadline, self._flooded)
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

        seconds, stopped = self._server.watch(ask, limit, self.deadline, self._flooded)
        if stopped or not replies:
            self._stop_server()
            return server.returncode, seconds, stopped
        return replies[0], seconds, None

    def _start(self, command: Sequence[str], **streams: Any) -> Process:
        environment = os.environ | self.program.environment | SETTINGS
        try:
            return Process(command, cwd=self._folder, env=environment, bufsize=0, **streams)
        except OSError as error:  # such as a script with no #! line
            raise CheckError(f"cannot run {command[0]}: {error.strerror}") from None

    def _stop_server(self) -> None:
        if self._server:
            self._server.kill()
            self._server = None

    def _flooded(self) -> bool:
        output = self._size(".stdout") + self._size("output.txt")
        return output > OUTPUT_CAP or self._size(".stderr") > ERRORS_CAP

    def _error(self, status: int) -> str:
        """The exception under the learner's own lines, or else the end of stderr."""
        if record := self._read(".crash"):
            crash = json.loads(record)
            frames = dict.fromkeys(map(tuple, crash["frames"]))  # recursion repeats itself
            code = [(frame[-1], self.program.line(*frame)) for frame in frames]
            lines = [f"line {number}: {line}" for number, line in code if line is not None]
            lines = [*lines[-5:], crash["error"][:500]]
        elif status:
            errors = self._read(".stderr", start=max(0, self._size(".stderr") - 2**17))
            ending = f"signal {-status}: {signal.strsignal(-status)}" if status < 0 else ""
            # Java names a stack overflow once, above a thousand copies of the same few lines.
            lines = [*dict.fromkeys(filter(str.strip, errors.splitlines()))][-16:]
            lines = [*(line[:500] for line in lines), ending or f"exit status {status}"]
        else:
            return ""
        return "\n".join(lines).replace(f"{self._folder}{os.sep}", "")

    def _size(self, name: str) -> int:
        try:
            return (self._folder / name).stat().st_size
        except FileNotFoundError:
            return 0

    def _read(self, name: str, start: int = 0) -> str:
        if not self._size(name):
            return ""
        with (self._folder / name).open("rb") as file:
            file.seek(start)
            text = file.read(OUTPUT_CAP).decode(errors="replace")
        return re.sub(r" at 0x[0-9a-fA-F]+", "", text.replace("\r\n", "\n"))  # addresses vary
