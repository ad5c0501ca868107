"""Whole checks, through the Python interface."""

import json
import pickle
import re
import signal
import sys
import threading
import time
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import psutil
import pytest
from checker_samples import (
    BRIEF,
    MARS,
    MARS_PROGRAM,
    RELEARNING,
    RIGHT_AND_DOWN,
    SOLVER,
    cause_of,
    check_briefly,
    edited,
    judged,
    verdict_of,
)
from checker_samples import check_quickly as check

from pathlib_core import dijkstra, relearning_bfs, solve
from pathlib_core.checker import CheckError, Report, checking
from pathlib_core.checker.inputs.input import Input
from pathlib_core.checker.interrupts import Stopped, quiet_interrupt, uninterrupted
from pathlib_core.checker.judging.strictness import warnings_for
from pathlib_core.checker.judging.trials import Examiner
from pathlib_core.checker.loading.blanks import source_has_blank
from pathlib_core.checker.loading.tasks import as_task
from pathlib_core.checker.running import processes
from pathlib_core.checker.running.runner import Runner
from pathlib_core.problems import PROBLEMS

pytestmark = pytest.mark.slow

FIRST_OFFER = {"cost + grid[y][x] < best[y][x]": "best[y][x] == 10**9"}
SHARED_TABLE = {
    "def cheapest": "table = [[10**9] * 20 for _ in range(20)]\ndef cheapest",
    "[[10**9] * w for _ in grid]": "table",
    "best[-1][-1]": "best[h - 1][w - 1]",
}
ON_LARGEST = "    if h == 20:\n        while True: pass\n    return"


IMPATIENT = {
    "small": 0.5,
    "patient": 0.3,
    "shrink_effort": 200,
    "timed_lines": 20_000,
    "endless_lines": 1000,
    "problem": replace(MARS, seconds=0.2),
}


@pytest.mark.parametrize(
    ("edits", "verdict", "side", "cause"),
    [
        (RIGHT_AND_DOWN, "wrong", 5, "known mistake: never moves up or left"),
        ({"(r - 1, c), ": ""}, "wrong", 5, "known mistake: never moves up."),
        ({"[(grid[0][0], 0, 0)]": "[(0, 0, 0)]"}, "wrong", 2, "known mistake: for the start"),
        (RELEARNING | FIRST_OFFER, "wrong", 2, "known mistake: keeps the first offer"),
        ({"10**9": "200"}, "wrong", 12, "large answers"),
        (
            {"* w for _ in grid": "* 19 for _ in grid", "[-1][-1]": "[-1][w - 1]"},
            "crash",
            20,
            "only when large",
        ),
        ({"for _ in range(int(input())):": "if True:"}, "wrong", 2, "count unread"),
        (SHARED_TABLE, "wrong", 2, "several cases"),
        ({"return best[-1][-1]": "return best[-1][-1] + (grid[0][1] == 7)"}, "wrong", 2, None),
        ({"    return": "    print(best)\n    return"}, "format", 2, "debug print: line 13"),
        (
            {"for _ in range(int(input())):": "for _ in input()[:1]:"},
            "format",
            2,
            "several cases: only 1",
        ),
        ({"input()))]))": "input()))]), end='')"}, "format", 2, "several cases: run together"),
        ({"[[10**9] * w for _ in grid]": "[[10**9] * w] * h"}, "wrong", 2, "separate rows"),
        ({"range(int(input())):": "range(int(input('T? '))):"}, "format", 2, "no prompt"),
        ({"\nfor _ in": "\nif __name__ == '_main_':\n  for _ in"}, "format", 2, "main guard"),
        (
            {"    return": "    print('at', r)\n    return"} | RIGHT_AND_DOWN,
            "wrong",
            5,
            "known mistake",
        ),
        ({"    return": "    if h == 3: exit(-100)\n    return"}, "crash", 3, None),
    ],
)
def test_each_kind_of_bug_is_shrunk_and_explained(edits, verdict, side, cause):
    report = check(MARS, edited(edits))
    assert not report.warnings
    assert (report.verdict, int(report.input.split()[1])) == (verdict, side)
    kind, _, detail = cause.partition(": ") if cause else (None, "", "")
    assert cause_of(report) == kind and detail in report.cause
    assert report.got != report.expected
    if report.lesson:
        assert (Path(__file__).parents[2] / "notebooks" / f"{report.lesson}.ipynb").exists()


@pytest.mark.parametrize(
    "edits",
    [
        FIRST_OFFER,
        {"from heapq": "import math\nassert math.pi\nmath.pi = 0\nfrom heapq"},
    ],
    ids=["marking on push", "spoiling the interpreter for the next run"],
)
def test_a_right_program_passes(edits):
    report = check_briefly(replace(MARS, sides=range(2, 4)), edited(edits))
    assert (report.verdict, report.input) == ("pass", "")
    assert f"all {sum(report.tried.values())} inputs" in report.summary
    assert "not a proof" in report.summary


def test_a_deque_with_its_ends_swapped_is_recognised():
    push = {"queue.append(": "(queue.appendleft if grid[y][x] else queue.append)("}
    stop = {"        for y, x": "        if (r, c) == (h - 1, w - 1): break\n        for y, x"}
    main = (
        "h = int(input().split()[1])\nprint(cheapest([list(map(int, input())) for _ in range(h)]))"
    )
    report = check("boj1261", edited(RELEARNING | push | stop, SOLVER) + main)
    assert "ends of its deque swapped" in report.cause


def test_rows_read_as_one_number_are_recognised():
    report = check_briefly(
        "swea1249",
        edited(
            {
                "for _ in range(int(input())):": "for k in range(int(input())):",
                "10**9": "float('inf')",
                "print(": "print(f'#{k + 1}', ",
            }
        ),
    )
    assert "split()" in report.cause and report.line == 15


def test_the_same_seed_gives_the_same_report_which_is_plain_data():
    first, second = (check(MARS, edited(RIGHT_AND_DOWN), seed=3) for _ in range(2))
    assert first == second and first.html == second.html
    assert pickle.loads(pickle.dumps(first)) == Report(**json.loads(json.dumps(asdict(first))))
    assert pickle.loads(pickle.dumps(first)) == first
    assert int(first.expected) == dijkstra(first.grid).cost


def test_an_endless_loop_is_a_timeout():
    report = judged(edited({"] < best": "] <= best"}), **IMPATIENT)
    assert (report.verdict, len(report.grid)) == ("timeout", 2)
    assert cause_of(report) == "free moves"


def test_free_cells_are_not_blamed_for_a_loop_that_needs_a_larger_grid():
    loop = {"    return": "    while h > 4 and not grid[0][1]: pass\n    return"}
    report = judged(edited(loop), **IMPATIENT)
    assert (report.verdict, len(report.grid)) == ("timeout", 5)
    assert (report.cause, report.line) == ("", 13)


def test_the_grid_is_drawn_when_nothing_is_printed():
    report = check_briefly(MARS, "input()")
    assert (report.verdict, len(report.grid)) == ("format", 2)
    assert "printed nothing" in report.summary


def test_a_program_that_is_dear_to_run_still_gets_every_kind():
    problem = replace(MARS, sides=range(2, 6))
    quick, dear = (judged(MARS_PROGRAM, problem, spare_effort=effort).tried for effort in (60, 1))
    assert dear.keys() == quick.keys() and sum(dear.values()) < sum(quick.values())


def test_a_commands_fault_counts_even_if_it_does_not_come_again():
    once = "import os\nif 'T' not in os.listdir() and os.path.getsize('input.txt') > 30:\n"
    once += "    open('T', 'w'), exit(3)\n"
    report = check_briefly(
        replace(MARS, sides=range(2, 3)), [sys.executable, "-c", once + MARS_PROGRAM]
    )
    assert report.error == "exit status 3"


def test_slow_needs_a_full_size_input_and_without_speed_it_is_still_no_pass():
    source = edited({"    return": ON_LARGEST})
    report = judged(source, timing=0.3, **IMPATIENT)
    assert (report.verdict, len(report.grid)) == ("slow", 20)
    assert "more than" in report.summary
    report = judged(source, speed=False, spare_effort=1, **IMPATIENT)
    assert report.verdict == "incomplete" and "the largest totals" in report.summary


def test_a_wrong_answer_outranks_slowness():
    source = edited({"    return": ON_LARGEST} | RIGHT_AND_DOWN)
    assert verdict_of(IMPATIENT["problem"], source) == "wrong"


def test_a_check_that_the_deadline_ends_is_incomplete():
    report = judged(f"import time\ntime.sleep(0.1)\n{MARS_PROGRAM}", deadline=1)
    assert report.verdict == "incomplete" and "Not tried" in report.summary


def test_an_endless_loop_that_no_clock_stops_is_not_passed():
    assert judged("while True: pass", first=99, deadline=0.5).verdict == "incomplete"


def test_a_slow_processor_clock_is_corrected(monkeypatch):
    real = psutil.Process.cpu_times

    def slow(process):
        times = real(process)
        return times._replace(user=times.user / 42, system=times.system / 42)

    monkeypatch.setattr(psutil.Process, "cpu_times", slow)
    monkeypatch.setattr(processes, "_clock_error", processes._clock_error.__wrapped__)
    with Runner(as_task(MARS).program("while True: pass"), deadline=time.monotonic() + 8) as runner:
        assert runner.run("", 0.5, fresh=True).stopped == "time"


def test_what_the_judge_would_refuse_is_a_warning_and_strictly_a_failure():
    problem, source = replace(MARS, sides=range(2, 3), most_cases=1), "import pathlib_core\n"
    lenient, strict = (
        check_briefly(problem, source + MARS_PROGRAM, strict=s) for s in (False, True)
    )
    assert (lenient.verdict, strict.verdict) == ("pass", "crash")
    assert len(lenient.warnings) == 1 and strict.warnings == lenient.warnings


@pytest.mark.parametrize(
    ("prefix", "word"),
    [
        ("import sys\nsys.stdin = open('cave.txt')\n", "cave.txt"),
        ("import sys\nsys.stdout = open('output.txt', 'w')\n", "output.txt"),
        ("import pathlib_core\n", "pathlib_core"),
        ("import sortedcontainers\n", "sortedcontainers"),
    ],
)
def test_each_thing_that_the_judge_would_refuse_is_named(prefix, word):
    with Runner(as_task(MARS).program(prefix + MARS_PROGRAM)) as runner:
        examiner = Examiner(runner)
        first = examiner.attempt(Input(MARS, "", [MARS.as_case([[1, 2], [3, 4]])]))
        [warning] = warnings_for(examiner, MARS, first)
    assert first.verdict == "pass" and word in warning


def test_a_template_that_looks_for_its_file_first_gets_no_warning():
    guard = "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n"
    report = check_briefly(replace(MARS, sides=range(2, 3)), guard + MARS_PROGRAM)
    assert (report.verdict, report.warnings) == ("pass", [])


def test_a_puzzle_may_read_its_file_even_strictly():
    main = "print(cheapest([list(map(int, row.split(','))) for row in open('p083.txt')]))"
    report = check_briefly(
        replace(PROBLEMS["euler83"], sides=range(2, 4)), SOLVER + main, strict=True
    )
    assert (report.verdict, report.warnings) == ("pass", [])


@pytest.mark.parametrize(
    ("reading", "cause"),
    [
        ("[1 - int(d) for d in sys.stdin.readline()]", "strip"),
        ("[0 if d == 1 else 1 for d in input()]", "character with a number"),
    ],
)
def test_slips_in_reading_digits_are_named(reading, cause):
    main = f"import sys\nprint(cheapest([{reading} for _ in range(int(input()))]))"
    assert cause in check_briefly("boj2665", SOLVER + main).cause


def test_a_slip_that_makes_no_difference_is_not_blamed():
    report = check(MARS, "unused = [[0] * 2] * 2\n" + edited(RIGHT_AND_DOWN))
    assert "never moves up or left" in report.cause


def test_endless_recursion_under_a_raised_limit_is_named():
    source = "import sys\nsys.setrecursionlimit(10**5)\ndef f(): f()\nf()"
    report = judged(source, shrink_effort=0, fewest_shrinks=0, watched_lines=500, probe_lines=500)
    assert cause_of(report) == "endless recursion"


def test_swapped_sides_show_on_a_rectangle():
    main = "h, w = map(int, input().split())\n"
    main += "print(cheapest([list(map(int, input()))[:w] for _ in range(h)]))"
    report = check("boj1261", SOLVER + main)
    assert len(report.grid) * len(report.grid[0]) <= 3 and "not square" in report.cause


@pytest.mark.parametrize(("edits", "verdict"), [({}, "pass"), (RIGHT_AND_DOWN, "wrong")])
def test_a_puzzle_program_may_rely_on_the_puzzles_size(edits, verdict):
    problem = replace(PROBLEMS["euler83"], sides=range(2, 21))
    main = "print(cheapest([list(map(int, input().split(','))) for _ in range(20)]))"
    assert verdict_of(problem, edited(edits, SOLVER) + main) == verdict


def test_a_lucky_answer_at_full_size_is_not_taken_for_relying_on_it():
    problem = replace(PROBLEMS["euler83"], sides=range(2, 21))
    main = "grid = [list(map(int, line.split(','))) for line in open(0)]\n"
    main += "print(cheapest(grid) + (len(grid) < 20 and grid[0][0] != grid[0][1]))"
    report = check_briefly(problem, SOLVER + main)
    assert (report.verdict, len(report.grid)) == ("wrong", 2)


# Costs as they stand, with 0 and 1 swapped, and tiled with a free start.
@pytest.mark.parametrize("name", ["mars", "boj2665", "aoc2021-15b"])
def test_a_function_gets_costs_whatever_the_judge(name):
    problem = replace(PROBLEMS[name], sides=PROBLEMS[name].sides[:3])
    assert verdict_of(problem, solve, spare_effort=0) == "pass"


def test_a_function_may_print_use_its_surroundings_and_return_any_number():
    kind = np.float64

    def cheapest(grid):
        print("thinking")
        return kind(relearning_bfs(grid).cost)

    assert verdict_of(replace(MARS, sides=range(2, 4)), cheapest) == "pass"


def test_a_functions_crash_shows_its_own_line_and_a_grid_to_paste():
    def cheapest(grid):
        return dijkstra(grid, goal=(2, 2))

    report = check_briefly(MARS, cheapest)
    line, error = report.error.splitlines()
    assert line.endswith(": return dijkstra(grid, goal=(2, 2))") and error.startswith("GridError")
    assert report.input == "[[0, 0], [0, 0]]\n"


def test_what_a_program_prints_stays_text():
    report = check(MARS, r"print('<img src=x>\x1b[2J'); raise ValueError('<u>')")
    html = report.html
    assert "&lt;img src=x&gt;" in html and "<img src=x" not in html and "<u>" not in html
    assert "\x1b" not in repr(report)


@pytest.mark.parametrize(
    ("source", "blank"),
    [
        ("...", True),
        ("# paste here", True),
        ("if ...:\n    pass", True),
        ("push(queue, (..., r, c))", True),
        ("x = best[...]", True),
        ("x: tuple[int, ...] = a[..., 0]", False),
        ("import numpy\na[...] = 0", False),
        ("class Empty(Exception): ...\nx = 1", False),
        ("print('...')  # ...", False),
        ("if", False),
        ("def debug(*words): ...\nprint(1)", False),
        ("def helper(): ...\nprint(helper())", True),
        ("def solution(board): ...\nprint(1)", True),
        ("x = " + "+".join("1" * 3000), False),
        ("class Solution:\n    def minCost(self, grid):\n        pass", True),
    ],
)
def test_blanks(source, blank):
    assert source_has_blank(source) == blank


def unfinished_helper(grid):
    return ...


class Unfinished:
    def __call__(self, grid):
        return self.solve(grid)

    def solve(self, grid): ...


def test_an_unattempted_exercise_starts_no_process(monkeypatch):
    def calls_helper(grid):
        return unfinished_helper(grid)

    monkeypatch.delattr(checking, "Runner")
    for program in "print(...)", unfinished_helper, calls_helper, Unfinished().solve, Unfinished():
        assert check("mars", program).verdict == "not attempted yet"


@pytest.mark.parametrize(
    ("problem", "program", "message"),
    [
        ("venus", "print(1)", "We know mars"),
        ("mars", "answer.py", r"pass Path\('answer.py'\)"),
        ("mars", Path("missing.py"), "cannot read missing.py"),
        ("mars", Path("Main.class"), "--run"),
        ("mars", 20, "not int"),
        ("mars", lambda grid, lock=threading.Lock(): 0, "cannot be copied"),  # noqa: B008
    ],
)
def test_a_check_that_cannot_start_says_why(problem, program, message):
    with pytest.raises(CheckError, match=message):
        check(problem, program)


def test_a_dear_program_is_given_the_same_inputs_however_busy_the_machine():
    """Its cost is counted in lines. Sleep stands in for a slower machine."""
    dear = "for _ in range(50_000): pass\n" + MARS_PROGRAM
    plain, quick, busy = (
        judged(source, replace(MARS, sides=range(2, 5))).tried
        for source in (MARS_PROGRAM, dear, "import time; time.sleep(0.01)\n" + dear)
    )
    assert quick == busy and sum(quick.values()) < sum(plain.values())


def test_a_syntax_error_blames_no_input():
    report = check(MARS, "x = 1\nif x\n    print(x)")
    assert (report.verdict, report.line, report.input) == ("crash", 2, "")
    assert "grid" not in report.summary and "SyntaxError" in str(report)


def test_a_bare_number_printed_for_debugging_hides_no_wrong_answer():
    """The whole table is printed, so the right total is always somewhere in the output."""
    table = "    print(*sum(best, []), sep='\\n')\n    return best[-1][-1] + (h == 4)"
    source = edited({"    return best[-1][-1]": table})
    assert verdict_of(replace(MARS, most_cases=1), source) == "wrong"


def test_a_pass_gives_its_time_and_memory_beside_the_judges():
    usage = check(MARS, MARS_PROGRAM).usage
    assert re.search(r"[\d.]+ s and \d+ MB\. The judge allows 1 s and 128 MB", usage)


def test_far_past_the_judges_memory_is_no_pass():
    greedy = edited({"    return": "    table = b'x' * 2**27 if h > 10 else 0\n    return"})
    problem = replace(MARS, memory_limit=16)
    report = judged(greedy, problem, shrink_effort=0, table_size=0)
    assert report.verdict == "crash" and "16 MB" in report.summary


def test_an_input_is_not_taken_for_a_program(tmp_path):
    (tmp_path / "sample.txt").write_text("1\n2\n1 2\n3 4\n")
    with pytest.raises(CheckError, match="is no program"):
        check("mars", tmp_path / "sample.txt")


def test_an_interrupt_waits_until_the_drawing_is_done():
    done = []
    with pytest.raises(Stopped), quiet_interrupt(), uninterrupted():
        signal.raise_signal(signal.SIGINT)
        done.append(True)
    assert done


@pytest.mark.parametrize(
    ("quirk", "strict", "verdict"),
    [
        ({"refusals": ["It is in a package."]}, False, "wrong"),
        ({"refusals": ["It is in a package."]}, True, "crash"),
        ({"unlike_judge": "A long has 32 bits here."}, False, "incomplete"),
        ({"notes": ["Memory errors were not looked for."]}, False, "wrong"),
    ],
)
def test_where_this_computer_differs_from_the_judge_the_report_says_so(quirk, strict, verdict):
    task = replace(as_task(MARS), limits=BRIEF)
    program = replace(task.program("print(-1)"), **quirk)
    report = checking.report_on(task, program, checking.Options(strict=strict, repair=False))
    assert report.verdict == verdict and "".join(*quirk.values()) in str(report)
