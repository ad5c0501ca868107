"""Named grids, and families of grids at any size."""

import random
from collections.abc import Callable, Sequence
from itertools import pairwise

from .grid import Cell, Grid, GridError, neighbours


def digits(text: str) -> list[list[int]]:
    """A grid from rows of digits with spaces or slashes between them: `digits("01 20")`."""
    return [[int(digit) for digit in row] for row in text.replace("/", " ").split()]


# The three sample grids of Mars exploration.
MARS = (
    digits("554 391 327"),
    digits("37201 28091 12181 98920 36515"),
    digits("9051153 4121653 0761685 1178323 9407641 5832483 7484834"),
)

# The maze from a write-up of Baekjoon 2665, where 1 is a black room and costs 1.
MAZE = digits("01110000 00010110 11010000 11001111 11100000 11111110 10000010 11111110")


def cost_along(grid: Grid, path: Sequence[Cell]) -> float:
    """What a list of cells costs. It must be a route from corner to corner."""
    cells, goal = [(row, col) for row, col in path], (len(grid) - 1, len(grid[0]) - 1)
    if cells[:1] != [(0, 0)] or cells[-1] != goal:
        raise GridError(f"a route begins at (0, 0) and ends at {goal}, unlike {cells}")
    for here, there in pairwise(cells):
        if there not in neighbours(grid, *here):
            raise GridError(f"no move leads from {here} to {there}")
    return sum(grid[row][col] for row, col in cells)


def random_grid(side: int, seed: int = 0, costs: Sequence[int] = range(10)) -> list[list[int]]:
    """Each cell is drawn from `costs`. A seed gives the same grid on every Python."""
    draw = random.Random(seed).random  # the one method whose sequence Python promises to keep
    return [[costs[int(draw() * len(costs))] for _ in range(side)] for _ in range(side)]


def snake(side: int) -> list[list[int]]:
    """Free rows between rows of 9s, joined by one free gap at alternate ends."""
    return _corridors(side, lambda distance: 9 if distance else 0)


def ramp(side: int, cap: int = 9) -> list[list[int]]:
    """A snake whose barriers get cheaper towards the gap, so better news keeps coming late."""
    return _corridors(side, lambda distance: min(distance, cap))


def diagonal_ramp(side: int, cap: int = 9) -> list[list[int]]:
    """A ramp that runs across the direction of travel, which makes it worse still."""

    def cost(row: int, col: int) -> int:
        band, depth = divmod(row + col, 7)  # two free diagonals, then a barrier of five
        from_gap = min(row, side - 1 - col) if band % 2 else min(col, side - 1 - row)
        return 0 if depth < 2 else min(from_gap // 3, cap)

    return [[cost(row, col) for col in range(side)] for row in range(side)]


def _corridors(side: int, barrier: Callable[[int], int]) -> list[list[int]]:
    """`barrier` gives the cost of a cell in an odd row, from its distance to the gap."""
    grid = [[0] * side for _ in range(side)]
    for row in range(1, side, 2):
        gap = side - 1 if row % 4 == 1 else 0
        grid[row] = [barrier(abs(col - gap)) for col in range(side)]
    return grid
