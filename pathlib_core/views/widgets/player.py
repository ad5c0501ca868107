"""Step through one trace, or through several side by side."""

from collections.abc import Sequence
from dataclasses import replace

from ...grid import Cell, GridError, GridLike, as_grid
from ...routes import Search, require_zero_one
from ...solvers import dijkstra_steps, relearning_bfs_steps, zero_one_bfs_steps
from ...trace import Trace, record
from ..drawing.picture import Picture, in_a_row, side_by_side
from ..drawing.style import number, plural
from ..pictures.heatmaps import pops_map
from ..pictures.replay import Replay
from ..pictures.source import body, paused_at
from . import narration
from .frames import stepper
from .narration import name, paragraph
from .view import View


def player(trace: Trace, step: int | None = None, source: bool = False) -> View | Picture:
    """Play a trace from `step`. With `source`, mark the line where the search is paused."""
    if not isinstance(trace, Trace):
        raise TypeError("player needs a trace: player(record(dijkstra_steps, grid))")
    if not trace.steps:
        return _with_words(pops_map(trace), narration.too_long(trace))
    replay, last = Replay(trace), len(trace.steps) - 1
    try:
        lines = body(trace.code) if source else {}
    except OSError:
        raise ValueError(
            f"the source of {trace.name} is not available; pass source=False"
        ) from None
    warning = paragraph(narration.outcome(trace), "Unfinished.") if trace.failure else ""

    def draw(at: int) -> Picture:
        title = f"{name(trace)} after {plural(int(replay.pops(at).sum()), 'pop')}"
        image = replay.image(at, title + "\nLarge: best total. Small: cost.")
        if not image.shows_costs:
            image.title = title + "\nDarker blue: higher total."
        lead, sentence = f"Step {at:,} of {last:,}.", narration.sentence(replay, at)
        words = paragraph(sentence, lead) + narration.queue(replay, at)
        beside = paused_at(lines, trace.steps[at].line) if lines else ""
        alt = f"{title}, on a {len(trace.grid)}x{len(trace.grid[0])} grid. {lead} {sentence}"
        return Picture.from_pixels(
            image.pixels(), alt, (warning if at < last else "") + words, beside
        )

    if step is None:
        return stepper(draw, last + 1, "step", at=0, still=2 * last // 3)
    at = step + last + 1 if -last - 1 <= step < 0 else step
    return stepper(draw, last + 1, "step", at=at, still=at)


def race(
    grid: GridLike,
    searches: Sequence[Search] = (relearning_bfs_steps, dijkstra_steps, zero_one_bfs_steps),
    start: Cell = (0, 0),
    goal: Cell | None = None,
    pops: int | None = None,
) -> View | Picture:
    """Searches side by side on one grid, on one slider that counts pops and begins at `pops`."""
    runners, note = _entrants(grid, list(searches))
    traces = [record(search, grid, start, goal) for search in runners]
    if unkept := [narration.too_long(trace) for trace in traces if not trace.steps]:
        maps = [pops_map(trace, f"{name(trace)}: {plural(trace.pops, 'pop')}") for trace in traces]
        return _with_words(side_by_side(*maps), " ".join([*unkept, note]))
    replays, longest = [Replay(trace) for trace in traces], max(trace.pops for trace in traces)
    top = max(replay.top for replay in replays)
    notes = [note] + [f"{name(t)}: {narration.outcome(t)}" for t in traces if t.failure]
    words = "".join(paragraph(text) for text in notes if text)

    def draw(count: int) -> Picture:
        images = [replay.image(*_after_pops(replay, count)) for replay in replays]
        images = [replace(image, room=250 if len(images) > 2 else 300, top=top) for image in images]
        alt = " ".join(image.title.replace("\n", ": ") + "." for image in images)
        return Picture.from_pixels(in_a_row([image.pixels() for image in images]), alt, words)

    still = min(trace.pops for trace in traces) if pops is None else pops
    return stepper(draw, longest + 1, "pops", at=pops or 0, still=still)


def _entrants(grid: GridLike, searches: list[Search]) -> tuple[list[Search], str]:
    """The searches that may run on this grid, and why one may not."""
    if not searches:
        raise ValueError("a race needs at least one search")
    costs = as_grid(grid)
    try:
        if zero_one_bfs_steps in searches:
            require_zero_one(costs)
    except GridError as error:
        if not (others := [search for search in searches if search is not zero_one_bfs_steps]):
            raise
        return others, f"{error}. Its deque would not stay sorted, so it cannot enter this race."
    return searches, ""


def _after_pops(replay: Replay, count: int) -> tuple[int, str]:
    """The step to show, and a title for it."""
    trace, at = replay.trace, replay.after_pops(count)
    if count < trace.pops:
        status = f"{plural(count, 'pop')}, {int(replay.waiting(at).sum()):,} waiting"
    else:
        answer = f"cost {number(trace.route.cost)}" if trace.route else "no route"
        status = (
            f"{'stopped' if trace.failure else 'done'} in {plural(trace.pops, 'pop')}, {answer}"
        )
    return at, f"{name(trace)}\n{status}"


def _with_words(picture: Picture, text: str) -> Picture:
    return replace(picture, above=paragraph(text), alt=f"{text} {picture.alt}")
