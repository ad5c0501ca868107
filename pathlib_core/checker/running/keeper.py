"""The process that starts a program's fresh runs, and that cleans up if the checker is killed.

    python keeper.py FOLDER_OF_PSUTIL STACK_BYTES STDOUT_FILE COMMAND...

For each line received, it runs the command in the current folder, and replies with one line: the
exit status, processor seconds, seconds on the clock, and peak bytes. A figure that the system does
not give is 0. If the command cannot be run, the reply is the reason.

The checker cannot measure this itself, because a child's peak memory starts at the size of its
parent, and a notebook's kernel is large. For the same reason, and to start quickly, this script
imports a module only where it is needed. A peak is never below its own size, of about 9 MB.
"""

import _thread
import os
import sys
import time

MARK = "CHECK_IN"  # this variable names the scratch folder, in every process of one runner
SIGKILL, SIGPIPE = 9, 13


def reply(command: list[str], stdout_file: str) -> None:
    run = run_measured if hasattr(os, "wait4") else run_on_windows
    began = time.monotonic()
    try:
        with (
            open(".stdin", "rb", 0) as stdin,
            open(stdout_file, "r+b", 0) as stdout,
            open(".stderr", "r+b", 0) as stderr,
        ):
            status, worked, peak = run(command, [stdin.fileno(), stdout.fileno(), stderr.fileno()])
        line = f"{status} {worked} {time.monotonic() - began} {peak}"
    except OSError as error:  # such as a script with no #! line
        line = str(error.strerror)
    os.write(1, f"{line}\n".encode())


def run_measured(command: list[str], streams: list[int]) -> tuple[int, float, int]:
    """The exit status, the processor seconds and the peak bytes."""
    connect = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
    pid = os.posix_spawn(
        command[0], command, os.environ, file_actions=connect, setpgroup=0, setsigdef=[SIGPIPE]
    )
    _, status, usage = os.wait4(pid, 0)
    try:  # noqa: SIM105
        os.killpg(pid, SIGKILL)  # whatever it started must not meet the next run
    except (ProcessLookupError, PermissionError):
        pass
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, peak


def run_on_windows(command: list[str], streams: list[int]) -> tuple[int, float, int]:
    import subprocess

    stdin, stdout, stderr = streams
    return subprocess.call(command, stdin=stdin, stdout=stdout, stderr=stderr), 0, 0


def widen_stack(size: int) -> None:
    """A judge's stack is far larger than the usual 8 MB. Our children inherit this limit."""
    if sys.platform == "linux":  # elsewhere the size is fixed when a program is linked
        import resource

        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        size = size if most == resource.RLIM_INFINITY else min(size, most)
        resource.setrlimit(resource.RLIMIT_STACK, (size, most))


def kill_marked(folder: str) -> None:
    """A process that left its session and its parent still has its environment."""
    import contextlib

    import psutil

    us = os.getpid(), os.getppid()  # on Windows, a virtual environment's python.exe is our parent
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError, SystemError):  # the last is for macOS
            if process.pid not in us and process.environ().get(MARK) == folder:
                process.kill()


def clean_up(folder: str) -> None:
    import shutil

    kill_marked(folder)
    os.chdir(os.pardir)  # Windows cannot delete a folder that is in use
    shutil.rmtree(folder, ignore_errors=True)


def main(libraries: str, stack: str, stdout_file: str, *command: str) -> None:
    widen_stack(int(stack))
    while os.read(0, 1):
        _thread.start_new_thread(reply, (list(command), stdout_file))
    # A checker that ends in good order kills us first. So it has died, perhaps during a run.
    sys.path.append(libraries)
    clean_up(os.environ[MARK])


if __name__ == "__main__":
    main(*sys.argv[1:])
