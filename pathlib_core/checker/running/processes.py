"""Start a process, hold it to the caps, and leave nothing of it behind."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from functools import cache
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Literal, NamedTuple

import psutil

POLL = 0.05  # seconds between looks at a running process. Each look lists every process
ASLEEP = 0.3  # seconds without work, after which a process counts as asleep
SEEN_WELL = 0.2  # seconds; in a shorter run, much of the memory may be taken after the last look

Cap = Literal["time", "memory", "output"]


class OutOfTimeError(Exception):
    """The check as a whole has reached its deadline."""


class Usage(NamedTuple):
    """What the looks at a process showed. One that ends before the first look shows nothing."""

    seconds: float = 0
    slept: float = 0  # a part of `seconds`
    stopped: Cap | None = None
    peak: int = 0  # bytes, on Windows alone


class Process:
    """A child process that answers each line with a line, together with whatever it starts."""

    def __init__(self, command: Sequence[str], folder: Path, environment: dict[str, str]) -> None:
        self.popen = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._root = psutil.Process(self.popen.pid)
        self._seen: dict[psutil.Process, float] = {}  # processor seconds at the last look
        self._peak = 0
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self.popen.returncode is None

    def ask(
        self, limit: float, deadline: float, most_memory: int, flooded: Callable[[], bool]
    ) -> tuple[str, Usage]:
        """Request one run. If there is no reply, or a cap is hit, the process is dead."""
        with contextlib.suppress(psutil.Error):  # what it used until now belongs to earlier runs
            self._seen[self._root] = sum(self._root.cpu_times()[:2])
        self._peak = 0
        try:
            self._request()
            reply, usage = self._watch(limit, deadline, most_memory, flooded)
        except BaseException:  # or the late reply would be taken for that of the next run
            self.kill()
            raise
        if usage.stopped or not reply:
            self.kill()
            return "", usage
        return reply.decode(errors="replace").strip(), usage

    def kill(self) -> None:
        if self.popen.poll() is None:
            self._look()
        _kill_group(self.popen.pid)
        for member in self._seen:
            with contextlib.suppress(psutil.Error):
                member.kill()
                _kill_group(member.pid)
        self.popen.kill()
        self.popen.wait()
        if self.popen.stdin:
            self.popen.stdin.close()

    def _request(self) -> None:
        assert self.popen.stdin
        with contextlib.suppress(OSError):  # if it has died, the listener says so
            self.popen.stdin.write(b"\n")

    def _listen(self) -> None:
        """In a thread, since Windows cannot wait on a pipe for a limited time."""
        assert self.popen.stdout
        with contextlib.suppress(OSError), self.popen.stdout:
            for reply in self.popen.stdout:
                self._replies.put(reply)
        self.popen.wait()  # the program took the process down with it
        self._replies.put(b"")

    def _reply_within(self, seconds: float) -> bytes | None:
        try:
            return self._replies.get(timeout=seconds)
        except Empty:
            return None

    def _watch(
        self, limit: float, deadline: float, most_memory: int, flooded: Callable[[], bool]
    ) -> tuple[bytes | None, Usage]:
        """Block until the reply comes or a cap is hit.

        Time spent waiting for a processor is not counted, so a verdict holds on a busy machine.
        Sleep is counted, or a deadlock would never end.
        """
        began = active = time.monotonic()
        working, slept, usage = 0.0, 0.0, Usage()
        reply = self._reply_within(POLL)
        while reply is None:
            reply = self._reply_within(POLL)
            now = time.monotonic()
            worked, memory, ready = self._look()
            asleep = now - active if now - active > ASLEEP else 0
            if worked or ready:
                working, slept, active, asleep = working + worked, slept + asleep, now, 0
            seconds = min(working + slept + asleep, now - began)  # threads can outrun the clock
            usage = Usage(seconds, slept + asleep, None, self._peak if seconds > SEEN_WELL else 0)
            if memory > most_memory:
                return None, usage._replace(stopped="memory")
            if flooded():
                return None, usage._replace(stopped="output")
            if seconds > limit:
                return None, usage._replace(stopped="time")
            if now > deadline:
                raise OutOfTimeError
        return reply, usage

    def _look(self) -> tuple[float, int, bool]:
        """Processor seconds since the last look, bytes held, and whether it wants a processor."""
        worked, memory, ready = 0.0, 0, False
        with contextlib.suppress(psutil.Error):  # any of them may end at any moment
            for member in self._root, *self._root.children(recursive=True):
                times, held = member.cpu_times(), member.memory_info()
                worked += times.user + times.system - self._seen.get(member, 0)
                self._seen[member] = times.user + times.system
                memory += held.rss
                self._peak = max(self._peak, getattr(held, "peak_wset", 0))
                # Other systems call a sleeping process "running" too.
                ready |= sys.platform == "linux" and member.status() == psutil.STATUS_RUNNING
        return worked * _clock_error(), memory, ready


def _kill_group(leader: int) -> None:
    """The group also holds orphans that no look has met."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


@cache
def _clock_error() -> float:
    """psutil's clock is 42 times slow for x86 Python on Apple Silicon. Python's own is right."""
    ratio = time.process_time() / (sum(psutil.Process().cpu_times()[:2]) or inf)
    return ratio if ratio > 4 else 1
