"""The command line: `python -m pathlib_core solve | check | watch | lessons`."""

import os
import sys

# `python -m` looks in the current folder first, where a learner may keep a random.py or a queue.py.
if __name__ == "__main__" and sys.path[0] == os.getcwd():
    sys.path.append(sys.path.pop(0))

import argparse

from .checker import CheckError
from .commands import check, lessons, solve, watch
from .grid import GridError, NoRouteError

COMMANDS = {"solve": solve, "check": check, "watch": watch, "lessons": lessons}


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m pathlib_core", description="Cheapest routes through grids."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(command=module.run)
    options = parser.parse_args(arguments)
    try:
        return int(options.command(options))
    except (CheckError, GridError, NoRouteError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except MemoryError:
        print("error: there is not enough memory for this input", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
