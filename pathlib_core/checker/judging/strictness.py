"""What a program relies on here, but would not get at the judge. Found by taking it away."""

import ast
import re

from ...problems.formats.comparing import lines
from ...problems.judges import SWEA, Judged
from ..inputs.input import Input
from ..running.programs import ALLOWED, Program
from ..text import parsed
from .trials import Examiner, Trial

WARNINGS = {
    "input": "It reads {name}, but the judge has no such file: it gives the input on stdin.",
    "output": "It writes to output.txt, but the judge reads only what is printed.",
    "package": "It imports pathlib_core, which the judge does not have.",
    "modules": "It imports {name}, but a judge takes one file, and may lack that library.",
}
CALLS = 30  # in one process, to see whether a function keeps anything between them


def judge_allows(problem: Judged) -> list[str]:
    """A puzzle is solved on the reader's own machine, and a function's judge has libraries."""
    if problem.puzzle:
        return ["input", "output", "modules"]
    return ["modules"] if problem.function else []


def is_strict(program: Program) -> bool:
    return tuple(program.allowed) != ALLOWED


def warnings_for(examiner: Examiner, problem: Judged, first: Trial) -> list[str]:
    """`first` is the program's first trial."""
    program, strict = examiner.program, is_strict(examiner.program)
    if program.kind == "function" or (problem.puzzle and not strict):
        return []
    warnings = [*program.refusals, *(_refused_at_swea(program) if problem.judge == SWEA else ())]
    if first.verdict == ("pass" if strict else "timeout"):
        return warnings
    if first.verdict == "pass" and examiner.passes_with_only(first.input, judge_allows(problem)):
        return warnings
    lenient = examiner.allowing(first.input, ALLOWED) if strict else first
    return _borrowed(examiner, lenient, judge_allows(problem)) + warnings


def _borrowed(examiner: Examiner, lenient: Trial, given: list[str]) -> list[str]:
    def fails_with(allowed: list[str]) -> Trial | None:
        trial = examiner.allowing(lenient.input, allowed)
        same = (trial.verdict, trial.outcome.error) == (lenient.verdict, lenient.outcome.error)
        return None if same else trial

    if not fails_with(given):
        return []
    warnings = []
    for need in (need for need in ALLOWED if need not in given):
        if trial := fails_with([other for other in ALLOWED if other != need]):
            quoted = re.search(r"(?:directory:|module named) '(.*)'", trial.outcome.error)
            warnings.append(WARNINGS[need].format(name=quoted[1] if quoted else "input.txt"))
    # A fault that comes and goes would differ in every run, so one more must agree with the first.
    return [] if warnings and fails_with(list(ALLOWED)) else warnings


def _refused_at_swea(program: Program) -> list[str]:
    """We know this only from its users, so it is never more than a warning."""
    tree = parsed(program.source) if program.kind == "script" else None
    used = set()
    for node in ast.walk(tree) if tree else ():
        match node:
            case ast.Import(names=names):
                used |= {f"import {each.name}" for each in names}
            case ast.ImportFrom(module=module):
                used.add(f"import {module}")
            case ast.Call(func=ast.Name(id="open")):
                used.add("open")
    if refused := sorted(used & {"import sys", "import os", "open"}):
        return [f"SWEA is reported to refuse {' and '.join(refused)}. Read with input() alone."]
    return []


def calls_in_sequence(examiner: Examiner, problem: Judged) -> Trial | None:
    """Calls that fail in one process, though each is right by itself. Two, if two are enough."""
    program = examiner.program
    if not (program.call.startswith("Solution.") and problem.arity) or program.kind == "function":
        return None
    inputs = [t.input for t in examiner.trials if t.verdict == "pass" and t.input.is_small][:CALLS]
    if len(inputs) < 2:
        return None

    def in_one_process(calls: list[Input]) -> Trial:
        given = calls[0].holding([each.cases[0] for each in calls])
        return examiner.attempt(given, examiner.limits.first, fresh=True)

    # Small after large and large after small, since a table may be left too short or too full.
    calls = inputs + inputs[::-1]
    whole = in_one_process(calls)
    if whole.verdict == "pass":
        return None
    got = [*lines(whole.outcome.output), *[""] * len(calls)]
    wrong = [each for each, line in zip(calls, got, strict=False) if each.compare(line) != "pass"]
    last = wrong[0] if wrong and not whole.outcome.stopped else calls[1]
    for earlier in examiner.while_cheap(sorted(inputs, key=lambda each: each.size)):
        if (trial := in_one_process([earlier, last])).verdict != "pass":
            return trial
    return whole
