"""Offer a likely cause, on evidence only. The program's source is never read for this."""

from dataclasses import dataclass, replace
from math import inf

from ..problems import Numbers
from .inputs import SMALL, Maker, with_ends
from .outputs import answers
from .suspects import DEBUGGING, DIJKSTRA, RELEARNING, Solver, suspects
from .trials import SMALL_SECONDS, Examiner, Trial

TINY = 4  # at this side even trying every route is quick, so only a loop does not finish


@dataclass(frozen=True)
class Cause:
    text: str
    lesson: str  # a notebook's name, without .ipynb


def likely_cause(examiner: Examiner, maker: Maker, failure: Trial, slow: bool) -> Cause | None:
    if slow:
        return _hard_grids_only(examiner, maker, failure)
    if failure.verdict == "timeout":
        tiny = failure.side <= TINY
        return _free_cells(examiner, maker, failure) if tiny else _explodes(examiner, failure)
    if "RecursionError" in failure.outcome.error:
        return Cause(
            "The calls went deeper than Python allows. A route can cover most of the grid, so "
            "keep the waiting cells in a queue, and not in calls.",
            RELEARNING,
        )
    if len(failure.grids) > 1:
        return _left_over(examiner, failure)
    if failure.side > SMALL:
        return _too_large(examiner, failure)
    if (cause := _count_unread(examiner, maker)) or failure.verdict == "format":
        return cause
    for item in maker.small(per_side=2 if examiner.runs_are_dear else 6):  # more evidence
        if examiner.attempt(item.grids, SMALL_SECONDS).outcome.stopped:
            break
    return _rectangles(examiner, failure) or _known_mistake(examiner, failure)


def _hard_grids_only(examiner: Examiner, maker: Maker, failure: Trial) -> Cause | None:
    if len(failure.grids) > 1:
        return None
    ordinary = examiner.attempt([maker.random(failure.side, failure.side)], SMALL_SECONDS / 2)
    ordinary_seconds, hard_seconds = ordinary.outcome.seconds, failure.outcome.seconds
    if ordinary.verdict != "pass" or ordinary_seconds > hard_seconds / 3 + examiner.start_up:
        return None
    return Cause(
        "It is quick on a random grid of the same size. That is how a search behaves when it "
        "pops a cell again each time a better offer comes. Dijkstra pops each cell once.",
        DIJKSTRA,
    )


def _free_cells(examiner: Examiner, maker: Maker, failure: Trial) -> Cause | None:
    cheapest, dearer = maker.values[:2]
    grids = [
        with_ends(examiner.problem, [[dearer if n == cheapest else n for n in row] for row in grid])
        for grid in failure.grids
    ]
    has_free_cells = examiner.problem.costs([[cheapest] * 2] * 2)[0][1] == 0
    if not has_free_cells or grids == failure.grids:
        return None
    if examiner.attempt(grids, SMALL_SECONDS).outcome.stopped:
        return None
    return Cause(
        "It finishes when the free cells are made to cost 1. Two free cells can push each other "
        "for ever, if an equal offer counts as better, or if a best of 0 means 'not reached'.",
        RELEARNING,
    )


def _explodes(examiner: Examiner, failure: Trial) -> Cause | None:
    finished = all(trial.verdict == "pass" for trial in examiner.trials if trial.side <= TINY)
    if not finished or failure.side > SMALL:
        return None
    return Cause(
        f"It was right on every grid tried with a side up to {TINY}. Work that grows this fast "
        "suggests a search that explores onwards from a cell once for each route to it.",
        RELEARNING,
    )


def _left_over(examiner: Examiner, failure: Trial) -> Cause | None:
    if any(examiner.attempt([grid], SMALL_SECONDS).verdict != "pass" for grid in failure.grids):
        return None
    return Cause(
        "It is right on each of these cases alone. Look at the loop over the cases, and at what "
        "one case leaves behind for the next: a table, a queue or a counter.",
        DEBUGGING,
    )


def _count_unread(examiner: Examiner, maker: Maker) -> Cause | None:
    if examiner.problem.cases != "counted" or any(t.verdict == "pass" for t in examiner.trials):
        return None
    uncounted = Examiner(replace(examiner.problem, cases="one"), examiner.runner)
    sides = examiner.problem.sides[:4]
    if any(uncounted.attempt([maker.random(n, n)], SMALL_SECONDS).verdict != "pass" for n in sides):
        return None
    return Cause(
        f"It was right on {len(sides)} grids sent without the input's first line. That line "
        "holds the number of cases: read it, and then loop over the cases.",
        DIJKSTRA,
    )


def _too_large(examiner: Examiner, failure: Trial) -> Cause | None:
    if any(trial.verdict != "pass" for trial in examiner.trials if trial.side < failure.side):
        return None
    return Cause(
        f"It was right on every grid tried with a side below {failure.side}. Look for a fixed "
        "limit: the number that stands for infinity, the length of an array, a count of rounds.",
        DEBUGGING,
    )


def _rectangles(examiner: Examiner, failure: Trial) -> Cause | None:
    squares = [t for t in examiner.trials if all(len(grid) == len(grid[0]) for grid in t.grids)]
    if len(squares) < 5 or any(trial.verdict != "pass" for trial in squares):
        return None
    return Cause(
        f"It was right on all {len(squares)} square grids tried, and this one is not square. "
        "Look for a place where height and width are swapped.",
        DEBUGGING,
    )


def _known_mistake(examiner: Examiner, failure: Trial) -> Cause | None:
    """A solver with a known mistake that gives the program's answer on every small grid tried."""
    problem = examiner.problem
    answered: dict[str, tuple[Numbers, float, float]] = {}  # each grid once: got, and right
    for trial in examiner.trials:
        printed = answers(problem, trial.outcome.output)
        finished = trial.verdict in ("pass", "wrong") and len(printed) == len(trial.grids)
        if finished and trial.side <= SMALL:
            cases = zip(trial.grids, printed, answers(problem, trial.expected), strict=True)
            answered |= {str(grid): (grid, got[-1], right[-1]) for grid, got, right in cases}
    if failure.verdict != "wrong" or sum(got != right for _, got, right in answered.values()) < 3:
        return None

    def agrees(solver: Solver) -> bool:
        # Where a solver finds no route, a program prints whatever stands for infinity in it.
        return all(
            (cost := solver(grid)) == got or (cost == inf and got != right)
            for grid, got, right in answered.values()
        )

    for mistake, lesson, solvers in suspects(problem):
        if any(map(agrees, solvers)):
            evidence = f"On all {len(answered):,} small grids tried, it agrees with a solver that"
            return Cause(f"{evidence} {mistake}", lesson)
    errors = [got - right for _, got, right in answered.values() if got != right]
    if len(errors) >= 20 and max(errors) < 0 and min(got for _, got, _ in answered.values()) >= 0:
        return Cause(
            f"All {len(errors):,} of its wrong answers were too low, so it leaves a cell unpaid or "
            "takes a route that does not exist. One way to do that is an index of -1, which "
            "Python reads as the last row or column.",
            DEBUGGING,
        )
    return None
