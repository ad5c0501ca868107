"""One record for each judge: its format, its limits, and how its rules become ours."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from .fast import solve
from .grid import Route

Numbers = list[list[int]]  # a grid as the judge writes it, before `Problem.costs`


def _unchanged(numbers: Numbers) -> Numbers:
    return numbers


@dataclass(frozen=True, kw_only=True)
class Problem:
    title: str
    sides: range  # legal heights and widths
    values: range = range(10)  # legal numbers in a cell
    ends: int | None = None  # the number in both end cells, where the judge fixes it
    header: Literal["side", "width height", "none"] = "side"  # the line above each grid
    separator: str = ""  # between the numbers of a row
    cases: Literal["one", "counted", "until 0"] = "one"
    most_cases: int = 1  # in one input
    answer: str = "{cost}"  # a line of output; {case} counts from 1
    costs: Callable[[Numbers], Numbers] = _unchanged  # the judge's numbers as our costs
    puzzle: bool = False  # the real input always has the largest side, and a program may rely on it

    @property
    def rectangles(self) -> bool:
        """Whether the judge sends grids that are not square."""
        return self.header == "width height"

    def input_for(self, grids: list[Numbers]) -> str:
        """The text that the judge would send."""
        lines = [str(len(grids))] if self.cases == "counted" else []
        for grid in grids:
            if self.header == "side":
                lines.append(str(len(grid)))
            elif self.header == "width height":
                lines.append(f"{len(grid[0])} {len(grid)}")
            lines += [self.separator.join(map(str, row)) for row in grid]
        if self.cases == "until 0":
            lines.append("0")
        return "\n".join(lines) + "\n"

    def output_for(self, grids: list[Numbers], solver: Callable[[Numbers], Route] = solve) -> str:
        """The text that the judge would expect."""
        return "".join(
            self.answer.format(case=case, cost=solver(self.costs(grid)).cost) + "\n"
            for case, grid in enumerate(grids, 1)
        )


def _black_is_zero(rooms: Numbers) -> Numbers:
    return [[1 - room for room in row] for row in rooms]


def _free_start(numbers: Numbers) -> Numbers:
    return [[0, *numbers[0][1:]], *numbers[1:]]


def _tiled(tile: Numbers) -> Numbers:
    """Five tiles each way. A step right or down adds 1, and 9 wraps to 1."""
    rows = [
        [(risk + down + right - 1) % 9 + 1 for right in range(5) for risk in row]
        for down in range(5)
        for row in tile
    ]
    return _free_start(rows)


PROBLEMS = {
    "mars": Problem(
        title="Mars exploration",
        sides=range(2, 126),
        separator=" ",
        cases="counted",
        most_cases=10,
    ),
    "boj4485": Problem(
        title="Baekjoon 4485, the cave",
        sides=range(2, 126),
        separator=" ",
        cases="until 0",
        most_cases=30,  # our choice: the judge states no limit
        answer="Problem {case}: {cost}",
    ),
    "swea1249": Problem(
        title="SWEA 1249, the supply route",
        sides=range(2, 101),
        ends=0,
        cases="counted",
        most_cases=30,  # our choice: the judge states no limit
        answer="#{case} {cost}",
    ),
    "boj2665": Problem(
        title="Baekjoon 2665, the maze",
        sides=range(1, 51),
        values=range(2),
        ends=1,
        costs=_black_is_zero,
    ),
    "boj1261": Problem(
        title="Baekjoon 1261, breaking walls",
        sides=range(1, 101),
        values=range(2),
        ends=0,
        header="width height",
    ),
    "euler83": Problem(
        title="Project Euler 83",
        sides=range(2, 81),
        puzzle=True,
        values=range(1, 10_000),
        header="none",
        separator=",",
    ),
    "aoc2021-15": Problem(
        title="Advent of Code 2021, day 15",
        sides=range(2, 101),
        puzzle=True,
        values=range(1, 10),
        header="none",
        costs=_free_start,
    ),
    "aoc2021-15b": Problem(
        title="Advent of Code 2021, day 15, part two",
        sides=range(2, 101),
        puzzle=True,
        values=range(1, 10),
        header="none",
        costs=_tiled,
    ),
}
