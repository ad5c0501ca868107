"""Small solvers that make the mistakes that learners make.

Each serves twice: an input on which it is wrong is worth sending, and a program that always
agrees with it has a likely cause.
"""

import json
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from heapq import heappop, heappush
from itertools import chain, permutations, product
from math import inf
from operator import add, le, lt
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..examples import digits
from ..grid import DOWN, EIGHT, FOUR, RIGHT
from .rules import CELL_COSTS, Numbers, Rules, WithK

if TYPE_CHECKING:
    from .record import Problem

RULES, RELEARNING, DIJKSTRA = "00_start_here", "01_relearning_bfs", "02_dijkstra"
ZERO_ONE, DEBUGGING = "03_zero_one_bfs", "05_debug_your_solution"
MOVES, STATES = "07_other_moves", "08_states"


@dataclass(frozen=True)
class Mistake:
    text: str  # finishes "It gives the same answers as a program that ..."
    solver: Callable[[Numbers], float]  # takes the judge's numbers; `inf` is no route
    lesson: str = ""  # a notebook's name, without .ipynb
    forgets: bool = False  # it keeps too little of a state


def never(offer: float, best: float) -> bool:
    return False


def flawed_search(
    rules: Rules,
    grid: Numbers,
    queue: str = "heap",  # or "fifo", or a deque with "free first" or "free last"
    replaces: Callable[[float, float], bool] = lt,  # whether an offer beats the total held
    forgets: bool = False,  # whether all the states of a cell share one total
    stops: bool = True,  # at the goal's first pop
) -> float:
    key, goal = slice(2 if forgets else None), (len(grid) - 1, len(grid[0]) - 1)
    first = [(total, state) for state, total in rules.starts(grid).items()]
    best, pushed = {state[key]: total for total, state in first}, set(first)
    waiting: Any = first if queue == "heap" else deque(first)
    while waiting:
        total, state = heappop(waiting) if queue == "heap" else waiting.popleft()
        if state[:2] == goal and stops:
            break
        for there, cost in rules.moves(grid, state):
            offer, held = (
                rules.combine(total if forgets else best[state], cost),
                best.get(there[key]),
            )
            if (held is None or replaces(offer, held)) and (offer, there) not in pushed:
                best[there[key]] = offer if held is None else min(offer, held)
                pushed.add((offer, there))
                if queue == "heap":
                    heappush(waiting, (offer, there))
                elif queue == ("free last" if cost else "free first"):
                    waiting.appendleft((offer, there))
                else:
                    waiting.append((offer, there))
    return min((total for state, total in best.items() if state[:2] == goal), default=inf)


def changed(text: str, rules: Rules, lesson: str = "", **changes: Any) -> Mistake:
    """A right search, by the wrong rules."""
    lesson = lesson or (STATES if rules.memory else MOVES)
    return Mistake(text, partial(flawed_search, replace(rules, **changes)), lesson)


def stored(name: str) -> list[Numbers]:
    """Grids that random search finds too seldom. benchmarks/hard_grids.py found them."""
    grids = json.loads(Path(__file__).with_name("examples.json").read_text()).get(name, [])
    return [WithK(digits(rows), k) for rows, k in grids]


def usual_mistakes(problem: "Problem") -> Iterator[Mistake]:
    """Those that follow from a problem's rules. One mistake may come in several variants."""
    if not (rules := problem.known_rules):
        return
    costs = _wrong_costs(problem) if rules is CELL_COSTS else ()
    for mistake in chain(_wrong_rules(rules), costs, _wrong_searches(rules)):
        yield replace(mistake, solver=partial(_on_costs, problem, mistake.solver))
    if rules is CELL_COSTS:
        yield Mistake(
            "pays for the start once too often.", lambda g: problem.cheapest(g) + g[0][0], RULES
        )
    if not problem.separator and not problem.function:
        text = "reads each row as one number. The rows have no spaces, so split() does not help."
        yield Mistake(text, lambda g: sum(int("".join(map(str, row))) for row in g), RELEARNING)


def _on_costs(problem: "Problem", solver: Callable[[Numbers], float], numbers: Numbers) -> float:
    return solver(problem.costs(numbers))


def _wrong_rules(rules: Rules) -> Iterator[Mistake]:
    lesson = RULES if rules is CELL_COSTS else MOVES
    yield changed("does not pay for the start.", rules, lesson, start=lambda grid: 0)
    text = (
        "never moves up or left. A relearning BFS gives the same answers if it stops at the goal, "
        "or if it lowers a total without pushing the cell again."
    )
    if len(rules.directions) == 4:
        text = text if rules is CELL_COSTS else "never moves up or left."
        yield changed(text, rules, DIJKSTRA, directions=(DOWN, RIGHT))
    else:
        yield changed("never moves diagonally.", rules, lesson, directions=FOUR)
    names = "up", "down", "left", "right", "up and left", "up and right", "down and left"
    for name, move in zip(names, EIGHT, strict=False):
        if move in rules.directions and move not in (DOWN, RIGHT):
            others = [other for other in rules.directions if other != move]
            yield changed(f"never moves {name}.", rules, lesson, directions=others)
    if rules.combine is max:
        yield changed("adds the costs, where only the largest counts.", rules, combine=add)


def _wrong_costs(problem: "Problem") -> Iterator[Mistake]:
    wrong, right = partial(changed, rules=CELL_COSTS), partial(flawed_search, CELL_COSTS)
    yield wrong("also moves diagonally.", lesson=RULES, directions=EIGHT)
    yield Mistake("does not pay for the goal.", lambda g: right(g) - g[-1][-1], RULES)
    text = "takes a cell of cost 0 for a wall."
    yield wrong(text, lesson=RULES, cost=lambda *move: CELL_COSTS.cost(*move) or inf)
    for first in (0, 1) if len(problem.values) == 2 else ():
        binary = partial(wrong, lesson=ZERO_ONE, start=lambda grid, first=first: first)
        yield binary("has 0 and 1 swapped.", cost=lambda *move: 1 - CELL_COSTS.cost(*move))
        yield binary("pays 1 for every cell, whatever its digit.", cost=lambda *move: 1)


def _wrong_searches(rules: Rules) -> Iterator[Mistake]:
    def in_any_order(text: str, lesson: str, *how: Any) -> Iterator[Mistake]:
        for order in permutations(FOUR) if len(rules.directions) == 4 else [rules.directions]:
            ordered = replace(rules, directions=order)
            yield Mistake(text, lambda grid, r=ordered: flawed_search(r, grid, *how), lesson)  # type: ignore[misc]

    if rules.memory:
        text = "keeps one total for each cell, however the route arrived there."
        for queue, replaces in product(("fifo", "heap"), (lt, le, never)):
            variants = in_any_order(text, STATES, queue, replaces, True, False)
            yield from (replace(mistake, forgets=True) for mistake in variants)
        return
    text = (
        "is a BFS which keeps the first offer for each cell, even when a cheaper one comes later."
    )
    yield from in_any_order(text, RELEARNING, "fifo", never)
    if rules is CELL_COSTS:
        text = "is a 0-1 BFS with the ends of its deque swapped. A free cell belongs at the front."
        yield from in_any_order(text, ZERO_ONE, "free last")
        text = "is a 0-1 BFS. Its deque stays in order only when every cost is 0 or 1."
        yield from in_any_order(text, ZERO_ONE, "free first", never)
    else:
        text = "keeps the first offer for each cell. Here a later offer can be better."
        for queue in "heap", "free first":
            yield from in_any_order(text, MOVES, queue, never)
        text = "pops the oldest cell, and yet stops at the goal."
        yield from in_any_order(text, RELEARNING, "fifo")
