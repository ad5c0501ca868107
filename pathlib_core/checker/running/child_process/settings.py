"""What `runner.py` has left in the scratch folder. Four settings are optional:

watch   a `Recorder` writes the file `.steps`
fuel    the most lines that one run may take, to cut an endless loop short at once; the count
        goes to `.lines`
timing  the lines and the seconds after which to stop; the count and the time of each line go to
        `.timing`
draws   the program is a generator: its input is a `Plan`, and its draws go to `.drawn`
"""

import marshal
import os

FOLDER = os.getcwd()
SCRIPT, FUNCTION = (os.path.join(FOLDER, name) for name in ("program.py", ".function"))
real_open = open  # the program gets another

with open(".settings", "rb") as file:
    SETTINGS = marshal.load(file)


def is_own(file: str) -> bool:
    """Whether code is the learner's, and not ours or a library's."""
    return not file.startswith(("<frozen", *SETTINGS["libraries"]))


def leave(name: str, data: bytes) -> None:
    """Write a file for the checker, wherever the program has moved to."""
    with real_open(os.path.join(FOLDER, name), "wb") as file:
        file.write(data)
