"""Problems with other rules, ours and an instructor's, on code as it is submitted."""

import re
from dataclasses import replace
from math import inf
from pathlib import Path

import pytest
from checker_samples import SOLVER, check_briefly, edited, verdict_of
from checker_samples import check_quickly as check

from pathlib_core.problems import PROBLEMS, Mistake, Problem

pytestmark = pytest.mark.slow

ANSWERS = Path(__file__).parents[2] / "notebooks" / "answers"
EFFORT, TRACK = ((ANSWERS / f"0{n}_exercise_2.py").read_text() for n in (7, 8))
SMALL_EFFORT = replace(PROBLEMS["lc1631"], sides=range(1, 4))
MINIMAX = edited({"cost + grid[y][x]": "max(cost, grid[y][x])"}, SOLVER)
READS = "h, w = map(int, input().split())\n"
READS += "print(cheapest([list(map(int, input().split())) for _ in range(h)]))"


def test_a_submission_gets_the_judges_imports_and_its_own_tests_do_no_harm():
    habits = {
        "from heapq import heappop, heappush": "class Solution: pass",
        "(self, heights)": "(self, heights: List[List[int]])",
        'float("inf")': "inf",
        "        heap = [": "        print(heights, Counter())\n        heap = [",
    }
    tests = "s = Solution()\nassert s.minimumEffortPath([[1]]) == 7\n"
    tests += "if __name__ == '__main__':\n    input()\n"
    report = check_briefly(SMALL_EFFORT, edited(habits, EFFORT) + tests, strict=True)
    assert (report.verdict, report.warnings) == ("pass", [])


def test_a_missing_method_is_named():
    report = check("lc1631", "class Solution:\n    def solve(self, grid): return 0")
    assert "the judge calls Solution.minimumEffortPath" in report.error


def test_a_failing_input_is_what_the_judges_test_box_takes():
    report = check("lc1293", lambda grid, k: len(grid) + len(grid[0]) - 2)
    assert re.fullmatch(r"\[\[0[][01,]{5,12}0\]\]\n1\n", report.input)
    assert report.expected == "-1\n"


def test_one_total_for_each_cell_is_caught_even_with_a_margin():
    forgets = {"if offer < best[r][c][d]": "if min(best[r][c]) + 300 >= offer < best[r][c][d]"}
    report = check("pg67259", edited(forgets, TRACK))
    assert (report.verdict, report.lesson) == ("wrong", "08_states") and len(report.grid) <= 8
    assert report.html.count("<img") >= 2  # the grid, and the two arrivals


def test_the_picture_shows_the_judges_own_digits():
    report = check_briefly("boj2665", "print(7)")
    assert report.input == "1\n1\n" and report.grid == [[0]]
    assert "grid, as the judge writes it: 1" in report.html


def quiz(**fields):
    shape = {"sides": range(1, 6), "header": "height width", "separator": " "}
    return Problem(title="Quiz", **shape | fields)


def test_an_instructors_reference_decides_what_is_right():
    exec(MINIMAX, defined := {})
    exec(SOLVER, adding := {})
    mistakes = [Mistake("adds the cells up.", adding["cheapest"])]
    problem = quiz(reference=defined["cheapest"], mistakes=mistakes)
    assert verdict_of(problem, MINIMAX + READS) == "pass"
    assert check_briefly(problem, SOLVER + READS).cause.endswith(
        "a program that adds the cells up."
    )


@pytest.mark.parametrize(("no_route", "verdict"), [(None, "pass"), (10**9, "pass"), (-1, "wrong")])
def test_an_instructors_walls(no_route, verdict):
    problem = quiz(
        ends=0, no_route=no_route, costs=lambda g: [[inf if n == 9 else n for n in r] for r in g]
    )
    walls = edited({"x < w and": "x < w and grid[y][x] < 9 and"}, SOLVER)
    assert verdict_of(problem, walls + READS) == verdict
