"""One input, one run, one verdict."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ..problems import Numbers, Problem
from .inputs import SMALL
from .outputs import compare
from .running.programs import from_file
from .running.runner import Outcome, Runner

Verdict = Literal["pass", "wrong", "format", "crash", "timeout", "slow"]

FIRST_SECONDS = 6  # for the first run, which shows how long the program takes to start
SMALL_SECONDS = 2  # for a small input, after start-up
SPARE_SECONDS = 3  # of the program's own time; after that, runs are rationed


@dataclass(frozen=True)
class Trial:
    grids: list[Numbers]
    input: str
    expected: str
    outcome: Outcome
    verdict: Verdict

    @property
    def side(self) -> int:
        return longest_side(self.grids)


class Examiner:
    """Puts inputs to one program, and remembers every trial as evidence."""

    def __init__(self, problem: Problem, runner: Runner) -> None:
        self.runner, self.is_function = runner, runner.program.kind == "function"
        self.problem = replace(problem, answer="{cost}") if self.is_function else problem
        self.trials: list[Trial] = []
        self.always_fresh = runner.program.kind == "command"
        self._start_up: float | None = None

    @property
    def start_up(self) -> float:
        """Seconds that go to imports or a compiler, and are not held against the method."""
        return self._start_up or 0

    @property
    def seconds_used(self) -> float:
        """By the program itself, so a busy machine does not add to it."""
        return sum(trial.outcome.seconds for trial in self.trials)

    @property
    def runs_are_dear(self) -> bool:
        return self.always_fresh or self.seconds_used > SPARE_SECONDS

    def attempt(self, grids: list[Numbers], seconds: float, *, fresh: bool = False) -> Trial:
        """Run the program once, and stop it after `seconds`."""
        if self.is_function:
            text = "".join(f"{self.problem.costs(grid)}\n" for grid in grids)
        else:
            text = self.problem.input_for(grids)
        if self._start_up is None:
            outcome = self.runner.run(text, FIRST_SECONDS, fresh=True)
            self._start_up = 0 if outcome.stopped else outcome.seconds
        else:
            limit = seconds + 2 * self._start_up  # twice, since start-up varies from run to run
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
        self.trials.append(Trial(grids, text, expected, outcome, verdict))
        return self.trials[-1]

    def confirm(self, trial: Trial, seconds: float) -> Trial:
        """Repeat a failed trial in a fresh process, which has the last word."""
        if self.always_fresh and trial.verdict != "timeout":
            return trial  # a second try could hide a fault that comes and goes
        self.trials = [other for other in self.trials if other is not trial]
        again = self.attempt(trial.grids, seconds, fresh=True)
        if again.verdict != trial.verdict and trial.verdict != "timeout":
            self.always_fresh = True  # the program leaves something behind in the interpreter
        return again

    def yardstick(self, grids: list[Numbers]) -> float:
        """The seconds that a plain heap Dijkstra script takes on these grids, here and now."""
        lines = [line for grid in map(self.problem.costs, grids) for line in [[len(grid)], *grid]]
        text = "".join(" ".join(map(str, line)) + "\n" for line in lines)
        script = from_file(Path(__file__).with_name("yardstick.py"))
        with Runner(script, self.runner.deadline) as runner:
            seconds = float(runner.run(text, 60, fresh=True).output.split()[-1])
        return max(seconds, 0.01)  # a coarse clock can read zero


def longest_side(grids: list[Numbers]) -> int:
    return max(max(len(grid), len(grid[0])) for grid in grids)
