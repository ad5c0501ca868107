"""Compare what a program printed with what the judge expects."""

import re
from itertools import zip_longest
from typing import Literal

from ..problems import Problem

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|\binf\b|\bnan\b")


def compare(problem: Problem, expected: str, got: str) -> Literal["pass", "wrong", "format"]:
    """It is `format` when no answer is wrong, and yet the judge would refuse the output."""
    if lines(got) == lines(expected):
        return "pass"
    costs = [numbers[-1] for numbers in answers(problem, expected)]
    printed = answers(problem, got)
    if len(printed) == len(costs):
        right = all(cost in numbers for cost, numbers in zip(costs, printed, strict=True))
        return "format" if right else "wrong"
    if len(lines(got)) <= len(costs) and got.strip() and not printed:
        return "wrong"  # such as None, or "no route"
    numbers = [number for line in printed for number in line]
    # Extra numbers may stand among the answers, or some of the answers may be missing.
    return "format" if _within(costs, numbers) or _within(numbers, costs) else "wrong"


def answers(problem: Problem, output: str) -> list[list[float]]:
    """The numbers on each line that has any, without the number of the case."""
    found = [list(map(float, _NUMBER.findall(line))) for line in lines(output)]
    labels = problem.answer.count("{case}")
    return [numbers[labels:] or numbers for numbers in found if numbers]


def first_difference(expected: str, got: str) -> str:
    pairs = enumerate(zip_longest(lines(expected), lines(got)), 1)
    number, (wanted, found) = next((number, pair) for number, pair in pairs if pair[0] != pair[1])
    if found is None:
        return f"Line {number} should be {wanted!r}, but it is missing."
    if wanted is None:
        return f"The output should end before line {number}, which is {found[:60]!r}."
    return f"Line {number} should be {wanted!r}, but it is {found[:60]!r}."


def lines(output: str) -> list[str]:
    """Judges forgive spaces at the end of a line, and empty lines at the end of the output."""
    return [line.rstrip() for line in output.rstrip().splitlines()]


def _within(few: list[float], many: list[float]) -> bool:
    """Whether `many` holds all of `few`, in order."""
    rest = iter(many)
    return all(number in rest for number in few)
