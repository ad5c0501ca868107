"""A stand-in for `random` that records each draw, and can replay a list of them.

To shrink an input, we shrink the draws that made it. Every input is then one that the generator
could have printed.
"""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

STEPS = 2**53  # `random()` is one of so many fractions, so that it is a whole number too
MOST_KEPT = 5000  # draws. Of a longer run only the sizes are kept, or memory would run out
SIZES = 3  # the first draws of a generator are usually the sizes of its input
FEW = 10  # a sample of up to so many is drawn in a way that shrinks well
MOST_EXTRA = 2000  # draws past the end of a replay; more means a loop that will not end
Random = random.Random


class Draw(NamedTuple):
    value: int
    bound: int  # the value is below this


class Plan(NamedTuple):
    """How to draw. The same plan always gives the same draws."""

    seed: int = 0
    replay: Sequence[int] | None = None
    sizes_below: int = 0  # a ceiling for the first draws, or 0 for none
    rest_below: int = 0  # and for the others
    extremes: float = 0  # the share of draws that are the lowest or the highest there can be
    goes_on: bool = False  # after the replay, it draws afresh


class OverrunError(Exception):
    """A replay is asking for far more draws than it was given."""


class Draws(Random):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.plan, self.chance = plan, Random(plan.seed).random
        self.made: list[Draw] = []
        self.count = 0

    def kept(self) -> tuple[list[Draw], bool]:
        """The draws to shrink, and whether those are all of them."""
        is_whole = self.count <= MOST_KEPT
        return self.made if is_whole else self.made[: 2 * SIZES], is_whole

    def seed(self, *args: Any, **options: Any) -> None:
        """A generator that fixes its seed would always print the same input."""

    def random(self) -> float:
        return self._draw(STEPS, ceiling=0) / STEPS

    def getrandbits(self, k: int) -> int:
        return self._draw(2**k, ceiling=0)

    def sample(self, population: Any, k: int, **options: Any) -> list[Any]:
        """Each draw is the place of an item, so it keeps its meaning when another is changed."""
        if (
            options
            or not isinstance(population, Sequence)
            or not 0 <= k <= min(FEW, len(population))
        ):
            return super().sample(population, k, **options)
        places: list[int] = []
        while len(places) < k:
            place = self._randbelow(len(population))
            while place in places:
                place = (place + 1) % len(population)
            if self.count <= MOST_KEPT:
                self.made[-1] = Draw(place, len(population))
            places.append(place)
        return [population[place] for place in places]

    def choices(self, population: Any, *weights: Any, k: int = 1, **options: Any) -> list[Any]:
        if weights or options:
            return super().choices(population, *weights, k=k, **options)
        return [self.choice(population) for _ in range(k)]

    def _randbelow(self, bound: int) -> int:
        """All of `randint`, `choice`, `shuffle` and the others come down to this."""
        ceiling = self.plan.sizes_below if self.count < SIZES else self.plan.rest_below
        # It rises, or a generator that draws again until it gets a new value might never end.
        return self._draw(bound, ceiling and ceiling + (self.count // 100) ** 3)

    def _draw(self, bound: int, ceiling: int) -> int:
        replay = self.plan.replay
        if replay is not None and (self.count < len(replay) or not self.plan.goes_on):
            value = self._replayed(bound, replay)
        elif self.plan.extremes and self.chance() < self.plan.extremes:
            value = 0 if self.chance() < 0.5 else bound - 1
        else:
            value = self._below(min(bound, ceiling or bound))
        self.count += 1
        if self.count <= MOST_KEPT:
            self.made.append(Draw(value, bound))
        return value

    def _replayed(self, bound: int, replay: Sequence[int]) -> int:
        extra = self.count - len(replay)
        if extra < 0:
            return min(replay[extra], bound - 1)
        if extra > MOST_EXTRA:
            raise OverrunError
        return self._below(min(bound, 1 + extra // 3))

    def _below(self, bound: int) -> int:
        if bound > STEPS:  # one float has too few digits
            return Random(self.chance()).randrange(bound)
        return int(self.chance() * STEPS) * bound // STEPS


def stand_in(plan: Sequence[Any]) -> Draws:
    """From now on, the functions of the `random` module draw by this plan."""
    draws = Draws(Plan(*plan))
    for name in random.__all__:
        if hasattr(Random, name):
            setattr(random, name, getattr(draws, name))

    class SameDraws(Draws):
        def __new__(cls, *args: Any) -> Any:
            return draws

    vars(random).update(Random=SameDraws, SystemRandom=SameDraws)
    return draws
