"""Make a generated input simpler by simplifying the random draws that made it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice

from ...problems import Given
from ...problems.shapes.shape import Fails, halves
from ..running.child_process.draws import Draw

MOST_REPLAYS, MOST_WORDS = 3000, 1_000_000  # that the generator may make, in all
COUNTS = 6  # a count of edges or of rows is looked for among so many first draws
LONGEST_ITEM = 8  # draws that make one item, such as an edge
MOST_HALVINGS = 20  # a float has 53 bits, and its last ones tell a reader nothing


Edits = Iterator[list[int]]
Replay = Callable[[list[int]], Given | None]  # None if the generator makes no input of them


def shrink_draws(first: Given, replay: Replay, fails: Fails) -> Iterator[Given]:
    """Yield ever simpler inputs that fail, until no single edit of the draws gives another."""
    best, replayed = first, set[tuple[int, ...]]()
    words_left = MOST_WORDS

    def improved(edits: Edits) -> Given | None:
        nonlocal words_left
        for values in edits:
            if tuple(values) not in replayed and len(replayed) < MOST_REPLAYS and words_left > 0:
                replayed.add(tuple(values))
                other = replay(values)
                words_left -= (other or best).words
                if other and _complexity(other) < _complexity(best) and fails(other):
                    return other
        return None

    while True:
        before = best
        every_edit = [_fewer_items(replay), _lower_one, _drop_a_value, _swap_values]
        for edits in every_edit if first.is_whole else [_lower_one]:  # then they are the sizes
            while simpler := improved(edits(best.draws)):
                best = simpler
                yield best
        if best is before:
            return


def _complexity(given: Given) -> tuple[int, int, list[int]]:
    return given.words, len(given.draws), _values(given.draws)


def _values(draws: Sequence[Draw]) -> list[int]:
    return [draw.value for draw in draws]


def _fewer_items(replay: Replay) -> Callable[[Sequence[Draw]], Edits]:
    """Delete a run of draws, while lowering an earlier one that is their count."""

    def length_of_item(values: list[int], count_at: int) -> int:
        """How many draws fewer the generator makes, if this count is lower by one."""
        shorter = replay([*values[:count_at], values[count_at] - 1, *values[count_at + 1 :]])
        return len(values) - len(shorter.draws) if shorter else 0

    def edits(draws: Sequence[Draw]) -> Edits:
        values = _values(draws)
        for at in (at for at, value in enumerate(values[:COUNTS]) if value > 0):
            if (length := length_of_item(values, at)) > 0:
                yield from _without_items(values, at, length)
        if len(values) <= 20 * LONGEST_ITEM:  # some generators draw no count, or several
            for length in range(1, LONGEST_ITEM // 2 + 1):
                yield from (values[:at] + values[at + length :] for at in range(len(values)))

    return edits


def _without_items(values: list[int], count_at: int, length: int) -> Edits:
    """The items may end the draws, or be followed by a few others."""
    for items in halves(values[count_at]):
        fewer = [*values[:count_at], values[count_at] - items, *values[count_at + 1 :]]
        gone = items * length
        for after in range(min(length, LONGEST_ITEM) if items == 1 else 1):
            for end in range(len(values) - after, count_at + gone, -gone):
                yield fewer[: end - gone] + fewer[end:]


def _lower_one(draws: Sequence[Draw]) -> Edits:
    values = _values(draws)
    for at, value in enumerate(values):
        for less in islice(halves(value), MOST_HALVINGS):
            yield [*values[:at], value - less, *values[at + 1 :]]


def _drop_a_value(draws: Sequence[Draw]) -> Edits:
    """Close the gap among draws of one kind, as when a node goes and the others are renumbered."""
    for bound in sorted({draw.bound for draw in draws}):
        used = sorted({draw.value for draw in draws if draw.bound == bound})
        yield [used.index(d.value) if d.bound == bound else d.value for d in draws]
        for gone in used[1:] if len(used) <= LONGEST_ITEM else ():
            for kept in used[: used.index(gone)]:
                yield [kept if d == (gone, bound) else d.value for d in draws]


def _swap_values(draws: Sequence[Draw]) -> Edits:
    """Two nodes trade numbers, so that the start can become the first."""
    for bound in sorted({draw.bound for draw in draws}):
        used = sorted({draw.value for draw in draws if draw.bound == bound})
        for a, b in combinations(used, 2) if len(used) <= LONGEST_ITEM else ():
            swapped = {(a, bound): b, (b, bound): a}
            yield [swapped.get(draw, draw.value) for draw in draws]
