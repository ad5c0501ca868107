"""Step through an unchanged Python program, as far as its first mistake."""

from dataclasses import dataclass, field, replace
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
from .mistake import FirstMistake, crashed, endless, wrong_total
from .readings import Variables
from .steps import Moment, last_table, trace_of
from .totals import Totals
from .variables import find_variables


@dataclass(repr=False)
class Watched:
    """A program's run on one case. In a notebook it shows itself as a player."""

    program: Program
    trial: Trial
    trace: Trace
    moments: list[Moment]  # one for each step
    printed: tuple[bytes, bytes]
    found: Variables
    playable: bool  # if not, the trace holds only the cells of the last table
    true: dict[Cell, float] = field(default_factory=dict)  # by the program's own convention
    route: list[Cell] = field(default_factory=list)
    mistake: FirstMistake | None = None
    preface: str = ""  # how the input was chosen
    notes: list[str] = field(default_factory=list)

    @property
    def steps(self) -> list[Step]:
        return self.trace.steps[1:-1] if self.playable else []

    def as_dict(self) -> dict[str, Any]:
        trial, mistake = self.trial, None
        if self.mistake:
            at = min(self.mistake.step or 0, len(self.steps))
            mistake = {
                "text": repr(self),
                "step": at - 1 if at else None,
                "cell": self.mistake.cell,
            }
        return {
            "input": trial.input,
            "output": trial.outcome.output,
            "expected": trial.expected,
            "case": trial.case,
            "steps": [
                {
                    "action": action,
                    "cell": cell,
                    "cost": None if cost == inf else cost,
                    "line": line,
                }
                for action, cell, cost, _, _, _, line, *_ in self.steps
            ],
            "mistake": mistake,
            "notes": self.notes,
        }

    def __repr__(self) -> str:
        answer = ", ".join(f"{got:.15g}" for got, _ in self.trial.answers)
        return self.mistake.text if self.mistake else f"It answers {answer}, which is right."

    def _ipython_display_(self) -> None:
        from .display import show_watched

        show_watched(self)


def watch_input(
    program: Program, problem: Problem, grids: list[Numbers] | None, limits: Limits
) -> Watched | None:
    """With no `grids`, on a small varied one."""
    if program.kind == "command":
        return None
    with Runner(program, limits) as runner:
        trial = Examiner(problem, runner).attempt(grids or [GridMaker(problem, 0).varied()])
    return watch_trial(program, trial, limits)


def watch_trial(program: Program, trial: Trial, limits: Limits) -> Watched | None:
    """Repeat a trial under the recorder. The trial's own output and verdict stand."""
    problem, grids = trial.problem, trial.grids[: trial.case + 1]
    cells, stopped = sum(map(len, problem.costs(grids[-1]))), bool(trial.outcome.stopped)
    playable = cells <= limits.watched_cells
    has_last_table = not stopped and len(grids) == 1 and cells <= limits.table_cells
    if program.kind == "command" or not (playable or has_last_table):
        return None
    lines = limits.endless_lines if stopped else limits.watched_lines
    hurried = replace(limits, watching=limits.small, first=limits.small)  # a loop may run no line
    run = probe = recorded(
        program, problem, grids, lines * playable, hurried if stopped else limits
    )
    # On a small failing grid most numbers are alike. A varied one shows which variable is which.
    if (sample := [GridMaker(problem, 0).varied()]) != grids and not run.trial.outcome.stopped:
        probe = recorded(program, problem, sample, min(lines, limits.probe_lines), hurried)
    if (found := find_variables(probe)) == Variables() and playable:
        probe, found = run, find_variables(run)
    trace, moments = trace_of(program, run, found if playable else Variables())
    if not playable:
        found = found._replace(queue=None)
        trace.steps[1:1] = last_table(run, found)
    watched = Watched(program, trial, trace, moments, run.printed, found, playable)
    if totals := _totals(run, trace, moments, found):
        watched.route = [state[:2] for state in totals.route]
        along = {state[:2]: totals.best[state] for state in totals.route}
        watched.true = along if totals.rules.memory else dict(totals.true)
    watched.notes = _notes(watched, run, totals)
    if stopped:
        watched.mistake = endless(trace)
    elif trial.verdict == "crash":
        watched.mistake = crashed(trace, moments[-1], trial.outcome.error)
    elif trial.verdict != "pass":
        wrong = trial.verdict == "wrong" or not trial.outcome.output.strip()
        repeated = run.trial.answers[-1:] == trial.answers[trial.case :][:1] and not run.was_cut
        usual = totals and _totals(probe, *trace_of(program, probe, found), found)
        if totals and usual and wrong and repeated and trace.steps[1:-1]:
            # If our reading finds fault with a run whose answer is right, the reading is at fault.
            held = usual.held(usual.goal)
            if probe.trial.verdict != "pass" or held in (inf, usual.true[usual.goal]):
                watched.mistake = wrong_total(totals, usual)
        difference = first_difference(trial.expected, trial.outcome.output)
        watched.mistake = watched.mistake or FirstMistake(difference)
    return watched


def _totals(run: Run, trace: Trace, moments: list[Moment], found: Variables) -> Totals | None:
    """Only a single search can be held against the true totals."""
    reading, rules = found.totals, run.problem.known_rules
    if not (reading and rules and found.comparable) or _searches_again(run, found):
        return None
    return Totals(run, trace, moments, found, reading, rules)


def _searches_again(run: Run, found: Variables) -> bool:
    if found.table and not found.table.is_queue and run.table(found.table.name).restarted:
        return True
    moves = found.queue.moves(run) if found.queue else []
    return len({m.time for cell, m in moves if cell == (0, 0) and run.changes[m.time].new}) > 1


def _notes(watched: Watched, run: Run, totals: Totals | None) -> list[str]:
    table, queue, *_ = found = watched.found
    cases, facts = len(watched.trial.grids), []
    for holds, note in (
        (table and table.has_totals, f"We read its totals from `{table and table.label}`."),
        (queue, f"Its queue is `{queue and queue.label}`."),
        (not found.totals, "We cannot tell which variable holds its totals."),
        (not table and found.totals, "Each cell shows the least total that was pushed for it."),
        (found.totals and not totals, "We cannot compare these totals with the true ones."),
        (totals and totals.reading.sign < 0, "It stores totals with a minus sign, which we drop."),
        (totals and totals.leaving, "Totals leave out a cell's own cost, the true ones too."),
        (
            totals and totals.start != totals.due * (not totals.leaving) and totals.due < inf,
            f"Totals count from {totals and totals.start} at the start, the true ones too.",
        ),
        (totals and found.backwards, "It searches from the goal, and so do the true totals."),
        (cases > 1, f"This is case {watched.trial.case + 1} of {cases}."),
        (not watched.playable, "This grid is too large to play step by step."),
        (run.was_cut, "Only the beginning of the run is kept."),
    ):
        facts += [note] if holds else []
    return facts
