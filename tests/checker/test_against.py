"""Any problem at all, from a generator and a program that is trusted."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from checker_samples import QUICK, check_briefly
from checker_samples import check_quickly as check

from pathlib_core.__main__ import main
from pathlib_core.checker import CheckError
from pathlib_core.checker.inputs import trusted as trusted_module
from pathlib_core.checker.limits import LIMITS
from pathlib_core.checker.running.child_process.draws import Draws, Plan

pytestmark = pytest.mark.slow

GENERATOR = """\
import random
n = random.randint(1, 50)
print(n)
print(*[random.randint(-99, 99) for _ in range(n)])
"""
LARGEST = "input()\nprint(max(map(int, input().split())))\n"
FROM_ZERO = "input()\nprint(max(0, *map(int, input().split())))\n"
SKIPS_THE_THIRD = "input()\na = list(map(int, input().split()))\ndel a[2:3]\nprint(max(a))\n"


def test_a_right_program_passes():
    assert check(GENERATOR, LARGEST, against=LARGEST).verdict == "pass"


@pytest.mark.parametrize(("program", "count"), [(FROM_ZERO, 1), (SKIPS_THE_THIRD, 3)])
def test_a_failing_input_is_shrunk_and_still_legal(program, count):
    report = check(GENERATOR, program, against=LARGEST)
    first, *numbers = map(int, report.input.split())
    assert (report.verdict, first, len(numbers)) == ("wrong", count, count)
    assert int(report.expected) == max(numbers) != int(report.got)


@pytest.mark.parametrize("trouble", ["1 / 0", "while True: print('x' * 9999)", "pass"])
@pytest.mark.parametrize("culprit", ["make.py", "friend.py"])
def test_a_helper_that_fails_is_named_and_gives_no_verdict(tmp_path, culprit, trouble):
    for name, text in ({"make.py": GENERATOR, "friend.py": LARGEST} | {culprit: trouble}).items():
        (tmp_path / name).write_text(text)
    with pytest.raises(CheckError, match=f"^the [a-z ]+, {culprit}, "):
        check(tmp_path / "make.py", LARGEST, against=tmp_path / "friend.py")


def test_a_folder_is_marked(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    files = {"make.py": GENERATOR, "friend.py": LARGEST, "in/a.py": LARGEST, "in/b.py": FROM_ZERO}
    for name, text in files.items():
        Path(name).write_text(text)
    assert main(["check", "make.py", "in", "--against", "friend.py", "--json"]) == 1
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert [row["verdict"] for row in rows] == ["pass", "wrong"]


def test_a_known_problem_takes_no_trusted_program():
    with pytest.raises(CheckError, match="leave --against out"):
        check("mars", LARGEST, against=LARGEST)


FUNCTION_INPUTS = (
    "import random\nprint([random.randint(1, 9) for _ in range(random.randint(1, 5))])\n"
)
MEAN = "class Solution:\n    def mean(self, a: List[int]):\n        return sum(a) / len(a)\n"


def test_a_function_is_called_and_floats_may_round_differently():
    in_parts = MEAN.replace("sum(a) / len(a)", "sum(x / len(a) for x in a)")
    assert check(FUNCTION_INPUTS, in_parts, against=MEAN).verdict == "pass"
    report = check(FUNCTION_INPUTS, MEAN.replace(" / ", " // "), against=MEAN)
    assert (report.verdict, len(json.loads(report.input))) == ("wrong", 2)
    assert f"a = {report.input}" in str(report)


def test_a_generator_for_a_function_must_print_json():
    with pytest.raises(CheckError, match=r"json\.dumps"):
        check("print(['a'])", MEAN, against=MEAN)


@pytest.mark.parametrize(
    ("generator", "trusted", "reason"),
    [
        ("print(1)\nprint(5)", LARGEST, "only one input"),
        (GENERATOR, "print(5)", "same answer"),
        (GENERATOR, "input()\nprint(5 + 0 * len(input()))", "same answer"),
    ],
)
def test_a_check_that_could_not_have_failed_is_no_pass(generator, trusted, reason):
    report = check_briefly(generator, "print(5)", against=trusted)
    assert report.verdict == "incomplete" and reason in report.summary


def test_a_trusted_program_that_is_too_slow_on_large_inputs_has_them_left_out(monkeypatch):
    monkeypatch.setattr(trusted_module, "LIMITS", replace(LIMITS, trusted=0.3))
    sized = GENERATOR.replace("1, 50", "1, 5000")
    slow = "n = int(input())\nwhile n > 500: pass\nprint(max(map(int, input().split())))"
    report = check(sized, LARGEST, against=slow)
    assert report.verdict == "pass" and "left out" in report.summary


def test_random_keeps_its_real_range_and_a_long_run_is_not_kept():
    draws = Draws(Plan(sizes_below=2, rest_below=2))
    floats = {draws.random() for _ in range(6000)}
    assert len(floats) == 6000 and max(floats) > 0.99
    assert draws.getrandbits(200).bit_length() > 180
    kept, is_whole = draws.kept()
    assert len(kept) < 10 and not is_whole


def test_a_failure_on_a_long_run_of_draws_is_shrunk_too():
    sized = GENERATOR.replace("1, 50", "1, 20_000")
    short_array = LARGEST.replace("input()\n", "assert int(input()) < 6000\n", 1)
    report = check(sized, short_array, against=LARGEST, limits=replace(QUICK, shrink_effort=900))
    assert report.verdict == "crash" and 6000 <= int(report.input.split()[0]) < 12_000
