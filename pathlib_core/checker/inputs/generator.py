"""The shape of whatever the user's own generator prints. A case is its text and its draws."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from typing import Any

from ...problems import Given
from ...problems.formats.arguments import ArgumentFormat
from ...problems.formats.format import Format
from ...problems.formats.text import TextFormat
from ...problems.given import Cases
from ...problems.record import Record
from ...problems.shapes.shape import Design, Fails, Made, Shape
from ..limits import LIMITS
from ..running.child_process.draws import Draw, Plan
from ..running.runner import Outcome, Runner
from .draw_shrinking import shrink_draws
from .trusted import TrustError, trouble_in

SMALL_WORDS = 120  # the most numbers in a small input
PLANS = 600
PLAIN_PLANS = 24  # the first ones, which have no extreme draws
OWN_SIZES = "inputs of the sizes that the generator chose"
FULL_SIZE = 6  # inputs that are drawn with no ceiling
ENOUGH_WORDS = 500_000  # in all the inputs of one kind


class _PrintedText(TextFormat):
    def write(self, cases: Cases) -> str:
        return "".join(given.text for given in cases)


class _PrintedArguments(ArgumentFormat):
    def write(self, cases: Cases) -> str:
        return "".join(given.text for given in cases)


def printed_format(record: Record) -> Format:
    return _PrintedArguments(record) if record.function else _PrintedText(record)


class GeneratorShape(Shape):
    run_cost = 1

    def __init__(self, record: Record, name: str, runner: Runner) -> None:
        super().__init__(record, lambda given: None)
        self.generator, self.runner = name, runner

    def designed(self, seed: int) -> Iterator[Made]:
        return iter(())

    def random(self, seed: int) -> Iterator[Made]:
        words = 0
        for plan in islice(_plans(seed), PLANS):
            given = self._generated(plan)
            yield Made("inputs that we made small" if self.is_small(given) else OWN_SIZES, given)
            if (words := words + given.words) > ENOUGH_WORDS:
                return

    def large(self, seed: int) -> list[Design]:
        made: list[Given] = []

        def make(number: int) -> Given | None:
            if sum(given.words for given in made) > ENOUGH_WORDS:
                return None
            made.append(self._generated(Plan(seed - number, extremes=0.4 if number % 2 else 0)))
            return made[-1]

        return [Design(OWN_SIZES, partial(make, n)) for n in range(1, FULL_SIZE + 1)]

    def sample(self) -> Given:
        return self._generated(Plan(sizes_below=6))

    def case_from(self, words: dict[str, Any]) -> Given:
        return Given(**words)

    def size(self, given: Given) -> int:
        words: int = given.words
        return words

    def is_small(self, given: Given) -> bool:
        return self.size(given) <= SMALL_WORDS

    def reach(self, cases: Cases) -> str:
        return f"of up to {max(map(self.size, cases)):,} numbers"

    def shrink(self, given: Given, fails: Fails) -> Iterator[Given]:
        return shrink_draws(given, partial(self._replayed, given), fails)

    def _generated(self, plan: Plan) -> Given:
        outcome = self.runner.run(json.dumps(plan), LIMITS.patient, fresh=False)
        if trouble := trouble_in(outcome) or ("" if outcome.output.strip() else "printed nothing."):
            raise TrustError(f"the generator, {self.generator}, {trouble}")
        given = self._case(outcome, plan)
        for line in given.text.splitlines() if self.record.function else ():
            try:
                json.loads(line)
            except ValueError:
                raise TrustError(
                    f"the generator, {self.generator}, printed {line!r:.40}. For a function, print "
                    "each argument on a line of its own, with print(json.dumps(argument))"
                ) from None
        return given

    def _replayed(self, first: Given, values: list[int]) -> Given | None:
        """Of a long run we keep only the first draws, and the rest come from its plan again."""
        plan = (
            Plan(replay=values)
            if first.is_whole
            else first.plan._replace(replay=values, goes_on=True)
        )
        limit = LIMITS.small if self.is_small(first) else LIMITS.patient
        outcome = self.runner.run(json.dumps(plan), limit, fresh=False)
        return (
            None if trouble_in(outcome) or not outcome.output.strip() else self._case(outcome, plan)
        )

    def _case(self, outcome: Outcome, plan: Plan) -> Given:
        drawn, is_whole = json.loads(self.runner.bytes_of(".drawn") or "[[], true]")
        text = outcome.output
        if self.record.function:
            text = "".join(f"{line}\n" for line in text.splitlines() if line.strip())
        words = len(text.replace(",", " ").split())
        return Given(
            text=text, words=words, draws=[Draw(*d) for d in drawn], is_whole=is_whole, plan=plan
        )


def _plans(seed: int) -> Iterator[Plan]:
    """Small sizes come first: a failure among them is found sooner, and needs less shrinking."""
    for number in count():
        own_seed, ceiling = seed * 1_000_003 + number, 2 + number // 8
        yield [
            Plan(own_seed, sizes_below=ceiling, rest_below=ceiling),
            Plan(own_seed, sizes_below=ceiling + 2),
            Plan(own_seed, sizes_below=ceiling + 4, extremes=0.2 if number > PLAIN_PLANS else 0),
            Plan(own_seed, sizes_below=2 * ceiling + 4),
        ][number % 4]
