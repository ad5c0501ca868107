"""Whole checks, through the Python interface."""

import sys
import threading
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from checker_samples import MARS, MARS_PROGRAM, RELEARNING, RIGHT_AND_DOWN, SOLVER, edited

from pathlib_core import dijkstra, relearning_bfs, solve
from pathlib_core.checker import CheckError, check, judging, trials
from pathlib_core.checker.blanks import source_has_blank
from pathlib_core.problems import PROBLEMS

FIRST_OFFER = {"cost + grid[y][x] < best[y][x]": "best[y][x] == 10**9"}
SHARED_TABLE = {
    "def cheapest": "table = [[10**9] * 20 for _ in range(20)]\ndef cheapest",
    "[[10**9] * w for _ in grid]": "table",
    "best[-1][-1]": "best[h - 1][w - 1]",
}
ON_LARGEST = "    if h == 20:\n        while True: pass\n    return"


@pytest.fixture(autouse=True)
def few_inputs(monkeypatch):
    """As few as a command gets, which must be enough for all of these."""
    monkeypatch.setattr(judging, "PER_SIDE", judging.ENOUGH)


@pytest.fixture
def impatient(monkeypatch):
    """Shorter waits, for programs that never finish."""
    monkeypatch.setattr(judging, "SLOW_SECONDS", 0.2)
    monkeypatch.setattr(judging, "SMALL_SECONDS", 0.4)
    monkeypatch.setattr(judging, "GRACE", 0.1)


@pytest.mark.parametrize(
    ("edits", "verdict", "side", "cause"),
    [
        (RIGHT_AND_DOWN, "wrong", 5, "never moves up or left"),
        ({"(r - 1, c), ": ""}, "wrong", 5, "never moves up."),
        ({"[(grid[0][0], 0, 0)]": "[(0, 0, 0)]"}, "wrong", 2, "does not pay for the start"),
        (RELEARNING | FIRST_OFFER, "wrong", 2, "keeps the first offer"),
        ({"x < w and": "x < w and grid[y][x] and"}, "wrong", 2, "for a wall"),
        ({"10**9": "200"}, "wrong", 12, "fixed limit"),
        (
            {"* w for _ in grid": "* 19 for _ in grid", "[-1][-1]": "[-1][w - 1]"},
            "crash",
            20,
            "fixed",
        ),
        ({"0 <= y < h and 0 <= x < w": "-h <= y < h and -w <= x < w"}, "wrong", 3, "too low"),
        ({"for _ in range(int(input())):": "if True:"}, "wrong", 2, "the number of cases"),
        (SHARED_TABLE, "wrong", 2, "each of these cases alone"),
        ({"    return": "    if h == 3: cheapest(grid)\n    return"}, "crash", 3, "deeper"),
        ({"return best[-1][-1]": "return best[-1][-1] + (grid[0][1] == 7)"}, "wrong", 2, ""),
        ({"    return": "    print(best)\n    return"}, "format", 2, ""),
        ({"for _ in range(int(input())):": "for _ in input()[:1]:"}, "format", 2, "cases alone"),
    ],
)
def test_each_kind_of_bug_is_shrunk_and_explained(edits, verdict, side, cause):
    report = check(MARS, edited(edits))
    assert (report.verdict, int(report.input.split()[1])) == (verdict, side)
    assert cause in report.cause and bool(cause) == bool(report.cause)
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
    report = check(replace(MARS, sides=range(2, 4)), edited(edits))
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
    report = check(
        "swea1249",
        edited(
            {
                "for _ in range(int(input())):": "for k in range(int(input())):",
                "10**9": "float('inf')",
                "print(": "print(f'#{k + 1}', ",
            }
        ),
    )
    assert "each row as one number" in report.cause


def test_the_same_seed_gives_the_same_report():
    first, second = (check(MARS, edited(RIGHT_AND_DOWN), seed=3) for _ in range(2))
    assert first == second and first.html == second.html
    assert int(first.expected) == dijkstra(first.grid).cost


def test_an_endless_loop_is_a_timeout(impatient):
    report = check(MARS, edited({"] < best": "] <= best"}))
    assert (report.verdict, len(report.grid)) == ("timeout", 2)
    assert "free cells" in report.cause


def test_free_cells_are_not_blamed_for_a_loop_that_needs_a_larger_grid(impatient):
    report = check(
        MARS, edited({"    return": "    while h > 4 and not grid[0][1]: pass\n    return"})
    )
    assert (report.verdict, len(report.grid)) == ("timeout", 5)
    assert "side up to 4" in report.cause


def test_the_grid_is_drawn_when_nothing_is_printed():
    report = check(MARS, "input()")
    assert (report.verdict, len(report.grid)) == ("format", 2)
    assert "printed nothing" in report.summary


def test_a_program_that_is_dear_to_run_still_gets_every_kind(monkeypatch):
    monkeypatch.setattr(judging, "PER_SIDE", 20)
    problem = replace(MARS, sides=range(2, 6))
    quick = check(problem, MARS_PROGRAM).tried
    monkeypatch.setattr(trials, "SPARE_SECONDS", -1)
    dear = check(problem, MARS_PROGRAM).tried
    assert dear.keys() == quick.keys() and sum(dear.values()) < sum(quick.values())


def test_a_commands_fault_counts_even_if_it_does_not_come_again():
    once = "import os\nif 'T' not in os.listdir() and os.path.getsize('input.txt') > 30:\n"
    once += "    open('T', 'w'), exit(3)\n"
    report = check(replace(MARS, sides=range(2, 3)), [sys.executable, "-c", once + MARS_PROGRAM])
    assert report.error == "exit status 3"


def test_slow_needs_a_full_size_input_and_can_be_switched_off(impatient):
    source = edited({"    return": ON_LARGEST})
    report = check(MARS, source)
    assert (report.verdict, len(report.grid)) == ("slow", 20)
    assert "more than" in report.summary
    report = check(MARS, source, speed=False)
    assert report.verdict == "pass" and "not judged" in report.summary


def test_a_wrong_answer_outranks_slowness(impatient):
    assert check(MARS, edited({"    return": ON_LARGEST, "10**9": "200"})).verdict == "wrong"


def test_the_deadline_ends_a_check_and_the_report_admits_it(monkeypatch):
    monkeypatch.setattr(judging, "DEADLINE", 1)
    report = check(MARS, f"import time\ntime.sleep(0.1)\n{MARS_PROGRAM}")
    assert report.verdict == "pass" and "Time ran out" in report.summary


def test_swapped_sides_show_on_a_rectangle():
    main = "h, w = map(int, input().split())\n"
    main += "print(cheapest([list(map(int, input()))[:w] for _ in range(h)]))"
    report = check("boj1261", SOLVER + main)
    assert len(report.grid) * len(report.grid[0]) <= 3 and "not square" in report.cause


@pytest.mark.parametrize(("edits", "verdict"), [({}, "pass"), (RIGHT_AND_DOWN, "wrong")])
def test_a_puzzle_program_may_rely_on_the_puzzles_size(edits, verdict):
    problem = replace(PROBLEMS["euler83"], sides=range(2, 21))
    main = "print(cheapest([list(map(int, input().split(','))) for _ in range(20)]))"
    assert check(problem, edited(edits, SOLVER) + main).verdict == verdict


def test_a_lucky_answer_at_full_size_is_not_taken_for_relying_on_it():
    problem = replace(PROBLEMS["euler83"], sides=range(2, 21))
    main = "grid = [list(map(int, line.split(','))) for line in open(0)]\n"
    main += "print(cheapest(grid) + (len(grid) < 20 and grid[0][0] != grid[0][1]))"
    report = check(problem, SOLVER + main)
    assert (report.verdict, len(report.grid)) == ("wrong", 2)


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_function_gets_costs_whatever_the_judge(name):
    problem = replace(PROBLEMS[name], sides=PROBLEMS[name].sides[:3])
    assert check(problem, solve).verdict == "pass"


def test_a_function_may_print_use_its_surroundings_and_return_any_number():
    kind = np.float64

    def cheapest(grid):
        print("thinking")
        return kind(relearning_bfs(grid).cost)

    assert check(MARS, cheapest, speed=False).verdict == "pass"


def test_a_functions_crash_shows_its_own_line_and_a_grid_to_paste():
    def cheapest(grid):
        return dijkstra(grid, goal=(2, 2))

    report = check(MARS, cheapest)
    line, error = report.error.splitlines()
    assert line.endswith(": return dijkstra(grid, goal=(2, 2))") and error.startswith("GridError")
    assert report.input == "[[0, 0], [0, 0]]\n"


def test_what_a_program_prints_stays_text():
    report = check(MARS, r"print('<img src=x>\x1b[2J'); raise ValueError('<b>')")
    html = report.html
    assert "&lt;img src=x&gt;" in html and "<img src=x" not in html and "<b>" not in html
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
        ("class Empty(Exception): ...", False),
        ("print('...')  # ...", False),
        ("if", False),
    ],
)
def test_blanks(source, blank):
    assert source_has_blank(source) == blank


def unfinished_helper(grid):
    return ...


def test_an_unattempted_exercise_starts_no_process(monkeypatch):
    def calls_helper(grid):
        return unfinished_helper(grid)

    monkeypatch.delattr(judging, "Runner")
    for program in "print(...)", unfinished_helper, calls_helper:
        assert check("mars", program).verdict == "not attempted yet"


@pytest.mark.parametrize(
    ("problem", "program", "message"),
    [
        ("venus", "print(1)", "choose from mars"),
        ("mars", "answer.py", r"pass Path\('answer.py'\)"),
        ("mars", Path("missing.py"), "cannot read missing.py"),
        ("mars", Path("Main.java"), "--run"),
        ("mars", 20, "not int"),
        ("mars", lambda grid, lock=threading.Lock(): 0, "cannot be copied"),  # noqa: B008
    ],
)
def test_a_check_that_cannot_start_says_why(problem, program, message):
    with pytest.raises(CheckError, match=message):
        check(problem, program)
