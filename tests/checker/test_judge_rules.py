"""Rules of a judge that show only in a whole check."""

from dataclasses import replace

import pytest
from checker_samples import MARS, MARS_PROGRAM
from checker_samples import check_briefly as check

from pathlib_core.checker.loading.submissions import as_program
from pathlib_core.problems import PROBLEMS

pytestmark = pytest.mark.slow

# On a single row the only route pays for every cell, so the right programs can be short.
ONE_ROW = replace(PROBLEMS["lc2290"], sides=range(1, 4), reference=lambda grid: sum(grid[0]))
KEEPS_A_TOTAL = """\
class Solution:
    total = 0
    def minimumObstacles(self, grid):
        Solution.total += sum(grid[0])
        return Solution.total
"""


def test_the_suffix_settles_the_language(tmp_path):
    (file := tmp_path / "answer.py").write_text('"""\npublic class Main {\n"""\n' + MARS_PROGRAM)
    assert as_program(file, MARS).kind == "script"


def test_state_between_calls_is_a_fault_at_leetcode_alone():
    lenient, strict = (check(ONE_ROW, KEEPS_A_TOTAL, strict=s) for s in (False, True))
    assert lenient.verdict == "pass" and len(lenient.warnings) == 1
    assert strict.verdict == "wrong" and len(strict.input.splitlines()) == 2
    assert check(replace(ONE_ROW, judge="Programmers"), KEEPS_A_TOTAL, strict=True).warnings == []


def test_swea_gets_a_warning_for_sys_and_never_a_failure():
    report = check(
        replace(MARS, sides=range(2, 4), judge="SWEA"), "import sys\n" + MARS_PROGRAM, strict=True
    )
    assert report.verdict == "pass" and "import sys" in report.warnings[0]
