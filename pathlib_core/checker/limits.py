"""The limits of time, size and effort that several stages of a check share, and why."""

from dataclasses import dataclass

MB = 2**20

# The size of a report.
SHOWN_LINES, SHOWN_COLUMNS = 24, 160  # a longer or wider text is folded or cut

# Work is budgeted by effort, and never by the clock, so that a seed gives one report on any
# machine. One run of a small input in a shared Python takes an effort of 1.
RUN_COSTS = {"Python": 1, "C": 2, "C++": 3, "JavaScript": 10, "Java": 25, "": 12}
FRESH_PYTHON, STOPPED_RUN = 8, 200
NUMBERS_FOR_ONE, LINES_FOR_ONE = 400, 10_000  # of the input, and that a program runs to start


@dataclass(frozen=True)
class Limits:
    """Seconds are the program's own, unless they say "on the clock"."""

    # Judging.
    first: float = 6  # for the first run, which shows how long the program takes to start
    small: float = 2  # for a small input, after start-up
    shared: float = 0.3  # for a large input in a shared interpreter, before a fresh one is started
    cells_a_second: int = 60_000  # at this pace a large input is never slow
    slow_factor: float = 20  # `slow` takes this many times the baseline, or more
    patient: float = 20  # for a large input when speed is not judged, and for a generator
    trusted: float = 8  # for one run of the program that is trusted
    spare_effort: float = 300  # for the inputs that only repeat a kind
    # These only end a check that hangs.
    spare: float = 12  # for those inputs, or for shrinking
    deadline: float = 150  # on the clock, to find a failure
    extra: float = 90  # on the clock, for all that comes after
    # Shrinking, and looking for a cause.
    shrink_effort: float = 2500
    fewest_shrinks: int = 40  # runs, whatever they cost
    hurried: float = 0.2  # for a small input, while a timeout is being shrunk
    gathering_effort: float = 900  # for more small inputs, whose results may show a cause
    # Running.
    build: float = 120  # on the clock, for a compiler
    probe: float = 3  # for an empty program, which shows whether the sanitizers work
    memory: int = 1024 * MB  # far above the judges' caps, because Java takes what it finds
    stack: int = 256 * MB  # as much as most problems allow in all
    java_stack: int = 512 * MB  # as at Baekjoon
    java_heap: int = 448 * MB  # what is left of `memory`
    script_stack: int = 64 * MB  # for JavaScript
    output: int = 32 * MB  # and 1 MB for a small input
    errors: int = 64 * MB  # judges ignore stderr, so a right program may be talkative there
    # Watching.
    watched_size: int = 400  # cells, or nodes and edges. Above it, only the last table is kept
    table_size: int = 300_000  # and above this, nothing
    watched_lines: int = 40_000
    probe_lines: int = 15_000  # of the run that shows which variable is which
    endless_lines: int = 5000  # of a program that is known not to finish
    watching: float = 4  # for one watched run
    # Repairing, and finding the line on which a slow program works.
    timed_lines: int = 2_000_000  # enough to get past the reading of the largest input
    stuck_lines: int = 300_000  # for a tiny input that it does not finish
    timing: float = 5  # ends that run if its lines are few and slow
    repair_effort: float = 3000
    whole_check: float = 900  # the part of it that one whole check counts as
    sluggish: float = 0.5  # a program whose every run takes this long is not edited
    edit_lines: int = 30_000  # that an edited copy may run on a small input, at the least


LIMITS = Limits()
