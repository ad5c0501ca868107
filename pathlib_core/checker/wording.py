"""The summary of each verdict."""

from collections.abc import Mapping

from ..problems import Numbers
from ..problems.rules import CELL_COSTS
from .inputs import Input
from .limits import Limits
from .outputs import answer_lines, first_difference, lines
from .trials import Trial


def passed(tried: Mapping[str, int], side: int, notes: list[str], speed: bool) -> str:
    sentences = [
        f"Right on all {sum(tried.values()):,} inputs tried, with sides up to {side:,}.",
        f"They included {'; '.join(tried)}.",
        *notes,
        *([] if speed else ["Speed was not judged."]),
        "That is good evidence, but not a proof.",
    ]
    return " ".join(sentences)


def incomplete(
    tried: Mapping[str, int],
    left_out: list[Input],
    late: list[tuple[Trial, float]],
    start_up: float | None,
) -> str:
    kinds = "; ".join(dict.fromkeys(item.kind for item in left_out))
    so_far = (
        f"It was right on {sum(tried.values()):,} inputs, but" if tried else "Nothing was judged:"
    )
    if late:
        trial = late[0][0]
        reason = f"it did not finish a grid of side {trial.side} in {trial.outcome.seconds:.0f} s."
        advice = "Make it quicker, and check it again."
    else:
        reason = "time ran out."
        advice = "Check it again when this computer is less busy."
        if start_up and start_up > 0.5:
            advice = f"It takes {start_up:.1f} s just to start: shorten that, and check it again."
    return f"{so_far} {reason} Not tried, or not in full: {kinds}. {advice}"


def failed(trial: Trial, limits: Limits) -> str:
    outcome, subject = trial.outcome, _name(trial.grids)
    if outcome.stopped == "memory":
        return f"It used more than {limits.memory // 2**20} MB of memory on {subject}."
    if outcome.stopped == "output":
        return f"It kept printing on {subject}, and was stopped."
    if outcome.stopped:
        return f"It did not finish {subject}, and was stopped."
    if trial.verdict == "crash":
        return f"It stopped with an error on {subject}."
    if not outcome.output.strip():
        return f"It printed nothing on {subject}."
    if trial.verdict == "format":
        difference = first_difference(trial.expected, outcome.output)
        return f"The output is not in the judge's form. {difference}"
    noisy = len(lines(outcome.output)) > len(answer_lines(trial.problem, outcome.output)) > 0
    return (
        f"Its answer is wrong on {subject}." + " It also prints lines that are no answers." * noisy
    )


def slow(trial: Trial, baseline: float) -> str:
    plain = trial.problem.known_rules is CELL_COSTS and not trial.problem.baseline
    rival = "a plain heap Dijkstra" if plain else "the problem's own solution"
    return (
        f"Every answer that it gave was right, but on {_name(trial.grids)} it took more than "
        f"{int(trial.outcome.seconds / baseline):,} times as long as {rival}."
    )


def _name(grids: list[Numbers]) -> str:
    if len(grids) == 1:
        return f"this {len(grids[0])}x{len(grids[0][0])} grid"
    return f"this input of {len(grids)} cases"
