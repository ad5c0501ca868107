"""A program must behave as at a judge, in a fresh process and in a shared one alike."""

import _thread
import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from pathlib_core.checker.limits import LIMITS, MB
from pathlib_core.checker.running import runner as running
from pathlib_core.checker.running.child_process import lending
from pathlib_core.checker.running.processes import OutOfTimeError
from pathlib_core.checker.running.programs import (
    CheckError,
    from_command,
    from_source,
    read_text,
    split_command,
)
from pathlib_core.checker.running.runner import Runner

pytestmark = pytest.mark.slow

# Each prints the sum of the two lines of its input.
STYLES = {
    "input": "print(int(input()) + int(input()))",
    "readline": "import sys\ninput = sys.stdin.readline\nprint(int(input()) + int(input()))",
    "buffer": "import sys\nsys.stdout.buffer.write(b'%d' % sum(map(int, sys.stdin.buffer)))",
    "open(0)": "print(sum(map(int, open(0))))",
    "open(0), kept": "lines = open(0)\ndef f(): return sum(map(int, lines))\nprint(f())",
    "open(1)": "out = open(1, 'w')\ndef f(): out.write(str(sum(map(int, open(0)))))\nf()",
    "os.read": "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, os.fstat(0)[6]).split())))",
    "stdin from a file": "import sys\nsys.stdin = open('some name.txt')\n"
    "print(int(input()) + int(input()))",
    "a path from home": "print(sum(map(int, open('C:/Users/me/입력.txt', encoding='utf-8'))))",
    "pathlib": "from pathlib import Path\n"
    "print(sum(map(int, (Path(__file__).parent / 'in' / '15').read_text().split())))",
    "argv": "import sys\nprint(sum(map(int, open(sys.argv[1]))))",
    "argparse": "import argparse\np = argparse.ArgumentParser()\np.add_argument('file')\n"
    "print(sum(map(int, open(p.parse_args().file))))",
    "an idle pool": "from concurrent.futures import ThreadPoolExecutor\n"
    "pool = ThreadPoolExecutor(1)\nprint(pool.submit(sum, map(int, open(0))).result())",
    "fileinput": "import fileinput\nwith fileinput.input() as f: print(sum(map(int, f)))",
    "loadtxt": "import numpy as np\nprint(int(np.loadtxt('../data/p083').sum()))",
    "output.txt": "import os, sys\nif os.path.exists('input.txt'):\n"
    "    sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')\n"
    "print(int(input()) + int(input()))",
    "a file of its own": "with open('notes', 'w') as f: f.write(input())\n"
    "print(int(open('notes').read()) + int(input()))",
    "exit": "print(int(input()) + int(input()))\nexit()\nprint('no')",
    "os._exit": "import os\nprint(int(input()) + int(input()), flush=True)\nos._exit(0)",
    "guard": "if __name__ == '__main__':\n    print(int(input()) + int(input()))",
    "stderr": "import sys\nprint('x' * 2**21, file=sys.stderr)\nprint(sum(map(int, sys.stdin)))",
    "rewrapped": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\n"
    "print(sum(map(int, sys.stdin)))",
    "atexit": "import atexit, os\nn = sum(map(int, open(0)))\n"
    "atexit.register(lambda: os.write(1, b'%d' % n))",
    "dataclass": "from dataclasses import dataclass\n@dataclass\nclass A:\n    n: 'int'\n"
    "print(A(int(input())).n + int(input()))",
    "deep recursion in a thread": "import sys, threading\nsys.setrecursionlimit(10**6)\n"
    "threading.stack_size(2**27)\ndef down(n): return down(n - 1) if n else int(input())\n"
    "threading.Thread(target=lambda: print(down(20_000) + down(0))).start()",
}


def run(source, limit=20, fresh=False, **limits):
    with Runner(from_source(source), replace(LIMITS, **limits)) as runner:
        return runner.run("1\n2\n", limit, fresh=fresh)


def from_file(file):
    return from_source(read_text(file), file.parent)


def descendants():
    return {p for p in psutil.Process().children(recursive=True) if p.status() != "zombie"}


def ends(process):
    """A killed process still needs a turn on a processor, and an orphan may never be reaped."""
    with contextlib.suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if process.status() == "zombie":
                return True
            time.sleep(0.05)
        return False
    return True


@pytest.mark.parametrize("style", STYLES)
def test_every_style_of_reading_and_printing(style):
    with Runner(from_source(STYLES[style])) as runner:
        for first, fresh in (100, True), (20, False), (3, False), (4, False):
            outcome = runner.run(f"{first}\n2\n", 20, fresh=fresh)
            assert (outcome.output.strip(), outcome.error) == (str(first + 2), "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_files_as_editors_save_them(tmp_path, encoding):
    header = "# -*- coding: utf-8 -*-\r\n"
    file = tmp_path / "답.py"
    file.write_bytes(f"{header}# 최소 비용\r\n비용 = '동굴'\r\nprint(비용)\r\n".encode(encoding))
    with Runner(from_file(file)) as runner:
        assert runner.run("", 20, fresh=True).output == "동굴\n"


def test_a_file_can_import_its_neighbours(tmp_path):
    (tmp_path / "helper.py").write_text("answer = 7")
    (tmp_path / "main.py").write_text("from helper import answer\nprint(answer)")
    with Runner(from_file(tmp_path / "main.py")) as runner:
        assert runner.run("", 20, fresh=True).output == "7\n"
    assert len(list(tmp_path.iterdir())) == 2


def test_a_neighbour_does_not_hide_the_standard_library(tmp_path):
    for name in "json", "queue":
        (tmp_path / f"{name}.py").write_text("print('last week')")
    (tmp_path / "main.py").write_text("from queue import Queue\nprint(Queue().qsize())")
    with Runner(from_file(tmp_path / "main.py")) as runner:
        assert runner.run("", 20, fresh=True).output == "0\n"


def test_a_long_stack_trace_keeps_the_name_of_the_error():
    source = r"import sys; sys.exit('StackOverflowError\n' + 'at Main.f\n' * 1024)"
    assert run(source).error == "StackOverflowError\nat Main.f\nexit status 1"


@pytest.mark.parametrize("fresh", [True, False])
@pytest.mark.parametrize(
    ("source", "error"),
    [
        (
            "import heapq\ndef f():\n    heapq.heappop([])\nf()",
            "line 4: f()\nline 3: heapq.heappop([])\nIndexError: index out of range",
        ),
        ("x = 1\nif x\n    pass", "line 2: if x\nSyntaxError: expected ':'"),
        (
            "raise ValueError(object())",
            "line 1: raise ValueError(object())\nValueError: <object object>",
        ),
        ("import sys\nsys.exit('no route')", "no route\nexit status 1"),
        ("exit(3)", "exit status 3"),
        (
            "import threading\ndef f(): 1 // {}[0]\nthreading.Thread(target=f).start()",
            "line 2: def f(): 1 // {}[0]\nKeyError: 0",
        ),
    ],
)
def test_a_crash_shows_only_the_learners_lines(source, error, fresh):
    assert run(source, fresh=fresh).error == error


@pytest.mark.parametrize("fresh", [True, False])
@pytest.mark.parametrize(
    ("source", "limit", "cap"),
    [
        ("while True: pass", 0.2, "time"),
        ("import queue\nqueue.Queue().get()", 0.2, "time"),
        ("while True: print('x' * 999)", 20, "output"),
        ("import time\nbig = [1] * 2**25\ntime.sleep(30)", 20, "memory"),
    ],
)
def test_caps_stop_a_runaway(source, limit, cap, fresh):
    before = descendants()
    assert run(source, limit, fresh, memory=100 * 2**20).stopped == cap
    assert descendants() <= before


@pytest.mark.parametrize("fresh", [True, False])
def test_an_interrupt_leaves_no_process_behind(tmp_path, fresh):
    note = tmp_path / "pid"
    source = f"""\
import os, subprocess, sys
helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
with open({str(note) + "~"!r}, "w") as file: print(os.getpid(), helper.pid, file=file)
os.rename({str(note) + "~"!r}, {str(note)!r})
while True: pass
"""
    members, finished = [], threading.Event()

    def interrupt():
        while not finished.wait(0.02):
            if note.exists():
                members.extend(psutil.Process(int(pid)) for pid in note.read_text().split())
                return _thread.interrupt_main()

    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    threading.Thread(target=interrupt).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            run(source, fresh=fresh)
    finally:
        signal.signal(signal.SIGINT, before)
        finished.set()
    assert len(members) == 2 and all(map(ends, members))


def test_a_command_finds_its_relative_paths(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my answer.py").write_text("open('litter', 'w')\nprint(input())")
    with Runner(from_command([sys.executable, "my answer.py"])) as runner:
        assert runner.run("5\n", 20, fresh=False).output == "5\n"
    assert not (tmp_path / "litter").exists()


def test_a_class_name_is_not_taken_for_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "out").mkdir()
    (tmp_path / "Main").touch()
    words = from_command([sys.executable, "-cp", "out", "Main"]).words
    assert words[2:] == [str(tmp_path / "out"), "Main"]


def test_a_file_that_the_system_cannot_run_is_explained(tmp_path):
    file = tmp_path / "answer.exe"
    file.write_text("print(1)")
    file.chmod(0o755)
    with Runner(from_command([str(file)])) as runner, pytest.raises(CheckError, match="cannot run"):
        runner.run("", 20, fresh=True)


def test_quoting_follows_the_platform():
    assert split_command(r"./a\ b 'c d' #e", windows=False) == ["./a b", "c d", "#e"]
    words = split_command(r'"C:\Program Files\java.exe" -cp out\kim' + "'s Main", windows=True)
    assert words == [r"C:\Program Files\java.exe", "-cp", r"out\kim's", "Main"]


@pytest.mark.parametrize(
    ("command", "message"),
    [("", "empty"), ("no-such-thing", "no such command"), ("a && b", "shell"), ('a "b', "quot")],
)
def test_a_bad_command_is_explained(command, message):
    with pytest.raises(CheckError, match=message):
        from_command(split_command(command))


def test_a_helper_module_gets_the_puzzles_file_on_every_run(tmp_path):
    (tmp_path / "helper.py").write_text("text = open('day15.txt').read()")
    with Runner(from_source("from helper import text\nprint(text)", tmp_path)) as runner:
        assert [runner.run(n, 20, fresh=False).output for n in "12"] == ["1\n", "2\n"]


def test_a_child_in_a_session_of_its_own_is_not_left_running():
    source = """import subprocess, sys
words = [sys.executable, "-c", "import time; time.sleep(600)"]
print(subprocess.Popen(words, start_new_session=True).pid, flush=True)
import os; os._exit(0)"""
    with Runner(from_source(source)) as runner:
        pid = int(runner.run("", 20, fresh=True).output)
    assert not psutil.pid_exists(pid) or ends(psutil.Process(pid))


def test_a_command_finds_its_exe(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "answer.exe").touch(0o755)
    assert from_command(["./answer"]).words[0].lower().endswith("answer.exe")


@pytest.mark.parametrize("fresh", [True, False])
def test_a_killed_checker_leaves_nothing_running(tmp_path, fresh):
    note = tmp_path / "note"
    source = f"""\
import itertools, os
with open({str(note) + "~"!r}, "w") as file: print(os.getpid(), os.getcwd(), file=file)
os.rename({str(note) + "~"!r}, {str(note)!r})
sum(itertools.count())  # no other thread of this process can run now
"""
    script = f"""\
from pathlib_core.checker.running import programs, runner
runner.Runner(programs.from_source({source!r})).run("", 60, fresh={fresh})
"""
    with subprocess.Popen([sys.executable, "-c", script]) as checker:
        while checker.poll() is None and not note.exists():
            time.sleep(0.02)
        pid, folder = note.read_text().split(maxsplit=1)
        members = psutil.Process(checker.pid).children(recursive=True)
        checker.kill()
    assert int(pid) in [member.pid for member in members] and all(map(ends, members))
    assert not os.path.exists(folder.strip())


def test_a_run_that_met_the_deadline_does_not_spoil_the_next():
    with Runner(from_source("while input() == 'loop': import sys; sys.stdin.seek(0)")) as runner:
        runner.deadline = 0
        with pytest.raises(OutOfTimeError):
            runner.run("loop", 20, fresh=False)
        runner.deadline = time.monotonic() + 60
        assert runner.run("end", 5, fresh=False).stopped is None


def test_only_a_fresh_run_is_measured():
    with Runner(from_source("big = b'x' * (int(input()) * 2**20)")) as runner:
        large, small = (runner.run(text, 20, fresh=True) for text in ("80", "0"))
        assert runner.run("80", 20, fresh=False).memory == 0
    assert 0 < small.memory < 40 * MB < 80 * MB < large.memory < 120 * MB and small.seconds > 0


def test_a_system_that_measures_nothing_as_windows(monkeypatch):
    start = "import os, runpy, sys; del os.wait4, sys.argv[0]; "
    start += "runpy.run_path(sys.argv[0], run_name='__main__')"
    monkeypatch.setattr(running, "KEEPER", (sys.executable, "-c", start, *running.KEEPER[-2:]))
    outcome = run("print(input())\nexit(3)", fresh=True)
    assert (outcome.output, outcome.error, outcome.memory) == ("1\n", "exit status 3", 0)
    assert outcome.seconds > 0


def test_dev_stdin_needs_no_such_file(tmp_path, monkeypatch):
    (tmp_path / ".stdin").write_text("given")
    for name in "builtins.open", "io.open", "sys.argv":
        monkeypatch.setattr(name, lending.real_open)  # so that each is put back afterwards
    lending.offer_files("", "", str(tmp_path), lambda file: file == __file__, allowed=False)
    with open("/dev/stdin") as file:
        assert file.read() == Path("/dev/stdin").read_text() == "given"


@pytest.mark.skipif(sys.platform != "linux" or sys.version_info >= (3, 12), reason="a fixed cap")
def test_recursion_through_c_gets_a_judges_stack():
    source = "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    source += "down = functools.cache(lambda n: n and down(n - 1))\nprint(down(60_000))"
    assert run(source, fresh=True).output == "0\n"


def test_the_users_own_python_settings_do_not_reach_the_program(monkeypatch):
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert run("print('é', 1 is 1)", fresh=True).output == "é True\n"


def test_only_a_syntax_error_of_its_own_never_started():
    assert run("x = (").never_started and not run("eval('(')").never_started


@pytest.mark.parametrize("fresh", [True, False])
def test_fuel_counts_lines_in_every_thread(fresh):
    source = """\
import threading
def count(n):
    while n:
        n -= 1
threading.Thread(target=count, args=[int(input())]).start()
"""
    with Runner(from_source(source)) as runner:
        counts = [runner.run(n, 20, fresh=fresh, fuel=100).lines for n in ("2", "-1", "0")]
        without_fuel = runner.run("500", 20, fresh=fresh)
    assert counts == [8, 100, 4] and (without_fuel.lines, without_fuel.error) == (0, "")


def test_what_a_program_is_allowed_may_change_between_two_runs():
    lenient = from_source("import os, pathlib_core\nprint(os.path.exists('input.txt'))")
    said = []
    with Runner(lenient) as runner:
        for allowed in lenient.allowed, ["package"], [], lenient.allowed:
            runner.load(replace(lenient, allowed=allowed))
            said.append(runner.run("1", 20, fresh=False).output)
    assert said == ["True\n", "False\n", "", "True\n"]
