"""Pictures and widgets for the lessons. Each takes one line, and shows itself in a notebook."""

from .drawing.picture import Picture, side_by_side
from .pictures.charts import chart, graph
from .pictures.heatmaps import heatmap, pops_map, reach_map
from .pictures.source import show_diff, show_source
from .pictures.terrain import relief
from .widgets.frames import sliders
from .widgets.paint import paint
from .widgets.player import player, race
from .widgets.predict import predict

__all__ = [
    "Picture",
    "chart",
    "graph",
    "heatmap",
    "paint",
    "player",
    "pops_map",
    "predict",
    "race",
    "reach_map",
    "relief",
    "show_diff",
    "show_source",
    "side_by_side",
    "sliders",
]
