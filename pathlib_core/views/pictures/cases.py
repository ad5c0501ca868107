"""A judge's grid in its problem's own terms: costs, heights, walls or arrows."""

from html import escape
from itertools import pairwise
from math import inf

import numpy as np

from ...grid import Route
from ...problems import Numbers, Problem, Rules, find_problem
from ...problems.rules import CELL_COSTS, WithK, k_of
from ...routes import walk_back
from ...states import State
from ..drawing.grid_image import GridImage
from ..drawing.picture import Picture, in_a_row
from ..drawing.style import COST, FLOOR, HEIGHT, OPEN, as_floats, number, plural
from .heatmaps import describe, value_image

ARROWS = " →←↓↑"


def problem_map(name: str, grid: Numbers, k: int = 1, title: str | None = None) -> Picture:
    """A grid of a judge's problem, with its answer. Given a `title`, the answer is left out."""
    problem = find_problem(name)
    if title is None:
        return case_picture(problem, WithK(grid, k) if problem.takes_k else grid)
    image = case_image(problem.known_rules or CELL_COSTS, problem.costs(grid), [], title)
    return Picture.from_pixels(image.pixels(), describe(image))


def case_picture(problem: Problem, numbers: Numbers, own_digits: bool = True) -> Picture:
    """With a cheapest route. Colours follow the costs, and the digits are the judge's own."""
    grid, rules, total = problem.costs(numbers), problem.known_rules, problem.cheapest(numbers)
    states = rules.path(grid) if rules and len(grid) * len(grid[0]) <= 16_000 else []
    title = f"The right answer is {number(total)}" if total < inf else "There is no route"
    if problem.takes_k:
        title += f", with k = {k_of(numbers)}"
    image = case_image(rules or CELL_COSTS, grid, states, title)
    if (
        own_digits
        and image.labels is None
        and np.shape(numbers) == np.shape(grid)
        and numbers != grid
    ):
        image.labels = np.array(numbers).astype(str)
    if not rules:
        image.key = ""
    return Picture.from_pixels(image.pixels(), describe(image))


def case_image(rules: Rules, grid: Numbers, states: list[State], title: str) -> GridImage:
    """Broken walls, turns, changed arrows or the worst step are outlined."""
    values, cells = as_floats(grid), [state[:2] for state in states]
    scale = {"cost": COST, "height": HEIGHT}.get(rules.cells, OPEN)
    image = value_image(title, values, scale, values, Route(0, cells) if cells else None)
    image.ends = (0, 0), (len(grid) - 1, len(grid[0]) - 1)
    paid = [(a, b, rules.cost(grid, a, b[:2])) for a, b in pairwise(states)]
    least, most = min((c for *_, c in paid), default=0), max((c for *_, c in paid), default=0)
    outlined, meaning = [], ""
    if rules.cells == "arrow":
        image.scale, image.key = FLOOR, ""
        image.labels = np.array([[f"{n}{ARROWS[n]}" for n in row] for row in grid])
        outlined, meaning = [a[:2] for a, _, cost in paid if cost], "changed arrow"
    elif rules.cells == "wall":
        image.key = ""
        outlined, meaning = [(r, c) for r, c in cells if grid[r][c]], "broken wall"
        if most > least:
            outlined, meaning = [a[:2] for a, _, cost in paid if cost > least], "turn"
    elif rules.combine is max and paid:
        a, b, _ = max(paid, key=lambda move: move[2])
        image.marked = [a[:2], b[:2]] if most >= rules.start(grid) else [(0, 0)]
        image.title += "\nOutlined: the worst step"
    if outlined:
        image.marked = outlined
        image.title += f"\nOutlined: {plural(len(outlined), meaning)}"
    return image


def two_arrivals(problem: Problem | str, numbers: Numbers) -> Picture | None:
    """Two ways into one cell, of which only the dearer leads to the right answer."""
    problem = find_problem(problem) if isinstance(problem, str) else problem
    grid, rules = problem.costs(numbers), problem.known_rules
    if not rules or not rules.memory or len(grid) * len(grid[0]) > 400:
        return None
    right, (best, came_from) = rules.route(grid), rules.tables(grid)
    pairs = [
        (other, kept, rules.route(grid, {other: best[other]}).cost)
        for kept in rules.path(grid)
        for other in best
        if other[:2] == kept[:2] and other != kept and best[other] <= best[kept]
    ]
    if not (pairs := [pair for pair in pairs if pair[2] > right.cost]):
        return None
    other, kept, finish = min(pairs, key=lambda pair: best[pair[0]] == best[pair[1]])
    images, words = [], []
    for state, total in (other, finish), (kept, right.cost):
        arrives = f"for {number(best[state])}, {rules.words(*state[2:])}"
        then = (
            f"the whole route costs {number(total)} or more"
            if total < inf
            else "the goal cannot be reached"
        )
        words.append(f"{arrives}, and then {then}")
        images.append(case_image(rules, grid, walk_back(came_from, state), ""))
        images[-1].title, images[-1].wrong, images[-1].room = (
            f"It arrives {arrives}.\nThen {then}.",
            [kept[:2]],
            260,
        )
    second = "more expensive" if best[kept] > best[other] else "second"
    text = (
        f"One route reaches {kept[:2]} {words[0]}. Another reaches it {words[1]}. So the {second} "
        "arrival has to be kept too, and one total for each cell cannot do that."
    )
    return Picture.from_pixels(
        in_a_row([image.pixels() for image in images]), text, f"<p>{escape(text)}</p>"
    )
