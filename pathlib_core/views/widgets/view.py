"""What every widget shares: a still for readers with no kernel, errors shown, and clean-up."""

import traceback
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

from ..drawing.picture import Picture

MOST_OPEN = 24  # views in one kernel; the oldest is closed to make room
Frame = dict[str, Any]  # a picture as the browser gets it


class View:
    """An interactive view. Running its cell again closes it and frees what it held."""

    def __init__(self, widget: Widget, still: Picture, links: tuple[Widget, ...] = ()) -> None:
        self.widget, self.still = widget, still
        self._parts = [*links, *_family(widget)]
        self._cell, self._run = _running_cell()
        for view in list(_open):
            if self._cell and view._cell == self._cell and view._run != self._run:
                view.close()
        _open.append(self)
        if len(_open) > MOST_OPEN:
            _open[0].close()

    def close(self) -> None:
        if self in _open:
            _open.remove(self)
        while self._parts:
            self._parts.pop(0).close()

    def __repr__(self) -> str:
        return self.still.alt

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        bundle = self.still._repr_mimebundle_()
        if self._parts:
            view = {"version_major": 2, "version_minor": 0, "model_id": self.widget.model_id}
            bundle["application/vnd.jupyter.widget-view+json"] = view
        return bundle


_open: list[View] = []


def frame(picture: Picture) -> Frame:
    return dict(vars(picture))


def frame_or_error(draw: Callable[[], Picture]) -> Frame:
    """Jupyter sends a callback's exception to a log that nobody reads, so we show it."""
    try:
        return frame(draw())
    except Exception as error:
        return {"error": "".join(traceback.format_exception(error, limit=-3))}


def asset(*names: str) -> str:
    folder = files(__package__) / "browser"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def _family(widget: Widget) -> list[Widget]:
    """Closing a widget leaves its layout, style and children open."""
    members = [getattr(widget, "layout", None), getattr(widget, "style", None)]
    members += getattr(widget, "children", ())
    return [widget, *(part for member in members if member for part in _family(member))]


def _running_cell() -> tuple[str | None, str | None]:
    """The identities of the cell and of this run of it, where the front end tells us."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    return request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")
