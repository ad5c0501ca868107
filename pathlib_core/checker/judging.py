"""The whole check: look for a failure, shrink it, confirm it, and gather evidence.

Effort is counted in runs and cells, so that a seed gives the same report on any machine. The
clock only cuts short the check of a program that is slow on every input.
"""

import contextlib
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ..problems import Numbers, Problem
from .causes import Cause, likely_cause
from .inputs import ENOUGH, SMALL, Input, Maker
from .progress import Progress
from .report import Report, failed, passed, too_slow
from .running.processes import OutOfTimeError
from .running.programs import Program
from .running.runner import Runner
from .shrinking import shrink
from .trials import SMALL_SECONDS, Examiner, Trial

SLOW_SECONDS, SLOW_FACTOR = 1, 20  # `slow` takes more than both
GRACE = 1  # second more for a slow program, in the hope of seeing its answer
PER_SIDE = 60  # small inputs of each size, the spare ones included
SHRINK_EFFORT = 2000  # in runs of a small input in a process that is already up
SHRINK_SECONDS = 12  # of the program's own time
PUZZLE_SECONDS = 10  # to learn whether a slow program works at a puzzle's own size
SMALL_UNTIL, SHRINK_UNTIL, DEADLINE = 20, 42, 52  # seconds into the check


def judge(
    problem: Problem,
    program: Program,
    seed: int = 0,
    speed: bool = True,
    progress: Progress = lambda _: None,
) -> Report:
    began = time.monotonic()
    with Runner(program, began + DEADLINE) as runner:
        return _Check(Examiner(problem, runner), seed, speed, progress, began).run()


class _Check:
    def __init__(
        self, examiner: Examiner, seed: int, speed: bool, progress: Progress, began: float
    ) -> None:
        self.examiner, self.seed, self.speed = examiner, seed, speed
        self.progress, self.began = progress, began
        self.problem = examiner.problem
        self.tried: Counter[str] = Counter()  # the inputs that it got right, by kind
        self.notes: list[str] = []  # what a pass leaves open
        self.slow: tuple[Trial, float] | None = None  # with the factor that it lost by
        self.unfinished: list[Trial] = []  # on inputs that are not small

    def run(self) -> Report:
        failure = None
        try:
            failure = self._find_failure()
            if failure and self._relies_on_puzzle_size(failure):
                self.problem = replace(self.problem, sides=self.problem.sides[-1:])
                self.examiner.trials.clear()
                self.notes.append("It needs the puzzle's own size, so only that size was judged.")
                failure = None  # even if time runs out on the next line
                failure = self._find_failure()
        except OutOfTimeError:
            self.notes.append("Time ran out before every input was tried.")
        if not failure and self.slow:
            trial, factor = self.slow
            return too_slow(self.examiner, self.seed, trial, factor, self._cause(trial, slow=True))
        if not failure and self.unfinished:
            if self.speed:  # quick at full size, and yet stuck on less: that is a loop
                failure = self.unfinished[0]
            self.notes.append("Some larger inputs took too long, and were not judged.")
        if not failure:
            return passed(self.examiner, self.seed, self.tried, self.notes, self.speed)
        with contextlib.suppress(OutOfTimeError):
            failure = self._shrunk(failure)
        return failed(self.examiner, self.seed, self.tried, failure, self._cause(failure))

    def _find_failure(self) -> Trial | None:
        for number, item in enumerate(self._inputs(), 1):
            self.progress(f"Trying input {number}: {item.kind}")
            trial = self.examiner.attempt(item.grids, self._allowance(item.grids))
            if trial.verdict == "timeout" and trial.side > SMALL:
                trial = self._time(trial)
                if trial.verdict == "timeout":
                    self.unfinished.append(trial)
                    continue
            elif trial.verdict != "pass" and number > 1:  # the first run is always fresh
                trial = self.examiner.confirm(trial, self._patience(item.grids))
            if trial.verdict != "pass":
                return trial
            self.tried[item.kind] += 1
        return None

    def _inputs(self) -> Iterator[Input]:
        maker = Maker(self.problem, self.seed)
        yield maker.first()
        seen = set()
        for item in maker.small(ENOUGH if self.examiner.always_fresh else PER_SIDE):
            if self._elapsed() > SMALL_UNTIL:
                self.notes.append("Each run was slow, so some small inputs were left out.")
                break
            if item.spare and self.examiner.runs_are_dear:
                continue
            if (key := str(item.grids)) not in seen:
                seen.add(key)
                yield item
        for item in chain(maker.hard(), maker.large()):
            if len(self.unfinished) >= (3 if self.speed else 1) and (self.slow or not self.speed):
                break
            if not item.for_speed or (self.speed and not self.slow):
                yield item

    def _allowance(self, grids: list[Numbers]) -> float:
        """Seconds that cannot be slow, so that most programs never need the yardstick."""
        if self.slow:
            return SLOW_SECONDS
        return max(SLOW_SECONDS, self._cells(grids) / 60_000)

    def _patience(self, grids: list[Numbers]) -> float:
        return max(SMALL_SECONDS, 2 * self._allowance(grids))

    def _time(self, trial: Trial) -> Trial:
        """Race a large input that ran out of its allowance against the yardstick."""
        if self.slow:
            return trial
        self.progress("Timing it against a plain heap Dijkstra")
        yardstick = self.examiner.yardstick(trial.grids)
        limit = max(SLOW_SECONDS, SLOW_FACTOR * yardstick)
        trial = self.examiner.confirm(trial, limit + GRACE)
        seconds = trial.outcome.seconds - self.examiner.start_up
        if self.speed and seconds > limit and trial.side == self.problem.sides[-1]:
            self.slow = trial, seconds / yardstick
        return trial

    def _relies_on_puzzle_size(self, failure: Trial) -> bool:
        """A program for a puzzle may have its size written in. Other sizes are then unfair."""
        full = self.problem.sides[-1]
        if not self.problem.puzzle or failure.side == full:
            return False
        maker = Maker(self.problem, self.seed)

        def verdict(side: int, seconds: float) -> str:
            grids = [maker.random(side, side, (0,))]  # one number, so only the size differs
            return self.examiner.attempt(grids, seconds, fresh=True).verdict

        other = verdict(SMALL + 1, SMALL_SECONDS)
        patience = SMALL_SECONDS if other == "timeout" else PUZZLE_SECONDS
        return other != "pass" and verdict(full, patience) in {"pass", "wrong", "format"} - {other}

    def _shrunk(self, failure: Trial) -> Trial:
        examiner, best = self.examiner, failure
        effort, allowed = float(SHRINK_EFFORT), examiner.seconds_used + SHRINK_SECONDS
        asked = set()

        def fails(grids: list[Numbers]) -> bool:
            nonlocal effort, best
            if effort <= 0 or examiner.seconds_used > allowed or self._elapsed() > SHRINK_UNTIL:
                raise OutOfTimeError
            if str(grids) in asked:
                return False
            asked.add(str(grids))
            hurried = failure.verdict == "timeout" and failure.side <= SMALL
            trial = examiner.attempt(grids, 0.2 if hurried else self._allowance(grids))
            effort -= 200 if trial.outcome.stopped else 8 if examiner.always_fresh else 1
            effort -= self._cells(grids) / 200
            if trial.verdict == failure.verdict:
                best = trial
            return best is trial

        with contextlib.suppress(OutOfTimeError):
            self.progress("Found a failure; shrinking it")
            for grids in shrink(self.problem, failure.grids, fails):
                self.progress(f"Shrinking a failure: {len(grids[0])} by {len(grids[0][0])}")
        if best is failure:
            return failure
        best = examiner.confirm(best, self._patience(best.grids))
        return best if best.verdict == failure.verdict else failure

    def _cause(self, trial: Trial, slow: bool = False) -> Cause | None:
        self.progress("Looking for a cause")
        with contextlib.suppress(OutOfTimeError):
            return likely_cause(self.examiner, Maker(self.problem, self.seed), trial, slow)
        return None

    def _cells(self, grids: list[Numbers]) -> int:
        return sum(len(grid) * len(grid[0]) for grid in map(self.problem.costs, grids))

    def _elapsed(self) -> float:
        return time.monotonic() - self.began
