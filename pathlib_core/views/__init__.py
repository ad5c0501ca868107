"""Pictures and widgets for the lessons. Each takes one line, and shows itself in a notebook."""

from .charts import chart, graph
from .film import sliders
from .heatmaps import heatmap, pops_map, reach_map
from .paint import paint
from .picture import Picture, side_by_side
from .player import player, race
from .predict import predict
from .source import show_diff, show_source
from .terrain import relief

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
