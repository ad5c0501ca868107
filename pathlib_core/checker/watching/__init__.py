"""Step through an unchanged Python program, as far as its first mistake."""

from dataclasses import dataclass, field
from math import inf
from typing import Any

from ...grid import Cell
from ...problems import Numbers, Problem
from ...trace import Step, Trace
from ..inputs.grids import GridMaker
from ..limits import Limits
from ..outputs import first_difference
from ..running.programs import Program
from ..running.runner import Runner
from ..trials import Examiner, Trial
from .changes import Run, recorded
from .mistake import Blame, FirstMistake, crashed, endless
from .steps import Moment, plain_name, trace_of
from .totals import Totals
from .variables import Variables, find_variables, is_number

MOST_CELLS = 300_000  # of a grid whose last table is kept


@dataclass(repr=False)
class Watched:
    """A program's run on one case. In a notebook it shows itself as a player."""

    trial: Trial
    kind: str  # "function" if its answer is returned, and "script" if it is printed
    trace: Trace
    moments: list[Moment]  # one for each step
    printed: tuple[bytes, bytes]
    found: Variables
    playable: bool  # if not, the steps are only the cells of its last table
    true: dict[Cell, float] = field(default_factory=dict)  # by the program's own convention
    route: list[Cell] = field(default_factory=list)
    mistake: FirstMistake | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def steps(self) -> list[Step]:
        return self.trace.steps[1:-1] if self.playable else []

    def as_dict(self) -> dict[str, Any]:
        mistake = None
        if self.mistake:
            at = min(self.mistake.step or 0, len(self.steps)) - 1
            mistake = {
                "text": self.mistake.text,
                "step": at if at >= 0 else None,
                "cell": self.mistake.cell,
            }
        steps = [
            {
                "action": s.action,
                "cell": s.cell,
                "cost": s.cost if s.cost != inf else None,
                "line": s.line,
            }
            for s in self.steps
        ]
        facts = {
            "input": self.trial.input,
            "output": self.trial.outcome.output,
            "notes": self.notes,
        }
        return facts | {
            "expected": self.trial.expected,
            "case": self.trial.case,
            "steps": steps,
            "mistake": mistake,
        }

    def __repr__(self) -> str:
        return self.mistake.text if self.mistake else "Its answer on this input is right."

    def _ipython_display_(self) -> None:
        from .display import show

        show(self)


def watch_sample(program: Program, problem: Problem, limits: Limits) -> Watched | None:
    return watch_input(program, problem, [GridMaker(problem, 0).varied()], limits)


def watch_input(
    program: Program, problem: Problem, grids: list[Numbers], limits: Limits
) -> Watched | None:
    if program.kind == "command":
        return None
    with Runner(program, limits) as runner:
        trial = Examiner(problem, runner).attempt(grids)
    return watch_trial(program, trial, limits)


def watch_trial(program: Program, trial: Trial, limits: Limits) -> Watched | None:
    """Repeat a trial under the recorder. The trial's own output and verdict stand."""
    problem, grids = trial.problem, trial.grids[: trial.case + 1]
    cells = sum(map(len, problem.costs(grids[-1])))
    playable, stopped = cells <= limits.watched_cells, bool(trial.outcome.stopped)
    if program.kind == "command" or (
        not playable and (stopped or len(grids) > 1 or cells > MOST_CELLS)
    ):
        return None
    lines = limits.endless_lines if stopped else limits.watched_lines
    run = recorded(program, problem, grids, lines * playable, limits)
    # On a small failing grid most numbers are alike. A varied one shows which variable is which.
    sample = [GridMaker(problem, 0).varied()]
    probe = (
        run
        if sample == grids
        else recorded(program, problem, sample, min(lines, limits.probe_lines), limits)
    )
    found = find_variables(probe)
    if not (found.table or found.queue) and playable and probe is not run:
        probe, found = run, find_variables(run)
    trace, moments = (
        trace_of(program, run, found) if playable else _last_table(program, run, probe, found)
    )
    watched = Watched(
        trial,
        "function" if program.call else program.kind,
        trace,
        moments,
        run.printed,
        found,
        playable,
    )
    totals = _totals(run, trace, found)
    if totals:
        watched.true, watched.route = dict(totals.true), [state[:2] for state in totals.route]
    watched.notes = _notes(watched, run, totals)
    if stopped:
        watched.mistake = endless(trace)
    elif trial.verdict == "crash":
        watched.mistake = crashed(trace, moments[-1], trial.outcome.error)
    elif trial.verdict != "pass":
        same = run.trial.answers[-1:] == trial.answers[trial.case :][:1] and not _was_cut(run)
        if totals and same and (trial.verdict == "wrong" or not trial.outcome.output.strip()):
            watched.mistake = _checked_mistake(program, totals, probe)
        watched.mistake = watched.mistake or FirstMistake(
            first_difference(trial.expected, trial.outcome.output)
        )
    return watched


def _totals(run: Run, trace: Trace, found: Variables) -> Blame | None:
    known = found.totals and found.from_start and run.problem.known_rules
    return Blame(run, trace, found, found.totals) if known and found.totals else None


def _checked_mistake(program: Program, totals: Blame, probe: Run) -> FirstMistake | None:
    """If our reading finds fault with a run whose answer is right, the reading is at fault."""
    found, run = totals.found, totals.run
    usual = Totals(probe, trace_of(program, probe, found)[0], found, totals.reading)
    held = usual.held(probe.goal)
    if probe.trial.verdict == "pass" and held not in (inf, usual.true[probe.goal]):
        return None
    if _searches_again(run, found) or _searches_again(probe, found):
        return None
    return totals.first_mistake(stores_goal=held < inf)


def _searches_again(run: Run, found: Variables) -> bool:
    if found.table:
        return run.table(found.table.name).restarted
    history = run.histories.get(found.queue.name, []) if found.queue else []
    return (
        sum(
            change.new
            for _, change in history[run.earlier[found.queue.name if found.queue else ""] :]
        )
        > 1
    )


def _was_cut(run: Run) -> bool:
    return bool(run.trial.outcome.stopped) or any(c.name == "cut" for c in run.changes[-1:])


def _last_table(
    program: Program, run: Run, probe: Run, found: Variables
) -> tuple[Trace, list[Moment]]:
    """One step for each cell of the table as it ends. What stands for "no total" is left out."""
    trace, moments = trace_of(program, run, found._replace(table=None, queue=None))
    values = found.table.last_values(run) if found.table and found.table.has_totals else {}
    numbers = {cell: min(each) for cell, each in values.items() if all(map(is_number, each))}
    writes = found.table.writes(probe) if found.table else []
    unset = {write.old for _, write in writes[:1]} | {-1, inf}
    for cell, total in sorted(numbers.items(), key=lambda item: item[1]):
        if total not in unset and total < 10**9:
            trace.steps.insert(-1, Step("update", cell, total))
    return trace, moments


def _notes(watched: Watched, run: Run, totals: Totals | None) -> list[str]:
    table, queue = watched.found.table, watched.found.queue
    seen = (
        [f"{plain_name(table.name)} as its table{' of totals' * table.has_totals}"] if table else []
    )
    seen += [f"{plain_name(queue.name)} as its queue"] if queue else []
    notes = [f"We read {', and '.join(seen)}."] if seen else []
    if not watched.found.totals:
        notes.append(
            f"We cannot tell which variable holds its totals{'' if seen else ', or its queue'}."
        )
    elif not (table and table.has_totals):
        notes.append("Each cell shows the least total that was pushed for it.")
    if totals and totals.reading.pays == "leaving":
        notes.append("Its totals leave out each cell's own cost, and so do the true ones here.")
    elif totals and totals.start != totals.due:
        notes.append(
            f"Its totals count from {totals.start} at the start, and so do the true ones here."
        )
    if len(watched.trial.grids) > 1:
        notes.append(f"This is case {watched.trial.case + 1} of {len(watched.trial.grids)}.")
    if not watched.playable:
        notes.append("This grid is too large to play step by step.")
    elif _was_cut(run) and not watched.trial.outcome.stopped:
        notes.append("The run is too long to keep, so only its beginning is shown.")
    return notes
