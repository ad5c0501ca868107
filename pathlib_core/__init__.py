"""Cheapest routes through grids. docs/api.md lists everything that is public."""

from .fast import cost_to_reach, solve
from .grid import GridError, NoRouteError, Route
from .reading import parse_grid, parse_map, read_grid, read_map
from .routes import dijkstra, relearning_bfs, zero_one_bfs

__all__ = [
    "GridError",
    "NoRouteError",
    "Route",
    "cost_to_reach",
    "dijkstra",
    "parse_grid",
    "parse_map",
    "read_grid",
    "read_map",
    "relearning_bfs",
    "solve",
    "zero_one_bfs",
]
