"""A board that can be pointed at, with the mouse or the keyboard."""

from collections.abc import Callable
from typing import Any

import traitlets
from anywidget import AnyWidget

from .board import Board
from .live import asset, frame, frame_or_error
from .picture import Picture

Event = dict[str, Any]  # {"action": name}, or {"tool": name, "cell": [row, col], "stroke": id}


class Pad(AnyWidget):
    """Passes each event to `handle`, then shows `draw()`."""

    _esm = asset("screen.js", "pad.js")
    _css = asset("screen.css")
    shown = traitlets.Dict().tag(sync=True)
    setup = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        board: Board,
        first: Picture,
        handle: Callable[[Event], None],
        draw: Callable[[], Picture],
        **setup: Any,
    ) -> None:
        setup |= {"shape": board.values.shape, "box": board.sheet().box}
        super().__init__(shown=frame(first), setup=setup)
        self._handle, self._draw = handle, draw
        self.on_msg(self._answer)

    def _answer(self, _: Any, request: dict[str, Any], buffers: Any) -> None:
        def respond() -> Picture:
            for event in request["events"]:
                self._handle(event)
            return self._draw()

        self.shown = {"answers": request["id"], **frame_or_error(respond)}
