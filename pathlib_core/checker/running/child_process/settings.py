"""What `runner.py` writes to the scratch folder before each run.

call, arity, allowed, folders   as in `Program`
libraries   the folders whose code is not the learner's
fuel        the most lines that this run may take, or 0 for no limit; the count goes to `.lines`

Three more are optional, and hold for the life of a process:

watch   a `Recorder` writes the file `.steps`
timing  the lines and the seconds after which to stop; the count and the time of each line go to
        `.timing`
draws   the program is a generator: its input is a `Plan`, and its draws go to `.drawn`
"""

import marshal
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = os.getcwd()
SCRIPT, FUNCTION = (os.path.join(FOLDER, name) for name in ("program.py", ".function"))
real_open = open  # the program gets another


def read_settings() -> "dict[str, Any]":
    with real_open(os.path.join(FOLDER, ".settings"), "rb") as file:
        return dict(marshal.loads(file.read()))


SETTINGS = read_settings()


def is_own(file: str) -> bool:
    """Whether code is the learner's, and not ours or a library's."""
    return not file.startswith(("<frozen", *SETTINGS["libraries"]))


def leave(name: str, data: bytes) -> None:
    """Write a file for the checker, wherever the program has moved to."""
    with real_open(os.path.join(FOLDER, name), "wb") as file:
        file.write(data)
