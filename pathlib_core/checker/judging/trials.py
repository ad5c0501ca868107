"""One input, one run, one verdict."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ..inputs.input import Input
from ..limits import FRESH_PYTHON, LINES_FOR_ONE, NUMBERS_FOR_ONE, RUN_COSTS, STOPPED_RUN
from ..running.programs import Program
from ..running.runner import Outcome, Runner

Verdict = Literal["pass", "wrong", "format", "crash", "timeout", "slow", "incomplete"]
MOST_COUNTED = 400_000  # lines, in the run that shows what a Python program costs to start


@dataclass(frozen=True)
class Trial:
    input: Input
    outcome: Outcome
    verdict: Verdict


def verdict_on(given: Input, outcome: Outcome) -> Verdict:
    if outcome.error or outcome.stopped == "memory":
        return "crash"
    if outcome.stopped == "output" and not given.is_small:
        return "format"
    return "timeout" if outcome.stopped else given.compare(outcome.output)


class Examiner:
    """Puts inputs to one program, and remembers every trial as evidence."""

    def __init__(self, runner: Runner) -> None:
        self.runner, self.program, self.limits = runner, runner.program, runner.limits
        self.trials: list[Trial] = []
        self.always_fresh = self.program.kind == "command"
        self.is_quick = True  # so far, on large inputs in the shared interpreter
        self.start_up: float | None = None  # seconds for imports, not held against the method

    def attempt(self, given: Input, seconds: float = 0, *, fresh: bool = False) -> Trial:
        """Run the program once, and stop it after `seconds`, or as on a small input."""
        limit = seconds or self.limits.small
        if self.start_up is None:
            outcome = self._run(given, max(limit, self.limits.first), fresh=True)
            self.start_up = 0 if outcome.stopped or not given.is_small else outcome.seconds
        else:
            limit += 2 * self.start_up  # twice, since start-up varies from run to run
            outcome = self._run(given, limit, fresh or self.always_fresh)
        self.trials.append(Trial(given, outcome, verdict_on(given, outcome)))
        return self.trials[-1]

    def quick_pass(self, given: Input) -> Trial | None:
        """One short try in the shared interpreter. Only a pass counts."""
        if self.always_fresh or not self.is_quick or self.start_up is None:
            return None
        outcome = self._run(given, self.limits.shared, fresh=False)
        if verdict_on(given, outcome) != "pass":
            self.is_quick = False
            return None
        self.trials.append(Trial(given, outcome, "pass"))
        return self.trials[-1]

    def _run(self, given: Input, limit: float, fresh: bool) -> Outcome:
        outcome = self.runner.run(given.text, limit, fresh=fresh, small=given.is_small)
        if outcome.memory > self.limits.memory:  # for too short a time to be stopped
            return replace(outcome, output="", stopped="memory")
        return outcome

    def confirm(self, trial: Trial, seconds: float = 0) -> Trial:
        """Repeat a failed trial in a fresh process, which has the last word."""
        if self.always_fresh and trial.verdict != "timeout":
            return trial  # a second try could hide a fault that comes and goes
        self.trials = [other for other in self.trials if other is not trial]
        again = self.attempt(trial.input, seconds, fresh=True)
        if again.verdict != trial.verdict and trial.verdict != "timeout":
            self.always_fresh = True  # the program leaves something behind in the interpreter
        return again

    def experiment(self, given: Input, program: Program | None = None, seconds: float = 0) -> Trial:
        """One run of a changed program, or on an illegal input. It is not kept as evidence."""
        with Runner(program or self.program, self.limits, self.runner.deadline) as runner:
            other = Examiner(runner)
            other.start_up = self.start_up or 0
            return other.attempt(given, seconds, fresh=True)

    def allowing(self, given: Input, allowed: Iterable[str]) -> Trial:
        return self.experiment(given, replace(self.program, allowed=tuple(allowed)))

    def passes_with_only(self, given: Input, allowed: Iterable[str]) -> bool:
        """A quick look, which starts no new runner. A no needs `allowing` to bear it out."""
        self.runner.load(replace(self.program, allowed=tuple(allowed)))
        try:
            limit = self.limits.small + 2 * (self.start_up or 0)
            return verdict_on(given, self._run(given, limit, self.always_fresh)) == "pass"
        finally:
            self.runner.load(self.program)

    def effort(self, trial: Trial) -> float:
        """What a trial cost, its input and its answer included. See limits.py."""
        problem, is_python = trial.input.problem, self.program.language == "Python"
        run = FRESH_PYTHON if is_python and self.always_fresh else RUN_COSTS[self.program.language]
        return (
            (STOPPED_RUN if trial.outcome.stopped else run + self._cost_to_start)
            + problem.shape.run_cost
            + (0 if problem.oracle.is_ours else problem.oracle.run_cost)
            + trial.input.work / NUMBERS_FOR_ONE
        )

    @cached_property
    def _cost_to_start(self) -> float:
        """Some programs fill a table of the judge's largest size, however small their input."""
        first = self.trials[0]
        if self.program.language != "Python" or first.outcome.stopped or not first.input.is_small:
            return 0
        text, limit = first.input.text, self.limits.first
        outcome = self.runner.run(text, limit, fresh=self.always_fresh, fuel=MOST_COUNTED)
        return outcome.lines // LINES_FOR_ONE

    def while_cheap(self, inputs: Iterable[Input], effort: float = 0) -> Iterator[Input]:
        """As many of them as the effort allows. The caller makes the trials."""
        left = effort or self.limits.spare_effort
        until = self.runner.seconds_used + self.limits.spare
        for given in inputs:
            if given.has_an_answer:
                last = self.trials[-1:]
                yield given
                left -= self.effort(self.trials[-1]) if self.trials[-1:] != last else 0
            if left <= 0 or self.runner.seconds_used > until:
                return
