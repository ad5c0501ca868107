"""A right program, and ways to edit it."""

from dataclasses import replace

from pathlib_core.checker.checking import Options, checked
from pathlib_core.checker.judging.trials import Examiner
from pathlib_core.checker.judging.verdicts import judge
from pathlib_core.checker.limits import LIMITS
from pathlib_core.checker.loading.tasks import as_task
from pathlib_core.checker.running.runner import Runner
from pathlib_core.problems import PROBLEMS

# Small limits keep the tests quick. The real ones are tried in test_check_command.py.
MARS = replace(PROBLEMS["mars"], sides=range(2, 21), most_cases=5)

SOLVER = """\
from heapq import heappop, heappush
def cheapest(grid):
    h, w = len(grid), len(grid[0])
    best = [[10**9] * w for _ in grid]
    best[0][0] = grid[0][0]
    queue = [(grid[0][0], 0, 0)]
    while queue:
        cost, r, c = heappop(queue)
        for y, x in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= y < h and 0 <= x < w and cost + grid[y][x] < best[y][x]:
                best[y][x] = cost + grid[y][x]
                heappush(queue, (best[y][x], y, x))
    return best[-1][-1]
"""
MARS_PROGRAM = f"""{SOLVER}\
for _ in range(int(input())):
    print(cheapest([list(map(int, input().split())) for _ in range(int(input()))]))
"""

RIGHT_AND_DOWN = {"(r - 1, c), (r, c - 1), ": ""}
RELEARNING = {
    "from heapq import heappop, heappush": "from collections import deque",
    "[(grid[0][0], 0, 0)]": "deque([(0, 0)])",
    "cost, r, c = heappop(queue)": "r, c = queue.popleft(); cost = best[r][c]",
    "heappush(queue, (best[y][x], y, x))": "queue.append((y, x))",
}


QUICK = replace(LIMITS, spare_effort=30, stuck_lines=30_000)
BRIEF = replace(QUICK, spare_effort=1, shrink_effort=200, gathering_effort=40, table_size=0)


def check_quickly(problem, program, seed=0, against=None, limits=QUICK, **options):
    """With fewer spare inputs. Looking for a repair takes seconds, and has tests of its own."""
    task = replace(as_task(problem, against), limits=limits)
    return checked(task, program, Options(seed, **{"repair": False} | options))


def check_briefly(problem, program, **options):
    """With no watcher, and little shrinking or evidence, for a test that looks at none of them."""
    return check_quickly(problem, program, limits=BRIEF, **options)


def judged(source, problem=MARS, speed=True, repair=False, **limits):
    """A check under other limits."""
    return check_quickly(
        problem, source, speed=speed, repair=repair, limits=replace(QUICK, **limits)
    )


def verdict_of(problem, program, against=None, speed=True, **limits):
    """Judging alone. To shrink a failure and explain it would take most of the time."""
    task = as_task(problem, against)
    limits = replace(QUICK, shrink_effort=0, fewest_shrinks=0, **limits)
    program = task.program(program)
    with task.suite(0, program) as suite, Runner(program, limits) as runner:
        return judge(Examiner(runner), suite, speed, lambda *_: None).verdict


def verdict_at_full_size(problem, program, against=None):
    """On the first small input, and on those that are made to show a slow method."""
    task = as_task(problem, against)
    program = task.program(program)
    with task.suite(0, program) as suite, Runner(program, replace(QUICK, spare_effort=0)) as runner:
        suite.small, suite.large = suite.small[:1], [each for each in suite.large if each.for_speed]
        return judge(Examiner(runner), suite, True, lambda *_: None).verdict


def edited(edits, source=MARS_PROGRAM):
    for old, new in edits.items():
        assert old in source
        source = source.replace(old, new)
    return source


def cause_of(report):
    """The kind of a report's clue, or None."""
    cause = report.shown.explanation.cause
    return cause and cause.kind
