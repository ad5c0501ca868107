"""Pops of relearning BFS on random digits, as the side doubles: python -m benchmarks.growth"""

from math import log2
from statistics import mean

from pathlib_core.examples import random_grid
from pathlib_core.solvers import relearning_bfs_steps
from pathlib_core.trace import count_pops

GRIDS = {16: 200, 32: 100, 64: 50, 128: 20, 256: 8, 512: 4, 1024: 2}  # side: how many

if __name__ == "__main__":
    print("| N | grids | pops per cell | exponent since the row above |\n|--:|--:|--:|--:|")
    before = None
    for side, count in GRIDS.items():
        pops = mean(count_pops(relearning_bfs_steps, random_grid(side, n)) for n in range(count))
        exponent = f"{log2(pops / before):.2f}" if before else ""
        print(f"| {side} | {count} | {pops / side**2:.1f} | {exponent} |", flush=True)
        before = pops
