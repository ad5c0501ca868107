"""Offer a likely cause, on evidence only. No cause is better than a false one."""

from dataclasses import dataclass, replace
from itertools import chain, islice
from math import inf

from ..problems import Mistake, Numbers
from ..problems.mistakes import DEBUGGING, DIJKSTRA, RELEARNING, STATES, ZERO_ONE
from .inputs import SMALL, Input, spare_inputs
from .inputs.grids import GridMaker
from .outputs import answer_lines, lines
from .repairs import named_slip, repaired, usual_recursion_limit
from .trials import Examiner, Trial

TINY = 4  # at this side even trying every route is quick, so only a loop does not finish


@dataclass(frozen=True)
class Cause:
    text: str
    lesson: str = ""  # a notebook's name, without .ipynb
    forgets: bool = False  # the program keeps too little of a state


def likely_cause(examiner: Examiner, maker: GridMaker, failure: Trial, slow: bool) -> Cause | None:
    if slow:
        return _hard_grids_only(examiner, failure)
    if cause := _recursion(examiner, failure):
        return cause
    if failure.side <= SMALL and (slip := named_slip(examiner, failure)):
        return Cause(slip, DEBUGGING)
    if failure.verdict == "timeout":
        tiny = failure.side <= TINY
        return _free_cells(examiner, maker, failure) if tiny else _explodes(examiner, failure)
    if failure.outcome.error.endswith(r"base 10: '\n'"):
        text = "It takes the newline at the end of a row for a digit. Call .strip() on each row."
        return Cause(text, DEBUGGING)
    if len(failure.grids) > 1:
        return _several_cases(examiner, failure)
    if failure.side > SMALL:
        return _too_large(examiner, failure)
    if (cause := _count_unread(examiner, maker)) or failure.verdict == "format":
        return cause or _extra_lines(failure)
    _gather_evidence(examiner)
    return _known_mistake(examiner, failure) or _rectangles(examiner)


def _hard_grids_only(examiner: Examiner, failure: Trial) -> Cause | None:
    same_size = [t for t in examiner.trials if t.side == failure.side and len(t.grids) == 1]
    ordinary = same_size[0] if same_size else failure  # "the largest size" is sent first
    seconds = ordinary.outcome.seconds - (examiner.start_up or 0) * examiner.always_fresh
    if (
        len(failure.grids) > 1
        or ordinary.verdict != "pass"
        or seconds > failure.outcome.seconds / 2
    ):
        return None
    return Cause(
        "It was quick on a random grid of the same size, so a judge with gentle tests may accept "
        "it. That is how a search behaves when it pops a cell again each time a better offer "
        "comes. "
        + (
            "In a 0-1 BFS, check that a free move goes to the front."
            if len(examiner.problem.values) == 2
            else "Dijkstra pops each cell once."
        ),
        ZERO_ONE if len(examiner.problem.values) == 2 else DIJKSTRA,
    )


def _recursion(examiner: Examiner, failure: Trial) -> Cause | None:
    trial: Trial | None = failure
    if failure.verdict in ("crash", "timeout") and failure.side <= SMALL:
        trial = repaired(examiner, failure, usual_recursion_limit)[1] or failure
    if not trial or "RecursionError" not in trial.outcome.error:
        return None
    cells = max(len(grid) * len(grid[0]) for grid in map(failure.problem.costs, failure.grids))
    if cells <= 36:
        return Cause(
            f"Its recursion went about 1,000 calls deep or more, on only {cells} cells, so the "
            "calls are going round in a circle. A higher recursion limit cannot mend that.",
            RELEARNING,
        )
    text = (
        "The calls went deeper than Python allows. A route can cover most of the grid, so "
        "keep the waiting cells in a queue, and not in calls."
    )
    return Cause(text, RELEARNING) if trial is failure else None


def _free_cells(examiner: Examiner, maker: GridMaker, failure: Trial) -> Cause | None:
    problem, (cheapest, dearer) = examiner.problem, maker.values[:2]
    raised = [[[dearer if n == cheapest else n for n in row] for row in g] for g in failure.grids]
    grids = [problem.legal(grid) or [] for grid in raised]
    if problem.rules or problem.costs([[cheapest] * 2] * 2)[0][1] or not all(grids):
        return None
    if grids == failure.grids or examiner.attempt(grids).outcome.stopped:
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


def _extra_lines(failure: Trial) -> Cause | None:
    printed, wanted = lines(failure.outcome.output), lines(failure.expected)
    rest = iter(printed)
    if len(printed) <= len(wanted) or not all(line in rest for line in wanted):
        return None
    return Cause(
        "The right answer is there, but so are other lines, and a judge reads them all. Delete "
        "the prints that were for debugging, or give them file=sys.stderr.",
        DEBUGGING,
    )


def _several_cases(examiner: Examiner, failure: Trial) -> Cause | None:
    if any(examiner.attempt([grid]).verdict != "pass" for grid in failure.grids):
        return None
    output, count = failure.outcome.output, len(failure.grids)
    printed = answer_lines(failure.problem, output)
    if failure.verdict == "format" and "".join(output.split()) == "".join(failure.expected.split()):
        text = "But the answers run together: each needs a line of its own."
    elif failure.verdict != "crash" and len(printed) < count:
        text = (
            f"But for {count} cases it prints only {len(printed)} in the form of an answer. Check "
            "that the print is inside the loop over the cases, and that nothing leaves it early."
        )
    elif failure.verdict == "wrong":
        text = "Look for what one case leaves behind for the next: a table, a queue or a counter."
    else:
        text = "So look at the loop over the cases."
    return Cause(f"It is right on each of these cases alone. {text}", DEBUGGING)


def _count_unread(examiner: Examiner, maker: GridMaker) -> Cause | None:
    problem = examiner.problem
    if problem.cases != "counted" or any(t.verdict == "pass" for t in examiner.trials):
        return None
    uncounted = Examiner(replace(problem, cases="one", most_cases=1), examiner.runner)
    sides = problem.sides[:4]
    if any(uncounted.attempt([maker.random(n, n)]).verdict != "pass" for n in sides):
        return None
    return Cause(
        f"It was right on {len(sides)} grids sent without the input's first line. That line "
        "holds the number of cases: read it, and then loop over the cases.",
        DIJKSTRA,
    )


def _too_large(examiner: Examiner, failure: Trial) -> Cause | None:
    smaller = [trial for trial in examiner.trials if trial.side < failure.side]
    if failure.verdict == "format" or any(t.verdict not in ("pass", "format") for t in smaller):
        return None
    return Cause(
        f"It was right on every grid tried with a side below {failure.side}. Look for what "
        "holds only on small grids, such as a fixed number for infinity or for an array's length.",
        DEBUGGING,
    )


def _gather_evidence(examiner: Examiner) -> None:
    problem, until = examiner.problem, examiner.seconds_used + examiner.limits.spare
    examples = [Input("", [grid]) for grid in map(problem.legal, problem.examples[:10]) if grid]
    for item in islice(chain(examples, spare_inputs(problem, -1)), 100 + len(problem.examples)):
        if item.side > SMALL:
            break
        if examiner.seconds_used > until or examiner.attempt(item.grids).outcome.stopped:
            break


def _rectangles(examiner: Examiner) -> Cause | None:
    squares = [t for t in examiner.trials if all(len(grid) == len(grid[0]) for grid in t.grids)]
    if len(squares) < 20 or any(trial.verdict != "pass" for trial in squares):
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
        if trial.verdict in ("pass", "wrong", "format") and trial.side <= SMALL:
            for grid, pair in zip(trial.grids, trial.answers, strict=False):
                answered[str(grid)] = grid, *pair
    wrong = [case for case in answered.values() if case[1] != case[2]]
    if failure.verdict != "wrong" or len(wrong) < 3:
        return None

    def agrees(mistake: Mistake) -> bool:
        # Where a solver finds no route, a program prints whatever stands for infinity in it.
        return all(
            (total := mistake.solver(grid)) == got
            or (total == inf and (got < 0 or got >= max(999, 10 * right)))
            for grid, got, right in [*wrong, *answered.values()]
        )

    if mistake := next(filter(agrees, problem.known_mistakes()), None):
        text = (
            f"On all {len(answered):,} small grids tried, it gives the same answers as a program "
            f"that {mistake.text}"
        )
        return Cause(text, mistake.lesson, mistake.forgets)
    forgetful = [m.solver for m in problem.known_mistakes() if m.forgets]
    if all(
        not 0 <= got < right and any(solver(grid) > right >= 0 for solver in forgetful)
        for grid, got, right in wrong
    ):
        return Cause(
            f"It was wrong on {len(wrong)} of {len(answered):,} small grids. Each of those is a "
            "grid on which one total for each cell is not enough, so it seems to keep too little "
            "about how a route arrived.",
            STATES,
            forgets=True,
        )
    if len(wrong) >= 20 and all(0 <= got < right for _, got, right in wrong):
        return Cause(
            f"All {len(wrong):,} of its wrong answers were too low, so it pays too little for a "
            "route, or takes one that the rules do not allow.",
            DEBUGGING,
        )
    return None
