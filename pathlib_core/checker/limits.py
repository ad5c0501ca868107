"""Every limit of time and size in a check, and why."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """Seconds are the program's own, unless they say "on the clock"."""

    first: float = 6  # for the first run, which shows how long the program takes to start
    small: float = 2  # for a small input, after start-up
    hurried: float = 0.2  # for a small input, while a timeout is being shrunk
    cells_a_second: int = 60_000  # at this pace a large input is never slow
    slow_factor: float = 20  # `slow` takes this many times the baseline, or more
    patient: float = 20  # for a large input, when speed is not judged
    spare: float = 3  # for all the inputs that only repeat a kind
    shrink: float = 12  # for all the shrinking
    shrink_effort: int = 2000  # and in runs of a small input, so that a seed gives one report
    build: float = 120  # on the clock, for a compiler
    deadline: float = 75  # on the clock, to find a failure; shrinking and causes get `extra`
    extra: float = 25
    memory: int = 1024 * 2**20  # far above the judges' caps, because Java takes what it finds
    output: int = 2**20
    errors: int = 64 * 2**20  # judges ignore stderr, so a right program may be talkative there
    watched_cells: int = 400  # of a larger grid, only the last table is kept
    table_cells: int = 300_000  # and of one larger than this, nothing
    watched_lines: int = 60_000
    probe_lines: int = 25_000  # of the run that shows which variable is which
    endless_lines: int = 6000  # of a program that is known not to finish
    watching: float = 20  # for one watched run


LIMITS = Limits()
