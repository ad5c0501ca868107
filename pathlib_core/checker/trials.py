"""One input, one run, one verdict."""

import json
import time
from dataclasses import dataclass, replace
from typing import Any, Literal

from ..problems import Numbers, Problem
from .inputs import SMALL, longest_side
from .outputs import answers, compare
from .running.runner import Outcome, Runner

Verdict = Literal["pass", "wrong", "format", "crash", "timeout", "slow", "incomplete"]


@dataclass(frozen=True)
class Trial:
    problem: Problem
    grids: list[Numbers]
    input: str
    expected: str
    outcome: Outcome
    verdict: Verdict

    @property
    def side(self) -> int:
        return longest_side(self.grids)

    @property
    def answers(self) -> list[tuple[float, float]]:
        """For each case, what it answered and what is right. Empty if that cannot be told."""
        got = answers(self.problem, self.outcome.output, len(self.grids))
        right = answers(self.problem, self.expected)
        return list(zip(got, right, strict=True)) if len(got) == len(right) else []

    @property
    def case(self) -> int:
        """The case to look at: the first that is wrong, or else the first with no answer."""
        if self.answers or self.verdict == "pass":
            return next((n for n, (got, right) in enumerate(self.answers) if got != right), 0)
        done = answers(self.problem, self.outcome.output)
        return len(self.grids) - 1 if not done else min(len(done), len(self.grids) - 1)


class Examiner:
    """Puts inputs to one program, and remembers every trial as evidence."""

    def __init__(self, problem: Problem, runner: Runner) -> None:
        self.runner, self.program, self.limits = runner, runner.program, runner.limits
        self.takes_costs = self.program.kind == "function" and not problem.function
        self.problem = replace(problem, answer="{cost}") if self.takes_costs else problem
        self.trials: list[Trial] = []
        self.always_fresh = self.program.kind == "command"
        self.start_up: float | None = None  # seconds for imports, not held against the method

    @property
    def seconds_used(self) -> float:
        """By the program itself, so a busy machine does not add to it."""
        return sum(trial.outcome.seconds for trial in self.trials)

    def input_for(self, grids: list[Numbers]) -> str:
        if self.takes_costs:
            return "".join(json.dumps(self.problem.costs(grid)) + "\n" for grid in grids)
        return self.problem.input_for(grids)

    def attempt(self, grids: list[Numbers], seconds: float = 0, *, fresh: bool = False) -> Trial:
        """Run the program once, and stop it after `seconds`, or as on a small input."""
        text, limit = self.input_for(grids), seconds or self.limits.small
        if self.start_up is None:
            outcome = self.runner.run(text, max(limit, self.limits.first), fresh=True)
            self.start_up = 0 if outcome.stopped else outcome.seconds
        else:
            limit += 2 * self.start_up  # twice, since start-up varies from run to run
            outcome = self.runner.run(text, limit, fresh=fresh or self.always_fresh)
        expected = self.problem.output_for(grids)
        verdict: Verdict
        if outcome.error or outcome.stopped == "memory":
            verdict = "crash"
        elif outcome.stopped == "output" and longest_side(grids) > SMALL:
            verdict = "format"
        elif outcome.stopped:
            verdict = "timeout"
        else:
            verdict = compare(self.problem, expected, outcome.output)
        self.trials.append(Trial(self.problem, grids, text, expected, outcome, verdict))
        return self.trials[-1]

    def confirm(self, trial: Trial, seconds: float = 0) -> Trial:
        """Repeat a failed trial in a fresh process, which has the last word."""
        if self.always_fresh and trial.verdict != "timeout":
            return trial  # a second try could hide a fault that comes and goes
        self.trials = [other for other in self.trials if other is not trial]
        again = self.attempt(trial.grids, seconds, fresh=True)
        if again.verdict != trial.verdict and trial.verdict != "timeout":
            self.always_fresh = True  # the program leaves something behind in the interpreter
        return again

    def experiment(self, grids: list[Numbers], **changes: Any) -> Trial:
        """One run of the program with something changed. It is not kept as evidence."""
        with Runner(replace(self.program, **changes), self.limits, self.runner.deadline) as runner:
            other = Examiner(self.problem, runner)
            other.start_up = self.start_up or 0
            return other.attempt(grids, fresh=True)

    def baseline(self, grids: list[Numbers]) -> float:
        """The seconds that the problem's baseline takes on these grids, here and now."""
        began = time.thread_time()
        for grid in grids:
            self.problem.run_baseline(grid)
        return max(time.thread_time() - began, 0.01)  # a coarse clock can read zero
