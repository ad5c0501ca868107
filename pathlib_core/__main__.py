"""The command line: `python -m pathlib_core solve | check | lessons`."""

import argparse
import sys

from .commands import check, lessons, solve
from .grid import GridError, NoRouteError


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m pathlib_core", description="Cheapest routes through grids."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module in {"solve": solve, "check": check, "lessons": lessons}.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(command=module.run)
    options = parser.parse_args(arguments)
    try:
        return int(options.command(options))
    except (GridError, NoRouteError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except MemoryError:
        print("error: there is not enough memory for this input", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
