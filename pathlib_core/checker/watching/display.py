"""The player for a watched program: its table beside the true one, its queue and its source."""

import re
from collections.abc import Callable
from dataclasses import replace
from html import escape
from math import inf

import numpy as np

from ...views import Picture
from ...views.drawing.background import PROGRAM
from ...views.drawing.picture import in_a_row
from ...views.drawing.style import REACH, highest
from ...views.pictures.replay import Replay
from ...views.pictures.source import marked
from ...views.widgets.frames import stepper
from ...views.widgets.narration import CHIP, paragraph
from ...views.widgets.view import View, show
from . import Watched
from .steps import Moment

ORDER_WORDS = {"heap": ", lowest first", "queue": ", front first", "stack": ", top first"}


def show_watched(watched: Watched) -> None:
    show({"text/plain": repr(watched), "text/html": _heading(watched)})
    show_player(watched)


def show_player(watched: Watched, otherwise: int = 0) -> None:
    view = player(watched, otherwise)
    view._ipython_display_() if isinstance(view, View) else show(view._repr_mimebundle_())


def page_html(watched: Watched) -> str:
    given = f"<b>Input</b><pre>{escape(watched.trial.input[:5000])}</pre>"
    return _heading(watched) + player(watched).html + given


def _heading(watched: Watched) -> str:
    trial, words = watched.trial, paragraph(f"{watched.preface} {watched!r}".strip())
    if watched.mistake:
        words = paragraph(repr(watched), "Where it goes wrong.")
    if trial.verdict == "wrong" and trial.answers:
        got, right = trial.answers[trial.case]
        words = paragraph(f"It answers {got:.15g}, but the right answer is {right:.15g}.") + words
    return f'<div class="tex2jax_ignore mathjax_ignore">{words}</div>'


def still(watched: Watched) -> Picture:
    return _frames(watched)(_opening(watched))


def player(watched: Watched, otherwise: int = 0) -> View | Picture:
    """It stands at the mistake, or `otherwise` if there is none."""
    if not watched.playable:
        return still(watched)
    at, blamed = (
        _opening(watched) or otherwise,
        watched.mistake and watched.mistake.step is not None,
    )
    marks = {"Go to the mistake": at} if blamed else {}
    return stepper(_frames(watched), len(watched.trace.steps), "step", at, at, marks)


def _opening(watched: Watched) -> int:
    last = len(watched.trace.steps) - 1
    if watched.mistake or not watched.playable:
        return (watched.playable and watched.mistake and watched.mistake.step) or last
    return 0


def _frames(watched: Watched) -> Callable[[int], Picture]:
    trace, mistake, replay = watched.trace, watched.mistake, Replay(watched.trace)
    last, true = len(trace.steps) - 1, np.full(replay.costs.shape, inf)
    for cell, total in watched.true.items():
        true[cell] = total
    wrong = [mistake.cell] if mistake and mistake.cell else mistake.returning if mistake else []
    totals, numbers = watched.found.totals, np.array(watched.trial.grids[watched.trial.case])
    own_digits = numbers.shape == true.shape and watched.program.kind != "function"
    title = f"Your totals, in {totals.label}" if totals else "Your program"
    compares = mistake and watched.true
    has_states = getattr(watched.trial.problem.rules, "memory", ())
    lines = [step.line for step in trace.steps if step.line]
    notes = f'<div style="font-size:12px;opacity:0.75">{escape(" ".join(watched.notes))}</div>'
    notes = re.sub("`(.*?)`", r"<code>\1</code>", notes)

    def draw(at: int) -> Picture:
        step, moment = trace.steps[at], watched.moments[min(at, len(watched.moments) - 1)]
        own = replay.image(at, title)
        own.room, own.corners = 230 if compares else 300, numbers if own_digits else None
        own.top, own.key = max(highest(true), 1) if compares else own.top, PROGRAM
        own.current = moment.popped
        own.waiting = np.zeros(true.shape, bool)
        for cell in moment.waiting:
            own.waiting[cell] = True
        if mistake and at >= (mistake.step or 0):
            own.wrong, own.pale = wrong, mistake.inherit
            if mistake.cell:
                own.title += "\nOrange: the cell at fault." + " Pale: inherited." * any(
                    own.values[c] < inf for c in own.pale
                )
        images = [own]
        if compares:
            other = replace(own, values=true, key=(REACH, own.top), path=watched.route, pale=())
            other.title = "The totals of a cheapest route" if has_states else "The true totals"
            other.waiting = other.current = other.improved = None
            images.append(other)
        lead = f"Step {at:,} of {last:,}." if watched.playable else ""
        sentence = moment.sentence if at < last else _ending(watched)
        words = paragraph(sentence, lead)
        if code := trace.source.get(step.line, "").strip():
            words += f"<div>Line {step.line}: <code>{escape(code[:120])}</code></div>"
        words += _queue(watched, moment)
        beside = notes
        if watched.playable:
            beside = (
                marked(trace.source, step.line, lines) + _state(watched, moment, at == last) + notes
            )
            beside = f'<div class="pc-wide">{beside}</div>'
        alt = f"{title}, on a {len(true)}x{len(true[0])} grid. {lead} {sentence}"
        return Picture.from_pixels(
            in_a_row([image.pixels() for image in images]), alt, words, beside
        )

    return draw


def _ending(watched: Watched) -> str:
    outcome = watched.trial.outcome
    if outcome.error or outcome.stopped:
        return outcome.error.splitlines()[-1] if outcome.error else "It was stopped here."
    return "The program has ended."


def _queue(watched: Watched, moment: Moment) -> str:
    if not watched.found.queue or not watched.playable:
        return ""
    chips = "".join(f'<span style="{CHIP}">{escape(f"{e!r:.30}")}</span>' for e in moment.queue)
    more = moment.size - len(moment.queue)
    label = watched.found.queue.label + ORDER_WORDS.get(watched.trace.queue.order, "")
    return f"<div>{escape(label)}: {chips or 'empty'}{f' and {more:,} more' * (more > 0)}</div>"


def _state(watched: Watched, moment: Moment, ended: bool) -> str:
    """Its variables that hold numbers, and the end of what it has printed so far."""
    change, parts = moment.change, []
    if change and change.numbers:
        values = [
            f"{name}\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{value}"
            for name, value in change.numbers.items()
        ]
        parts.append(("Variables", ",  ".join(values[-14:])))
    sizes = (None, None) if ended else change.printed if change else (0, 0)
    called = watched.program.kind == "function" or watched.program.call
    labels = ("Returned", "Printed") if called else ("Printed", "On stderr")
    for label, data, size in zip(labels, watched.printed, sizes, strict=True):
        if text := data[:size][-2000:].decode(errors="replace").rstrip():
            parts.append((label, "\n".join(line[:100] for line in text.split("\n")[-5:])))
    style = "margin:0 0 6px;padding:0;font-size:82%;white-space:pre-wrap;word-break:normal"
    return "".join(
        f'<b>{label}</b><pre style="{style}">{escape(text)}</pre>' for label, text in parts
    )
