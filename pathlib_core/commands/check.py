"""Find a small input on which your program fails."""

import json
import signal
import sys
import zlib
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from ..problems import PROBLEMS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", choices=PROBLEMS, help=", ".join(PROBLEMS))
    program = parser.add_mutually_exclusive_group(required=True)
    program.add_argument("file", metavar="FILE.py", nargs="?", type=Path, help="a Python program")
    program.add_argument("--run", metavar="COMMAND", help="any program, such as 'java Main'")
    parser.add_argument("--json", action="store_true", help="print the report as one JSON object")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="try other inputs")
    parser.add_argument("--answers-only", action="store_true", help="do not judge speed")


def run(options: Namespace) -> int:
    # Imported here, so that the other commands start without them.
    from ..checker.judging import judge
    from ..checker.progress import progress_line
    from ..checker.running.programs import CheckError, from_command, from_file, split_command

    for name in "SIGTERM", "SIGHUP":  # end as on Ctrl+C, which stops the child too
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        if options.file:
            program = from_file(options.file)
        else:
            program = from_command(split_command(options.run))
        with progress_line() as progress:
            problem = PROBLEMS[options.problem]
            report = judge(problem, program, options.seed, not options.answers_only, progress)
    except CheckError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    if options.json:
        print(json.dumps(asdict(report)))
    else:
        text = report.text(_save(options.problem, report.input) if report.input_is_large else "")
        encoding = sys.stdout.encoding or "utf-8"  # a console may lack the program's letters
        print(text.encode(encoding, "backslashreplace").decode(encoding))
    return 0 if report.verdict == "pass" else 1


def _save(problem: str, text: str) -> str:
    """The name comes from the content, so no other file is overwritten."""
    path = Path(f"{problem}-{zlib.crc32(text.encode()):08x}.txt")
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        return f"it could not be saved here ({error.strerror}), but --json prints it"
    return f"saved as {path}"
