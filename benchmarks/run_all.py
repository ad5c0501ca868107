"""Run All on each lesson, in real JupyterLab: python -m benchmarks.run_all

Memory is the peak, sampled ten times a second, of the kernel with its child processes, and of
those together with the server. It needs Linux, which can share out pages used by several.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

import psutil

from tests.lab import NOTEBOOKS, jupyterlab


def megabytes(root):
    total = 0
    for process in root, *root.children(recursive=True):
        with suppress(psutil.Error):  # it has just ended
            total += process.memory_full_info().pss
    return total / 1e6


def peaks(roots, over):
    highest = [0] * len(roots)
    while not over.wait(0.1):
        highest = list(map(max, highest, map(megabytes, roots)))
    return highest


def main():
    print("| lesson | seconds | kernel, MB | with the server, MB |\n|:--|--:|--:|--:|")
    with jupyterlab() as lab, ThreadPoolExecutor() as pool:
        for path in sorted(NOTEBOOKS.glob("*.ipynb")):
            page = lab.open(path.name)
            kernel = psutil.Process(int(lab.value("__import__('os').getpid()")))
            over = Event()
            memory = pool.submit(peaks, [kernel, psutil.Process(lab.server["pid"])], over)
            try:
                began = time.perf_counter()
                lab.run_all()
                seconds = time.perf_counter() - began
                page.wait_for_timeout(1000)
            finally:
                over.set()
            alone, together = memory.result()
            print(f"| {path.stem} | {seconds:.1f} | {alone:.0f} | {together:.0f} |", flush=True)


if __name__ == "__main__":
    main()
