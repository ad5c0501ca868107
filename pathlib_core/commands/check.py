"""Find a small input on which a program fails, or mark a folder of programs."""

import json
import signal
import zlib
from argparse import ArgumentParser, Namespace
from dataclasses import asdict, replace
from pathlib import Path

from ..checker import CheckError, Report, check
from ..checker.judging import judge
from ..checker.progress import progress_line
from ..checker.running.programs import split_command
from ..checker.sources import as_problem, as_program
from ..checker.strictness import judge_allows
from . import add_problem, say
from .marking import mark


def add_arguments(parser: ArgumentParser) -> None:
    add_problem(parser)
    program = parser.add_mutually_exclusive_group(required=True)
    kinds = "a .py, .ipynb, .cpp or .java file, or a folder of them"
    program.add_argument("file", metavar="FILE", nargs="?", type=Path, help=kinds)
    program.add_argument("--run", metavar="COMMAND", help='any program, such as "java Main"')
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--csv", metavar="FILE", type=Path, help="save a row for each file")
    parser.add_argument("--strict", action="store_true", help="give it only what the judge would")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="try other inputs")
    parser.add_argument("--answers-only", action="store_true", help="do not judge speed")


def run(options: Namespace) -> int:
    for name in "SIGTERM", "SIGHUP":  # end as on Ctrl+C, which stops the child too
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    problem, speed = as_problem(options.problem), not options.answers_only
    if options.file and (options.csv or options.file.is_dir()):
        return mark(
            options,
            lambda file: check(
                options.problem, file, options.seed, speed=speed, strict=options.strict
            ),
        )
    if options.csv:
        raise CheckError("--csv needs a FILE or a folder, and not --run")
    program = as_program(options.file or split_command(options.run), problem, options.problem)
    if options.strict:
        program = replace(program, allowed=judge_allows(problem))
    with progress_line() as progress:
        report = judge(problem, program, options.seed, speed, progress)
    if options.json:
        print(json.dumps(asdict(report)))
    else:
        say(report.text(_save(options.problem, report) if report.input_is_large else ""))
    return 0 if report.verdict == "pass" else 1


def _save(problem: str, report: Report) -> str:
    """The name comes from the content, so no other file is overwritten."""
    data = report.input.encode()
    path = Path(f"{Path(problem).stem}-{zlib.crc32(data):08x}.txt")
    try:
        path.write_bytes(data)
    except OSError as error:
        return f"it could not be saved here ({error.strerror}), but --json prints it"
    return f"saved as {path}"
