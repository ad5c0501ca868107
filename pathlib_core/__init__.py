"""Cheapest routes through grids. docs/api.md lists everything that is public."""

from .fast import cost_to_reach, solve
from .grid import GridError, NoRouteError, Route
from .reading import parse_grid, read_grid
from .routes import dijkstra, relearning_bfs, zero_one_bfs

__all__ = [
    "GridError",
    "NoRouteError",
    "Route",
    "cost_to_reach",
    "dijkstra",
    "parse_grid",
    "read_grid",
    "relearning_bfs",
    "solve",
    "zero_one_bfs",
]
