"""What the user says about a file, and how a legend or a wall turns its cells into costs."""

import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from numbers import Real
from typing import Any

import numpy as np

from ..grid import GridError
from .arrays import Array, as_array, with_walls
from .cells import SEPARATORS, cost_of

Legend = dict[Any, float]  # the cost of each mark, which is a string, and of each number
_ENTRY = re.compile(r"(.[^,=]*)=([^,=]+)(?:,|$)")  # a mark may be a comma or an equals sign


@dataclass
class Options:
    legend: str | Mapping[Any, float] | None = None
    wall: float | None = None
    threshold: float | None = None
    header: bool | None = None
    index: bool | None = None
    separator: str | None = None
    decimal: str | None = None

    def __post_init__(self) -> None:
        for name, choices in ("separator", list(SEPARATORS)), ("decimal", [".", ","]):
            if (value := getattr(self, name)) not in (None, *choices):
                raise GridError(f"{name} must be one of {choices}, not {value!r}")
        if not all(isinstance(number, Real | None) for number in (self.wall, self.threshold)):
            raise GridError("wall and threshold take a number; a mark belongs in a legend")
        self.named = _as_legend(self.legend or {})
        self.marks = {key for key in self.named if isinstance(key, str)}
        self.signed = bool(self.named) or self.wall is not None  # a cell need not be a cost

    def costs(self, grid: Array, no_data: float | None = None) -> Array:
        """The costs that a grid of numbers stands for."""
        for wall in (number for number in (self.wall, no_data) if number is not None):
            found = grid == wall if wall == wall else grid != grid
            is_extreme = 1e38 < abs(wall) < inf and grid.dtype == float  # programs round it apart
            grid = with_walls(grid, np.isclose(grid, wall) if is_extreme else found)
        if self.named:
            cells = np.ma.filled(grid.astype(object), inf) if np.ma.is_masked(grid) else grid
            return self.look_up(cells, {inf: inf})
        if not (legal := np.ma.filled(grid >= 0, True)).all():
            cell = divmod(int(legal.argmin()), legal.shape[1])
            advice = f"if that marks a wall, pass --wall={grid[cell]!s} (wall= in Python)"
            raise GridError(f"cell {cell} is {'negative' if grid[cell] < 0 else 'NaN'}; {advice}")
        return grid

    def look_up(self, cells: Array, usual: Legend, advice: str = "") -> Array:
        """The cost of each cell by the legend, or else its `usual` one."""
        kinds, costs = np.unique(cells), usual | self.named | {self.wall: inf}
        keys = list(map(key_of, kinds.tolist()))
        if unknown := [key for key in keys if key not in costs]:
            listed = ", ".join(f"{key!r:.20}" for key in unknown[:12]) + "..." * (len(unknown) > 12)
            entries = self.named | dict.fromkeys(unknown[:12], "COST")
            legend = ",".join(f"{key!s:.20}={cost}" for key, cost in entries.items())
            # cmd knows only double quotes, but other shells read these marks even inside them.
            legend = shlex.quote(legend) if set(legend) & set('"$`!\\') else f'"{legend}"'
            raise GridError(
                f"no cost is known for {listed}; pass --legend={legend} (legend= in Python), "
                f"with a number or inf for each COST{advice}"
            )
        table: Array = as_array([[costs[key] for key in keys]], 1, len(keys))[0]
        return table[np.searchsorted(kinds, cells)]


def key_of(cell: Any) -> Any:
    """What a legend calls a cell: 7, "7" and "7.0" are all one."""
    with suppress(ValueError):
        cell = cost_of(cell, signed=True) if isinstance(cell, str) else cell
    return "nan" if cell != cell else cell


def _as_legend(source: Any) -> Legend:
    if isinstance(source, str) and not _ENTRY.sub("", source):
        source = {mark.strip() or " ": cost.strip() for mark, cost in _ENTRY.findall(source)}
    if not isinstance(source, Mapping):
        raise GridError(f"a legend is written like '.=1,~=3,#=inf', not {source!r:.40}")
    try:
        return {key_of(mark): cost_of(str(cost)) for mark, cost in source.items()}
    except ValueError as cause:
        raise GridError(f"an entry of the legend {cause}") from None
