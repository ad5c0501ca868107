"""A route over shaded relief, with its height profile."""

from collections.abc import Sequence
from textwrap import fill

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LightSource, LinearSegmentedColormap, Normalize, to_rgb
from matplotlib.patheffects import withStroke

from ...grid import Cell, GridError, GridLike, Route
from ..drawing import style
from ..drawing.lettering import font_for
from ..drawing.picture import Picture
from ..drawing.style import Array, as_floats, new_figure, number, plural
from .charts import label_axes
from .heatmaps import inside

HEIGHTS = LinearSegmentedColormap.from_list("", ["#6fa287", "#d9dcae", "#ffffff"])


def relief(
    heights: Array,
    route: Route | None = None,
    grid: GridLike | None = None,
    title: str = "Heights",
    ends: Sequence[Cell] = (),
) -> Picture:
    """The land lit from the top left, with the walls of `grid` dark and `route` on top."""
    land = np.asarray(heights, dtype=float)
    walls = np.zeros(land.shape, bool) if grid is None else np.isinf(as_floats(grid))
    if land.shape != walls.shape:
        raise GridError(f"the heights have shape {land.shape}, but the grid has {walls.shape}")
    if land.ndim != 2 or min(land.shape) < 2 or not np.isfinite(land).all():
        raise GridError("a relief needs a finite height in every cell, and at least 2x2 cells")
    colours = LightSource().shade(land, HEIGHTS, blend_mode="soft", vert_exag=0.05)[..., :3]
    colours[walls] = to_rgb(style.WALL)
    alt = f"{title}. Relief from {number(land.min())} to {number(land.max())} high"
    alt += f", with {plural(int(walls.sum()), 'wall')}." if walls.any() else "."
    with style.DRAWING:
        height = 530 if route else 410
        figure = new_figure(560, height)
        above = figure.add_axes((0.12, 1 - 380 / height, 0.74, 340 / height))
        above.imshow(colours, interpolation="nearest")
        bar = figure.add_axes((0.88, 1 - 340 / height, 0.025, 260 / height))
        figure.colorbar(ScalarMappable(Normalize(land.min(), land.max()), HEIGHTS), bar)
        bar.set_title("height", fontsize=11)
        above.set_title(fill(title, 64), font=font_for(title), size=13, parse_math=False)
        above.tick_params(labelsize=11, colors=style.FAINT)
        if route:
            rows, cols = np.transpose(inside(route.path, land))
            halo = [withStroke(linewidth=4, foreground="white")]
            above.plot(cols, rows, color=style.ROUTE, linewidth=2, path_effects=halo)
            profile = land[rows, cols]
            below = figure.add_axes((0.12, 0.08, 0.74, 0.15), ylim=(land.min(), land.max() + 1))
            label_axes(below, "", "moves from the start", "height")
            below.plot(profile, color=style.ROUTE)
            alt += f" The route runs from {route.path[0]} to {route.path[-1]}"
            alt += f", and its highest point is {number(profile.max())}."
        badge = {"boxstyle": "circle,pad=0.15", "facecolor": style.INK, "edgecolor": "white"}
        for letter, (row, col) in zip(
            "SG", route.path[:1] + route.path[-1:] if route else ends, strict=False
        ):
            above.text(col, row, letter, color="white", ha="center", va="center", bbox=badge)
        return Picture.from_figure(figure, alt)
