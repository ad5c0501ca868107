"""`solve`: the fastest exact method that we have for a grid."""

from .grid import Cell, GridLike, Route
from .routes import dijkstra


def solve(grid: GridLike, start: Cell = (0, 0), goal: Cell | None = None) -> Route:
    """A cheapest route. No goal means the bottom right cell."""
    return dijkstra(grid, start, goal)
