"""Set up and run the lessons.

    python start.py [ARGUMENTS]         open JupyterLab on the first lesson
    python start.py test [ARGUMENTS]    run every test

The first run makes .venv and installs requirements.txt. ARGUMENTS go to JupyterLab or pytest.
"""

# No f-strings or annotations here: an old Python must be able to read this file and say so.
import hashlib
import os
import signal
import subprocess
import sys

ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
BIN = os.path.join(VENV, "Scripts" if os.name == "nt" else "bin")
PYTHON = os.path.join(BIN, "python.exe" if os.name == "nt" else "python")
STAMP = os.path.join(VENV, "installed.txt")
UNFINISHED = "unfinished"
OLDEST = (3, 11)


def fingerprint():
    # type: () -> str
    """Changes when the requirements do, or when the folder moves."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in ("requirements.txt", "pyproject.toml"):
        with open(os.path.join(ROOT, name), "rb") as file:
            digest.update(file.read())
    return digest.hexdigest()


def read_stamp():
    # type: () -> str
    if not os.path.exists(STAMP):
        return ""
    with open(STAMP) as file:
        return file.read()


def write_stamp(text):
    # type: (str) -> None
    with open(STAMP, "w") as file:
        file.write(text)


def venv_works():
    # type: () -> bool
    probe = (
        "import sys, runpy; assert sys.version_info >= %r; runpy.run_module('pip', {}, '__main__')"
    )
    try:
        command = [PYTHON, "-c", probe % (OLDEST,), "--version"]
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def set_up():
    # type: () -> None
    if not venv_works():
        print("Making .venv ...")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
            sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    stamp = read_stamp()
    if stamp == fingerprint():
        return
    print("Installing the requirements. This takes a few minutes, once ...")
    command = [PYTHON, "-m", "pip", "install", "-r", "requirements.txt"]
    if stamp == UNFINISHED:
        command.append("--ignore-installed")  # a half-written package can look installed
    write_stamp(UNFINISHED)
    if subprocess.call(command, cwd=ROOT):
        sys.exit("The install failed; pip's reason is above. Run this command again to retry.")
    write_stamp(fingerprint())


def command_for(arguments):
    # type: (list[str]) -> list[str]
    if arguments[:1] == ["test"]:
        return [PYTHON, "-m", "pytest"] + arguments[1:]
    options = ["--LabApp.default_url=/lab/tree/notebooks/00_start_here.ipynb"]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in arguments:
        options.append("--allow-root")
    return [PYTHON, "-m", "jupyterlab"] + options + arguments


def main(arguments):
    # type: (list[str]) -> int
    if sys.version_info < OLDEST:
        sys.exit(
            "This needs Python %d.%d or newer, but this is %d.%d." % (OLDEST + sys.version_info[:2])
        )
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    try:
        set_up()
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run this command again to finish the set-up.")
    sys.stdout.flush()
    os.chdir(ROOT)
    os.environ["PATH"] = BIN + os.pathsep + os.environ.get("PATH", "")
    if os.name != "nt":
        os.execv(PYTHON, command_for(arguments))
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; Ctrl+C is the child's
    return subprocess.call(command_for(arguments))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
