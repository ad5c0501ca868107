"""The whole check: look for a failure, shrink it, confirm it, and gather evidence.

Effort is counted in runs and cells, so that a seed gives the same report on any machine. The
clock only ends the check of a program that is slow on every input, and that is never a `pass`.
"""

import contextlib
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, takewhile

from ..problems import Numbers, Problem
from . import wording
from .causes import likely_cause
from .inputs import LARGE, SMALL, Input, middling_inputs, needed_inputs, spare_inputs
from .inputs.grids import GridMaker
from .inputs.shrinking import shrink
from .limits import LIMITS, Limits
from .progress import Progress
from .report import Report, Shown
from .running.processes import OutOfTimeError
from .running.programs import Program
from .running.runner import Runner
from .strictness import warnings_for
from .trials import Examiner, Trial, Verdict
from .watching import watch_trial


def judge(
    problem: Problem,
    program: Program,
    seed: int = 0,
    speed: bool = True,
    progress: Progress = lambda *_: None,
    limits: Limits = LIMITS,
) -> Report:
    with Runner(program, limits, time.monotonic() + limits.deadline) as runner:
        return _Check(Examiner(problem, runner), seed, speed, progress).run()


class _Check:
    def __init__(self, examiner: Examiner, seed: int, speed: bool, progress: Progress) -> None:
        self.examiner, self.seed, self.speed, self.progress = examiner, seed, speed, progress
        self.problem, self.limits = examiner.problem, examiner.limits
        self.maker = GridMaker(self.problem, seed)
        self.tried: Counter[str] = Counter()  # the inputs that it got right, by kind
        self.waiting: list[Input] = []  # those not yet answered
        self.late: list[tuple[Trial, float]] = []  # large inputs left unfinished, with baselines
        self.warnings: list[str] | None = None

    def run(self) -> Report:
        failure, notes = None, []
        with contextlib.suppress(OutOfTimeError):
            failure = self._find_failure()
            if failure and self._relies_on_puzzle_size(failure):
                self.problem = replace(self.problem, sides=self.problem.sides[-1:])
                self.examiner.trials.clear()
                notes.append("It needs the puzzle's own size, so only that size was judged.")
                failure = None  # even if time runs out on the next line
                failure = self._find_failure()
        self.examiner.runner.deadline = time.monotonic() + self.limits.extra
        # Debug prints were let through, in case they hid a wrong answer.
        failure = failure or self._misprinted()
        if not failure and self.late and self.speed:
            trial, baseline = max(self.late, key=lambda late: late[0].side)
            if trial.side >= min(self.maker.full // self.maker.growth, LARGE):
                return self._report("slow", wording.slow(trial, baseline), trial)
            failure = trial  # quick at full size, and yet stuck on less: that is a loop
        if failure:
            with contextlib.suppress(OutOfTimeError):
                failure = self._shrunk(failure)
            return self._report(failure.verdict, wording.failed(failure, self.limits), failure)
        if self.waiting or not self.tried:
            summary = wording.incomplete(
                self.tried, self.waiting, self.late, self.examiner.start_up
            )
            return self._report("incomplete", summary)
        side = max(trial.side for trial in self.examiner.trials if trial.verdict == "pass")
        return self._report("pass", wording.passed(self.tried, side, notes, self.speed))

    def _find_failure(self) -> Trial | None:
        needed = needed_inputs(self.problem, self.seed)
        self.waiting = [item for item in needed if self.speed or not item.for_speed]
        inputs = chain(self.waiting[:], self._spares())
        for number, item in enumerate(filter(self._is_worth_trying, inputs), 1):
            self.progress(f"Trying input {number}: {item.kind}", True)
            trial = self._try(item)
            if self.warnings is None:
                self.warnings = warnings_for(self.examiner, trial)
            if trial.verdict == "pass":
                self.tried[item.kind] += 1
                self.waiting = [other for other in self.waiting if other is not item]
            elif trial.verdict == "format" and trial.outcome.output.strip():
                continue
            elif trial.verdict != "timeout" or trial.side <= SMALL:
                return self._smallest_failure(trial)
        return None

    def _spares(self) -> Iterator[Input]:
        # A program that was late cannot pass, and will be checked again when it is quicker.
        yield from self._while_cheap(spare_inputs(self.problem, self.seed, few=bool(self.late)))

    def _while_cheap(self, inputs: Iterable[Input]) -> Iterator[Input]:
        until = self.examiner.seconds_used + self.limits.spare
        yield from takewhile(lambda _: self.examiner.seconds_used <= until, inputs)

    def _misprinted(self) -> Trial | None:
        return next((trial for trial in self.examiner.trials if trial.verdict == "format"), None)

    def _is_worth_trying(self, item: Input) -> bool:
        if self._misprinted():
            return item.side <= SMALL or not (self.late or item.for_speed)
        adds_little = item.for_speed or item.kind in self.tried
        hopeless = len(self.late) >= (3 if self.speed else 1) or (self.late and adds_little)
        return not hopeless or item.side < min(trial.side for trial, _ in self.late)

    def _try(self, item: Input) -> Trial:
        examiner, first = self.examiner, self.examiner.start_up is None
        if item.side <= SMALL:
            trial = examiner.attempt(item.grids, 0 if first else self.limits.small / 2)
            seen = trial.verdict == "format" and self._misprinted() is not trial
            return trial if first or seen or trial.verdict == "pass" else examiner.confirm(trial)
        allowed = self._allowance(item.grids) if self.speed else self.limits.patient
        baseline = examiner.baseline(item.grids) if item.for_speed else 0
        limit = max(allowed, self.limits.slow_factor * baseline)
        trial = examiner.attempt(item.grids, limit, fresh=item.for_speed)
        if trial.verdict == "timeout" and self.speed and not item.for_speed:
            baseline = examiner.baseline(item.grids)
            if not self.late:
                self.progress("Timing it against a plain solution")
                trial = examiner.confirm(trial, max(allowed, self.limits.slow_factor * baseline))
        if trial.verdict == "timeout":
            self.late.append((trial, baseline))
        elif trial.verdict != "pass" and not trial.outcome.stopped:
            trial = examiner.confirm(trial, 2 * limit)
        return trial

    def _allowance(self, grids: list[Numbers]) -> float:
        """Seconds that cannot be slow, so that most programs never need the baseline."""
        return max(self.problem.seconds, self._cells(grids) / self.limits.cells_a_second)

    def _smallest_failure(self, failure: Trial) -> Trial:
        """A small input that fails by itself is quicker to find than to shrink to."""
        rest = [
            *self.waiting,
            *islice(spare_inputs(self.problem, self.seed), 200 * (failure.side > 3)),
        ]
        smaller = [item for item in rest if item.side < min(failure.side, SMALL + 1)]
        if failure.side > SMALL:
            smaller += [
                i for i in middling_inputs(self.problem, self.seed) if i.side < failure.side
            ]
        with contextlib.suppress(OutOfTimeError):
            for item in self._while_cheap(sorted(smaller, key=lambda item: item.side)):
                trial = self._try(item)
                if trial.verdict not in ("pass", "format", "timeout" * (item.side > SMALL)):
                    return trial
        return failure

    def _relies_on_puzzle_size(self, failure: Trial) -> bool:
        """A program for a puzzle may have its size written in. Other sizes are then unfair."""
        if not self.problem.puzzle or failure.side == self.maker.full:
            return False

        def verdict(side: int, seconds: float) -> str:
            grids = [self.maker.random(side, side, (0,))]  # one number, so only the size differs
            return self.examiner.attempt(grids, seconds, fresh=True).verdict

        other = verdict(SMALL + 1, self.limits.small)
        patience = self.limits.small if other == "timeout" else self.limits.patient / 2
        return other != "pass" and verdict(self.maker.full, patience) in {
            "pass",
            "wrong",
            "format",
        } - {other}

    def _shrunk(self, failure: Trial) -> Trial:
        examiner, best, asked = self.examiner, failure, set()
        effort, until = float(self.limits.shrink_effort), examiner.seconds_used + self.limits.shrink
        clock = examiner.runner.deadline - self.limits.extra / 3  # leaves time to confirm

        def fails(grids: list[Numbers]) -> bool:
            nonlocal effort, best
            if effort <= 0 or examiner.seconds_used > until or time.monotonic() > clock:
                raise OutOfTimeError
            if str(grids) in asked:
                return False
            asked.add(str(grids))
            hurried = failure.verdict == "timeout" and failure.side <= SMALL
            trial = examiner.attempt(
                grids, self.limits.hurried if hurried else self._allowance(grids)
            )
            effort -= 200 if trial.outcome.stopped else 8 if examiner.always_fresh else 1
            effort -= self._cells(grids) / 200
            if trial.verdict == failure.verdict:
                best = trial
            return best is trial

        with contextlib.suppress(OutOfTimeError):
            self.progress("Found a failure; shrinking it")
            for grids in shrink(self.problem, failure.grids, fails):
                self.progress(f"Shrinking a failure: {len(grids[0])} by {len(grids[0][0])}", True)
        if best is failure:
            return failure
        best = examiner.confirm(best, 2 * self._allowance(best.grids))
        return best if best.verdict == failure.verdict else failure

    def _report(self, verdict: Verdict, summary: str, trial: Trial | None = None) -> Report:
        examiner, cause = self.examiner, None
        if trial:
            self.progress("Looking for a cause")
            with contextlib.suppress(OutOfTimeError):
                cause = likely_cause(self.examiner, self.maker, trial, verdict == "slow")
        report = Report(
            verdict, summary, tried=dict(self.tried), seed=self.seed, warnings=self.warnings or []
        )
        if not trial:
            return report.showing(Shown(examiner.program, examiner.problem))
        watched = None if verdict == "slow" else watch_trial(examiner.program, trial, self.limits)
        blamed = watched and watched.mistake and watched.mistake.step is not None
        silent = not trial.outcome.output.strip()  # as a search that never reaches the goal may be
        return replace(
            report,
            input=trial.input,
            expected=trial.expected,
            got=trial.outcome.output[:10_000],
            error=trial.outcome.error,
            cause=cause.text if cause else "",
            lesson=cause.lesson if cause else "",
            grid=trial.problem.costs(trial.grids[trial.case])
            if verdict != "format" or silent
            else None,
            mistake=repr(watched) if blamed else "",
        ).showing(
            Shown(examiner.program, examiner.problem, trial, watched, bool(cause and cause.forgets))
        )

    def _cells(self, grids: list[Numbers]) -> int:
        return sum(len(grid) * len(grid[0]) for grid in grids) * self.maker.growth**2
