"""Run edited copies of a program. Most of them mend nothing, so they must fail quickly."""

import time
from contextlib import ExitStack
from typing import Self

from ..inputs.input import Input
from ..judging.find_failure import Survey, allowance
from ..judging.trials import MOST_COUNTED, Examiner, Trial, verdict_on
from ..judging.verdicts import passes
from ..limits import LINES_FOR_ONE, NUMBERS_FOR_ONE, STOPPED_RUN
from ..running.programs import Program
from ..running.runner import Outcome, Runner

FAILED_INPUTS = 30  # on which a copy is tried before the others
COUNTED_INPUTS = 12  # on which its lines are counted, so that an endless loop ends at once
STUCK = 2 * STOPPED_RUN  # the effort of a small run that only the clock ends
HEADROOM = 4  # a right copy may run this many times the lines of the original


class Screen(ExitStack):
    """Use it in a `with` statement. `effort` is what it has left, counted as in limits.py."""

    def __init__(self, survey: Survey, failure: Trial, original: Program) -> None:
        super().__init__()
        self.survey, self.failure, self.original = survey, failure, original
        self.limits = survey.examiner.limits
        self.deadline = time.monotonic() + self.limits.extra  # only for a hang
        self.effort = self.limits.repair_effort
        self.inputs = _small_inputs(survey, failure)
        self.first = self.inputs[0]
        self.counted: list[Input] = []
        self.fuel = 0  # for a run on one of those
        self.start_cost = 0.0  # of any run, for the lines that it takes

    def __enter__(self) -> Self:
        try:
            self._measure_the_original()
        except BaseException:  # an interrupt must not leave a runner's process behind
            self.close()
            raise
        return self

    def _measure_the_original(self) -> None:
        self.runner = self.enter_context(Runner(self.original, self.limits, self.deadline))
        lines = self._run(self.first, MOST_COUNTED).lines
        if self.failure.outcome.stopped and self.first is self.failure.input:
            lines = 0  # it was going round in a circle
        self.start_cost = lines / LINES_FOR_ONE
        if lines < MOST_COUNTED:
            self.fuel = fuel = max(self.limits.edit_lines, HEADROOM * lines)
            others = sorted(self.inputs[1:], key=lambda given: given.work)[:COUNTED_INPUTS]
            light = [i for i in others if HEADROOM * self._run(i, fuel).lines < fuel]
            self.counted = [self.first, *light]

    def is_right_on_small_inputs(self, copy: Program, may_work_more: bool = False) -> bool:
        """A copy that `may_work_more` than the original is cut short on the first input only."""
        counted = [self.first] if may_work_more and self.counted else self.counted
        self.runner.load(copy)
        others = [given for given in self.inputs if given not in counted]
        return self._is_right(counted, self.fuel) and self._is_right(others)

    def is_right_on_the_failure(self, copy: Program) -> bool:
        """If that input is large. The small ones include it otherwise."""
        given, examiner = self.failure.input, self.survey.examiner
        if given.is_small:
            return True
        self.runner.load(copy)
        seconds = max(allowance(examiner, given), self.failure.outcome.seconds)
        outcome = self.runner.run(given.text, seconds, fresh=True)
        self.effort -= self.limits.whole_check if outcome.stopped else STOPPED_RUN
        return verdict_on(given, outcome) == "pass"

    def passes_the_whole_check(self, copy: Program) -> bool:
        self.effort -= self.limits.whole_check
        with Runner(copy, self.limits, self.deadline) as runner:
            if passes(examiner := Examiner(runner), self.survey.suite, self.survey.speed):
                return True
        last = examiner.trials[-1]
        if self.failure.input.is_small and last.verdict == "timeout" and not last.input.is_small:
            self.effort = 0  # mended, but slow: it needs another method, and not another edit
        return False

    def _is_right(self, inputs: list[Input], fuel: int = 0) -> bool:
        for given in inputs:
            if verdict_on(given, self._run(given, fuel)) != "pass":
                order = self.counted if fuel else self.inputs
                order.insert(0, order.pop(order.index(given)))  # it may catch the next copy too
                return False
        return True

    def _run(self, given: Input, fuel: int) -> Outcome:
        seconds = self.limits.small / 2 + 2 * (self.survey.examiner.start_up or 0)
        outcome = self.runner.run(given.text, seconds, fresh=False, small=True, fuel=fuel)
        lines = outcome.lines / LINES_FOR_ONE or self.start_cost
        self.effort -= STUCK if outcome.stopped else 1 + lines + given.work / NUMBERS_FOR_ONE
        return outcome


def _small_inputs(survey: Survey, failure: Trial) -> list[Input]:
    """Those on which the program failed come first."""
    trials = [failure, *reversed(survey.examiner.trials)]
    failed = [trial.input for trial in trials if trial.verdict != "pass" and trial.input.is_small]
    needed = [given for given in survey.suite.small if given.is_small and given.has_an_answer]
    distinct: dict[str, Input] = {}
    for given in failed[:FAILED_INPUTS] + needed:
        distinct.setdefault(given.text, given)
    return list(distinct.values()) or [failure.input]  # a record may allow no small input
