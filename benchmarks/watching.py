"""How often `watch` reads a program rightly, and names the first mistake of its mutants.

    python -m benchmarks.watching [FOLDER] [--each N] [--seed N]

FOLDER holds right programs as PROBLEM/STYLE.py. It prints the table of docs/measurements.md, and on
stderr each sentence, to be read.
"""

import argparse
import random
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import median

from pathlib_core import cost_to_reach
from pathlib_core.checker import watch
from pathlib_core.checker.inputs.grids import GridMaker
from pathlib_core.checker.judging import judge
from pathlib_core.checker.limits import LIMITS
from pathlib_core.checker.sources import as_program
from pathlib_core.checker.watching import watch_trial
from pathlib_core.problems import PROBLEMS

from .mutants import PROGRAMS, mutants

# Only `wrong` mutants are wanted, so it need not look long at the others.
HASTY = replace(LIMITS, spare=-1, first=1, small=0.5, shrink=1)


def least_totals(watched):
    least = {}
    for step in watched.steps:
        if step.cost is not None:
            least[step.cell] = min(step.cost, least.get(step.cell, step.cost))
    return least


def plays(problem, source):
    """Most totals are true, give or take a constant or the cell's own cost."""
    numbers = GridMaker(problem, 7).varied()
    watched, grid = watch(problem, source, numbers), problem.costs(numbers)
    true = {}
    for state, total in problem.known_rules.tables(grid)[0].items():
        true[state[:2]] = min(total, true.get(state[:2], total))
    least = {cell: total for cell, total in least_totals(watched).items() if cell in true}
    gaps = Counter(total - true[cell] for cell, total in least.items())
    leaving = Counter(total + grid[r][c] - true[r, c] for (r, c), total in least.items())
    if watched.found.backwards and not problem.rules:
        back = cost_to_reach(grid, (len(grid) - 1, len(grid[0]) - 1))
        gaps = Counter(total - back[r][c] for (r, c), total in least.items())
    agree = max([0, *gaps.values(), *leaving.values()])
    return not watched.mistake and len(least) >= len(grid) and agree >= 0.85 * len(least)


def is_doubtful(problem, source, watched):
    """The program before the change should give the blamed cell other totals than the mutant."""

    def totals(run):
        return [(s.action, s.cost) for s in run.steps if s.cell == watched.mistake.cell]

    return totals(watch(problem, source, watched.trial.input)) == totals(watched) != []


def note(text):
    print(text, file=sys.stderr, flush=True)


def measure(file, each, seed, counts, seconds):
    problem, source = PROBLEMS[file.parent.name], file.read_text(encoding="utf-8")
    name = f"{file.parent.name}/{file.stem}"
    counts["programs"] += 1
    if plays(problem, source):
        counts["play"] += 1
    else:
        note(f"{name}: no true totals")
    small = replace(
        problem, sides=problem.sides[:8], puzzle=False, most_cases=min(3, problem.most_cases)
    )
    pool, found = list(mutants(source).items()), 0
    for mutant, change in random.Random(f"{name} {seed}").sample(pool, min(len(pool), 5 * each)):
        if found == each:
            break
        report = judge(small, as_program(mutant, small), seed, speed=False, limits=HASTY)
        if report.verdict == "wrong":
            found += 1
            began = time.perf_counter()
            watched = watch_trial(report.shown.program, report.shown.trial, LIMITS)
            seconds.append(time.perf_counter() - began)
            counts["wrong"] += 1
            counts["named"] += bool(report.mistake)
            counts["cell"] += bool(watched.mistake.cell)
            doubtful = watched.mistake.cell and is_doubtful(problem, source, watched)
            counts["doubtful"] += bool(doubtful)
            mark = "DOUBTFUL" if doubtful else "named" if report.mistake else "NOT NAMED"
            note(f"{name}: {mark}: {change}\n    {report.input!r} {report.mistake}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=PROGRAMS)
    parser.add_argument("--each", type=int, default=4, help="wrong mutants for each program")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("| problems | programs | play with true totals | `wrong` mutants ", end="")
    print("| given a first mistake | at a cell | doubtful | seconds added: median / most |")
    print("|:--" + "|--:" * 7 + "|")
    for label, rules in ("costs on cells", False), ("other rules", True):
        counts, seconds = Counter(), []
        for file in sorted(options.folder.glob("*/*.py")):
            if bool(PROBLEMS[file.parent.name].rules) == rules:
                measure(file, options.each, options.seed, counts, seconds)
        row = [counts[key] for key in ("programs", "play", "wrong", "named", "cell", "doubtful")]
        times = f"{median(seconds):.2f} / {max(seconds):.2f}" if seconds else ""
        print("|", " | ".join(map(str, [label, *row, times])), "|", flush=True)


if __name__ == "__main__":
    main()
