"""Causes for a program that is slow, does not finish, or recurses too deeply."""

import ast
import marshal
import re
from collections import Counter

from ...problems.lessons import DEBUGGING, DIJKSTRA, RELEARNING
from ...problems.shapes.shape import LARGEST
from ..judging.trials import Examiner, Trial
from ..running.runner import Runner
from ..watching import wasted_work_in
from .cause import Cause
from .editable import editable
from .edits.syntax import called, within
from .loop_causes import TINY, is_tiny

FEW = 36  # cells or nodes. With a state or two for each, no route is nearly 1,000 moves long
BUSY = 0.8  # of the work; no two lines of a sound search take so much


def wasted_work(examiner: Examiner, failure: Trial) -> Cause | None:
    """For a program that is slow, or that does not finish an input of middling size."""
    if is_tiny(failure):
        return None
    if not (wasted := wasted_work_in(examiner.program, failure.input, examiner.limits)):
        return None
    elsewhere = quick_elsewhere(examiner, failure)
    text = f"{wasted.text} {elsewhere.text}" if elsewhere else wasted.text
    return Cause(wasted.kind, text, wasted.lesson, wasted.line)


def quick_elsewhere(examiner: Examiner, failure: Trial) -> Cause | None:
    if is_tiny(failure):
        return None
    text = _quick_on_a_random_input(examiner, failure) or _explodes(examiner, failure)
    return Cause("quick elsewhere", text, DIJKSTRA) if text else None


def _quick_on_a_random_input(examiner: Examiner, failure: Trial) -> str:
    given = failure.input
    ordinary = next((trial for trial in examiner.trials if trial.input.kind == LARGEST), failure)
    is_quick = ordinary.outcome.seconds - (examiner.start_up or 0) <= failure.outcome.seconds / 2
    if not (given.point and ordinary.verdict == "pass" and is_quick):
        return ""
    return (
        "It was quick on a random input of the largest size, so a judge with gentle tests may "
        f"accept it. {given.point}"
    )


def _explodes(examiner: Examiner, failure: Trial) -> str:
    tiny = [trial for trial in examiner.trials if trial.input.work <= TINY]
    if failure.input.is_small and tiny and all(trial.verdict == "pass" for trial in tiny):
        reach = failure.input.problem.shape.reach([c for trial in tiny for c in trial.input.cases])
        return f"It was right on all {len(tiny)} inputs tried, {reach}."
    return ""


def recursion(examiner: Examiner, failure: Trial) -> Cause | None:
    given = failure.input
    trial = _with_usual_recursion_limit(examiner, failure) if given.is_small else failure
    if "RecursionError" not in trial.outcome.error:
        return None
    if given.work <= FEW and (given.problem.sides or given.problem.edges):
        return Cause(
            "endless recursion",
            "Its recursion went about 1,000 calls deep or more on this small input, so the "
            "calls are going round in a circle. A higher recursion limit cannot mend that.",
            RELEARNING,
        )
    text = (
        "The calls went deeper than Python allows. A route can be very long, so use a queue or a "
        "stack in place of recursion."
    )
    return Cause("deep recursion", text, RELEARNING) if trial is failure else None


def _with_usual_recursion_limit(examiner: Examiner, failure: Trial) -> Trial:
    """With a raised limit, endless calls end as a timeout or use up the memory."""
    program = examiner.program
    raises_it = program.kind == "script" and "sys.setrecursionlimit(" in program.source
    if not raises_it or failure.verdict not in ("crash", "timeout"):
        return failure
    if "RecursionError" in failure.outcome.error:
        return failure
    harmless = program.source.replace("sys.setrecursionlimit(", "int(")
    return examiner.experiment(failure.input, program.with_source(harmless))


def busiest_line(examiner: Examiner, failure: Trial) -> Cause | None:
    """For a slow script: one line, or two in a row, on which nearly all of its work goes."""
    counts, seconds = _work_by_line(examiner, failure, examiner.limits.timed_lines)
    # A line such as `min(waiting)` does its work in C, where only a clock can see it.
    lines = _most_of(seconds, 1) or _most_of(counts, 1) or _most_of(counts, 2)
    texts = (examiner.program.source.split("\n")[line - 1] for line in lines)
    if not lines or re.search(r"input|read", "".join(texts)):
        return None
    where = f"lines {lines[0]} and {lines[1]}" if lines[1:] else f"line {lines[0]}"
    text = f"We measured its lines on this input. Over {BUSY:.0%} of the work was on {where}."
    return Cause("busy line", text, line=lines[0])


def stuck_loop(examiner: Examiner, failure: Trial) -> Cause | None:
    """A `while` that it never leaves. A search's own is not named, since its fault lies inside."""
    if not (is_tiny(failure) and (program := editable(examiner.program))):
        return None
    busy, _ = _work_by_line(examiner, failure, examiner.limits.stuck_lines)
    for loop in program.source.all(ast.While) if busy else ():
        holds_them = loop.lineno == min(busy) and max(busy) <= (loop.end_lineno or 0)
        is_a_search = within(loop, ast.For) or any("pop" in called(n) for n in ast.walk(loop))
        if holds_them and not is_a_search:
            text = f"It was still in the loop on line {loop.lineno} after thousands of rounds."
            return Cause("stuck loop", text, DEBUGGING, loop.lineno)
    return None


def _work_by_line(examiner: Examiner, failure: Trial, lines: int) -> list[Counter[int]]:
    """How often each line of a script ran, and for how long, towards the end of so many lines."""
    program, limits, work = examiner.program, examiner.limits, b""
    if program.kind == "script":
        settings = {"timing": [lines, limits.timing]}
        with Runner(program, limits, examiner.runner.deadline, settings) as runner:
            runner.run(failure.input.text, 2 * limits.timing, fresh=True)
            work = runner.bytes_of(".timing")
    return [Counter(each) for each in marshal.loads(work)] if work else [Counter(), Counter()]


def _most_of(work: Counter[int], count: int) -> list[int]:
    """So many lines in a row that take nearly all of the work, if there are any."""
    for first in sorted(work):
        lines = list(range(first, first + count))
        if first and sum(work[line] for line in lines) >= BUSY * work.total() > 0:
            return lines
    return []
