"""All reading of input: a grid as people save or paste it, and a judge's cases.

Input is read as it was meant, or refused with the line and the cause. docs/files.md has the rules.
"""

from .grids import parse_grid, read_grid

__all__ = ["parse_grid", "read_grid"]
