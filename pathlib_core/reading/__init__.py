"""Input is read as it was meant, or refused with the cause. docs/files.md has the rules."""

from .grids import parse_grid, parse_map, read_grid, read_map

__all__ = ["parse_grid", "parse_map", "read_grid", "read_map"]
