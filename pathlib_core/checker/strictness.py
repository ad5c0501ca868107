"""What a program relies on here, but would not get at the judge. Found by taking it away."""

import re

from ..problems import Problem
from .running.programs import ALLOWED
from .trials import Examiner, Trial

WARNINGS = {
    "input": "It reads {name}, but the judge has no such file: it gives the input on stdin.",
    "output": "It writes to output.txt, but the judge reads only what is printed.",
    "package": "It imports pathlib_core, which the judge does not have.",
    "modules": "It imports {name}, but a judge takes one file, and may lack that library.",
}


def judge_allows(problem: Problem) -> list[str]:
    """A puzzle is solved on the reader's own machine, and a function's judge has libraries."""
    return (
        ["input", "output", "modules"] if problem.puzzle else ["modules"] * bool(problem.function)
    )


def warnings_for(examiner: Examiner, first: Trial) -> list[str]:
    """`first` is the program's first trial."""
    program, given = examiner.program, judge_allows(examiner.problem)
    strict = program.allowed != ALLOWED
    if program.kind == "function" or (examiner.problem.puzzle and not strict):
        return []
    if first.verdict == ("pass" if strict else "timeout"):
        return []
    lenient = examiner.experiment(first.grids, allowed=ALLOWED) if strict else first

    def fails_with(allowed: list[str]) -> Trial | None:
        trial = examiner.experiment(first.grids, allowed=allowed)
        same = (trial.verdict, trial.outcome.error) == (lenient.verdict, lenient.outcome.error)
        return None if same else trial

    warnings = []
    for need in [need for need in ALLOWED if need not in given] if fails_with(given) else ():
        if trial := fails_with([other for other in ALLOWED if other != need]):
            quoted = re.search(r"(?:directory:|module named) '(.*)'", trial.outcome.error)
            warnings.append(WARNINGS[need].format(name=quoted[1] if quoted else "input.txt"))
    # A fault that comes and goes would differ in every run, so one more must agree with the first.
    return [] if warnings and fails_with(list(ALLOWED)) else warnings
