"""The player's picture made the usual way, with `interact` and pyplot: the baseline."""

import matplotlib.pyplot as plt
import numpy as np
from ipywidgets import IntSlider, interact
from matplotlib.patches import Patch, Rectangle

from pathlib_core.views.drawing import style
from pathlib_core.views.pictures.replay import Replay
from pathlib_core.views.widgets import narration


def show(trace):
    replay = Replay(trace)

    def draw(step):
        board = replay.image(step, "")
        _, axes = plt.subplots(figsize=(5.4, 6.3), dpi=108)  # as many pixels as the player's
        axes.imshow(board._colours())
        axes.set_title(narration.sentence(replay, step), fontsize=8)
        if board.shows_costs:
            for (row, col), best in np.ndenumerate(board.values):
                axes.text(col + 0.3, row + 0.4, trace.grid[row][col], fontsize=7)
                if best < np.inf:
                    axes.text(col, row, int(best), ha="center", va="center")
        for cell, colour in (board.current, style.CURRENT), (board.improved, style.IMPROVED):
            if cell:
                axes.add_patch(
                    Rectangle((cell[1] - 0.5, cell[0] - 0.5), 1, 1, fc="none", ec=colour)
                )
        key = ["just popped", "just improved", "waiting", "finished", "not reached"]
        axes.legend(
            handles=[Patch(label=name) for name in key],
            loc="upper center",
            bbox_to_anchor=(0.5, -0.05),
            ncols=2,
        )
        plt.show()

    interact(draw, step=IntSlider(0, 0, len(trace.steps) - 1, layout={"width": "520px"}))
