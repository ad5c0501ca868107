"""Run a program under the recorder, and read what that wrote."""

import inspect
import linecache
import marshal
from collections import Counter
from contextlib import suppress
from io import BytesIO
from typing import Any

from ....problems.networks.grids import GridNetwork
from ....problems.networks.network import Network
from ...inputs.input import Input
from ...judging.trials import Trial, verdict_on
from ...limits import Limits
from ...running.programs import Program
from ...running.runner import Runner
from .run import Change, Line, Run
from .source_code import Code


class Session(Runner):
    """Records one program on several inputs, in one interpreter. Use it in a `with` statement."""

    def __init__(self, program: Program, limits: Limits) -> None:
        super().__init__(program, limits, child={"watch": True})

    def record(self, given: Input, network: Network, lines: int, is_hurried: bool = False) -> Run:
        """A hurried run may be stuck inside one line, where counting lines cannot stop it."""
        settings = {**_in_use(given), "lines": lines}
        seconds = self.limits.small if is_hurried else self.limits.watching
        run = self._record(given, network, settings, seconds)
        if len(given.cases) > 1:  # to tell which changes belong to the last case
            before = self._record(given.holding(given.cases[:-1]), network, settings, seconds)
            run.earlier = Counter({name: len(each) for name, each in before.histories.items()})
        return run

    def _record(
        self, given: Input, network: Network, settings: dict[str, int], seconds: float
    ) -> Run:
        (self.folder / ".steps").write_bytes(b"")
        (self.folder / ".watch").write_bytes(marshal.dumps(settings))
        outcome = self.run(given.text, seconds, fresh=False)
        events = _unpacked(self.bytes_of(".steps"))
        source, numbers = _listing(self.program, {e[1] for e in events if e[0] != "change"})
        trial = Trial(given, outcome, verdict_on(given, outcome))
        printed = self.bytes_of(".stdout"), self.bytes_of(".stderr")
        run = Run(given, network, trial, Code(source), [], {}, printed)
        for event, *fields in events:
            if event == "change":
                change = Change(max(0, len(run.lines) - 1), *fields)
                run.histories.setdefault(change.name, []).append(change)
            else:
                place, *rest = fields
                function = place[1].partition(":")[0]
                run.lines.append(Line(event, numbers.get(place, 0), function, *rest))
        run.was_cut = bool(outcome.stopped) or run.ran_out_of_lines
        return run


def _in_use(given: Input) -> dict[str, int]:
    """How much of a table of fixed size the recorder must keep."""
    networks = list(filter(None, map(given.problem.shape.network, given.cases)))
    corners = [each.last_cell for each in networks if isinstance(each, GridNetwork)]
    if corners:
        return {"side": max(map(max, corners)) + 1, "items": 0}
    size = max(network.size for network in networks)
    return {"side": size, "items": size + 2}


def _unpacked(data: bytes) -> list[Any]:
    events, stream = [], BytesIO(data)
    with suppress(EOFError, ValueError):  # a run that was stopped may end in half an event
        while True:
            events.append(marshal.loads(marshal.load(stream)))
    return events


def _listing(program: Program, places: set[Any]) -> tuple[dict[int, str], dict[Any, int]]:
    """The source by line number, and the number of each (file, function, line)."""
    if program.kind == "script":
        numbers = {place: place[2] for place in places if place[0].endswith("program.py")}
        return dict(enumerate(program.source.rstrip().split("\n"), 1)), numbers
    lines: dict[tuple[str, int], str] = {}  # functions may come from several cells
    for file, function in sorted({place[:2] for place in places}):
        file, first = program.file_of(file, function), int(function.rpartition(":")[2])
        if text := linecache.getlines(file)[first - 1 :]:
            block = enumerate(inspect.getblock(text), first)
            lines |= {(file, number): line.rstrip() for number, line in block}
    one_file = len({file for file, _ in lines}) == 1  # then its own numbers will do
    shown = {key: key[1] if one_file else count for count, key in enumerate(sorted(lines), 1)}
    numbers = {p: shown.get((program.file_of(p[0], p[1]), p[2]), 0) for p in places}
    return {shown[key]: lines[key] for key in sorted(lines)}, numbers
