"""Causes that a program's answers alone can show, so they serve any language and any problem."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from math import inf, isfinite

from ...problems import Problem
from ...problems.formats.comparing import numbers_in
from ...problems.grid_mistakes import needs_a_second_arrival
from ...problems.lessons import DEBUGGING, STATES
from ...problems.mistakes import Change
from ...problems.shapes.shape import NO_ROUTE
from ..inputs.input import Input
from ..judging.find_failure import Survey
from ..judging.trials import Trial, verdict_on
from .cause import Cause
from .known_mistakes import FEWEST_WRONG, Answered, answered, known_mistake, words_in

TO_DISCOVER, TO_CONFIRM = 150, 50  # small inputs: to find a cause, or to back a fault that was seen
MOST_CURED = 8  # failing inputs
FEWEST_WITHOUT = 20  # inputs that lack a feature, before we say that the program is right on those
MOST_CHANCE = 0.001  # that the failures fell on the inputs with a feature by luck
LEAST_LIMIT = 100  # a program that fails on lower answers than this has some other fault
MOST_READ = 1_000_000  # letters of an output
NOT_SQUARE = "not square", "wider than", "higher than"


def on_small_inputs(survey: Survey, failure: Trial, lesson: str) -> Iterator[Cause | None]:
    """Different bugs can give the same answers. If the fault was seen, only its `lesson` fits."""
    evidence = _gathered(survey, TO_CONFIRM if lesson else TO_DISCOVER)
    problem, (wrong, right) = failure.input.problem, answered(survey, failure)
    is_often_wrong = failure.verdict == "wrong" and len(wrong) >= FEWEST_WRONG
    if is_often_wrong:
        yield known_mistake(problem, wrong, right, lesson)
        yield None if lesson else only_without_a_route(problem, wrong)
    if is_often_wrong and lesson in ("", STATES):
        yield one_arrival_kept(problem, wrong, right)
    if is_often_wrong and not lesson:
        yield constant_gap(problem, wrong, right)
        yield first_number_right(problem, wrong)
    if not lesson:
        yield _cured(survey, failure)
        yield shared_feature(failure, evidence)


def only_large_answers(survey: Survey) -> Cause | None:
    """One number parts the right answers that it gets from those that it does not."""
    sizes: dict[bool, list[float]] = {True: [], False: []}
    for trial in survey.examiner.trials:
        if trial.verdict in ("pass", "wrong"):
            numbers = numbers_in(trial.input.expected[:MOST_READ])
            sizes[trial.verdict == "pass"].append(max(map(abs, numbers), default=0))
    right, wrong = sizes[True], sizes[False]
    if len(right) < FEWEST_WITHOUT or not wrong or min(wrong) <= max(*right, LEAST_LIMIT):
        return None
    return Cause(
        "large answers",
        f"It was right on all {len(right):,} inputs whose answers are at most {max(right):,}, and "
        f"wrong wherever one is {min(wrong):,} or more. Look for an infinity that is too small, or "
        "a type that is too narrow.",
        DEBUGGING,
    )


def only_when_large(survey: Survey, failure: Trial) -> Cause | None:
    smaller = [trial for trial in survey.examiner.trials if trial.input.is_small]
    if len(smaller) < FEWEST_WITHOUT or any(trial.verdict != "pass" for trial in smaller):
        return None
    reach = survey.suite.shape.reach([given for trial in smaller for given in trial.input.cases])
    advice = (
        "Look for something that works only on small inputs: a fixed number for infinity or for a "
        "length, a type that is too narrow, or a modulus that is missing."
    )
    if failure.outcome.stopped == "memory":
        advice = (
            "Look for what grows faster than the input: a table with an entry for each pair, or "
            "a queue with many copies of one entry."
        )
    text = f"It was right on all {len(smaller):,} small inputs tried, {reach}. {advice}"
    return Cause("only when large", text, DEBUGGING)


def _gathered(survey: Survey, count: int) -> list[Trial]:
    """Trials on small inputs that, unlike those of the shrinker, owe nothing to the failure."""
    examiner, found = survey.examiner, []
    inputs = (each for each in chain(survey.suite.small, survey.suite.spare()) if each.is_small)
    if not examiner.always_fresh:  # runs are cheap, and one case a run tells more
        inputs = (case for each in inputs for case in each.each_alone())
    earlier = {trial.input.text: trial for trial in examiner.trials}
    for given in examiner.while_cheap(islice(inputs, count), examiner.limits.gathering_effort):
        found.append(earlier.get(given.text) or examiner.attempt(given))
        if found[-1].outcome.stopped:
            break
    return found


def only_without_a_route(problem: Problem, wrong: list[Answered]) -> Cause | None:
    if problem.no_route is None:
        return None
    printed = []
    for given, got, due in wrong:
        words, right = words_in(got), words_in(due)
        differing = [(a, b) for a, b in zip(words, right, strict=False) if a != b]
        if len(words) != len(right) or {b for _, b in differing} != {str(problem.no_route)}:
            return None
        if NO_ROUTE not in problem.shape.features(given):
            return None
        printed += [a for a, _ in differing]
    text = (
        f"On {len(wrong)} small inputs that it gets wrong, it is wrong only where no route reaches "
        f"a place. There the judge expects {problem.no_route}"
    )
    instead = f", and it answers {printed[0]:.30}" if len(set(printed)) == 1 else ""
    return Cause("no route", f"{text}{instead}.")


def one_arrival_kept(
    problem: Problem, wrong: list[Answered], right: list[Answered]
) -> Cause | None:
    """Whatever its order, a search that forgets the state can fail only on certain grids."""
    rules = problem.known_rules
    is_ever_too_low = min(_gaps(problem, wrong), default=0) < 0
    if not (rules and rules.memory) or is_ever_too_low:
        return None
    for or_equal, how in (False, "more cheaply"), (True, "as cheaply, or more cheaply"):

        def needs_it(case: Answered, or_equal: bool = or_equal) -> bool:
            return needs_a_second_arrival(rules, problem.costs_of(case.given), or_equal)

        if all(map(needs_it, wrong)):
            others = sum(not needs_it(case) for case in right)
            if _is_no_chance(len(wrong), len(wrong) + len(right) - others, others):
                text = (
                    f"It is wrong on {len(wrong)} small grids. On each, every cheapest route "
                    f"passes a cell that another route reaches {how}, in another state. It is "
                    f"right on {others} grids that have no such cell. So look at the index of "
                    "its table or its marks: a cell needs one entry for each state."
                )
                return Cause("one arrival kept", text, STATES, forgets=True)
    return None


def constant_gap(problem: Problem, wrong: list[Answered], right: list[Answered]) -> Cause | None:
    """Nearly every answer is wrong, and always by the same amount."""
    gaps = _gaps(problem, wrong)
    with_a_route = [case for case in right if case.due != str(problem.no_route)]
    is_varied = len({case.due for case in wrong}) >= FEWEST_WRONG
    if len(gaps) < len(wrong) or len(set(gaps)) > 1 or not is_varied or not isfinite(gaps[0]):
        return None
    if len(with_a_route) > len(wrong) / 4:
        return None
    return Cause(
        "constant gap",
        f"On {len(wrong)} small inputs that it gets wrong, its answer is always {abs(gaps[0]):g} "
        f"too {'high' if gaps[0] > 0 else 'low'}. Look at the value that a count or a total "
        "begins with, and at what is added to it at the end.",
    )


def _gaps(problem: Problem, wrong: list[Answered]) -> list[float]:
    """Its answer less the right one, where each is one number and stands for a route."""
    pairs = [(numbers_in(case.got), numbers_in(case.due)) for case in wrong]
    single = [(got[0], due[0]) for got, due in pairs if len(got) == len(due) == 1]
    return [got - (inf if due == problem.no_route else due) for got, due in single if got != -1]


def first_number_right(problem: Problem, wrong: list[Answered]) -> Cause | None:
    """For an answer of several parts, such as a total and then its route."""
    if not problem.accepts or any(got.split()[:1] != due.split()[:1] for _, got, due in wrong):
        return None
    if any(len(case.due.split()) < 2 for case in wrong):
        return None
    return Cause(
        "first number right",
        f"On {len(wrong)} small inputs that it gets wrong, the first number is right, and the "
        "rest is not accepted. If the rest is a route, look at where the program notes the node "
        "that each node was reached from, and at how it walks back.",
    )


def _cured(survey: Survey, failure: Trial) -> Cause | None:
    """A change that keeps the answer makes it right on each input that it failed."""
    examiner, problem = survey.examiner, failure.input.problem
    failed = {
        t.input.text: t.input for t in (failure, *examiner.trials) if t.verdict == failure.verdict
    }
    inputs = [given for given in failed.values() if given.is_small]
    inputs = inputs[:: len(inputs) // MOST_CURED + 1]

    def is_cured(cure: Change, given: Input) -> bool:
        changed = problem.format.write(list(map(cure.apply, given.cases)))
        outcome = examiner.runner.run(changed, examiner.limits.small, fresh=examiner.always_fresh)
        return verdict_on(given, outcome) == "pass"

    for cure in problem.shape.cures() if len(inputs) >= FEWEST_WRONG else ():
        if all(is_cured(cure, given) for given in inputs):
            text = f"On {len(inputs)} inputs that it fails, it is right when {cure.text}"
            return Cause("cured", text, cure.lesson)
    return None


def shared_feature(failure: Trial, evidence: list[Trial]) -> Cause | None:
    """One plain fact that separates the inputs on which it fails from the others."""
    features = [replace(t.input, problem=failure.input.problem).features() for t in evidence]
    failed = [has for has, trial in zip(features, evidence, strict=True) if trial.verdict != "pass"]
    shared = failure.input.features().intersection(*failed)
    counts = {feature: sum(feature in has for has in features) for feature in sorted(shared)}
    for feature in sorted(counts, key=counts.__getitem__):
        count, others = counts[feature], len(evidence) - counts[feature]
        # A feature that most inputs have tells little, unless it nearly always brings a failure.
        least_share = 1 / 3 if count <= 2 * others else 4 / 5
        if _is_no_chance(len(failed), count, others) and len(failed) >= least_share * count:
            share = "all" if len(failed) == count else f"{len(failed)} of the"
            text = (
                f"It failed on {share} {count} small inputs with {feature}, "
                f"and was right on all {others} of the small inputs without that."
            )
            if any(words in feature for words in NOT_SQUARE):
                text += " Look at each use of the height and the width: two may be swapped."
            return Cause("shared feature", text)
    return None


def _is_no_chance(failures: int, with_it: int, without: int) -> bool:
    """Whether so many failures would hardly all fall on the inputs with a feature by luck."""
    return without >= FEWEST_WITHOUT and (with_it / (with_it + without)) ** failures < MOST_CHANCE
