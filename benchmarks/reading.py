"""Do the time and the memory of reading grow in step with the cells? Prints a Markdown table."""

import io
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pathlib_core import parse_grid

SMALL, LARGE = 200, 800  # sides; the large grid has 16 times the cells

Array = NDArray[Any]


def saved(save: Callable[..., None], grid: Array, **options: str) -> bytes:
    file = io.BytesIO()
    save(file, grid, **options)
    return file.getvalue()


def walled(digits: Array) -> Array:
    return np.where(digits == 9, np.inf, digits)


def maze(digits: Array) -> Array:
    return np.where(digits > 6, np.inf, 1)


def drawn(grid: Array) -> bytes:
    return "\n".join(map("".join, np.where(grid == 1, ".", "#"))).encode()


def picture(grid: Array) -> bytes:
    return saved(lambda file, floor: Image.fromarray(floor).save(file, "PNG"), grid == 1)


def raster(grid: Array) -> bytes:
    header = "nrows {}\nncols {}\nNODATA_value -9999".format(*grid.shape)
    return savetxt(np.nan_to_num(grid, posinf=-9999), fmt="%d", header=header, comments="")


# Each form: the grid it makes of random digits, and how that grid is written.
savetxt = partial(saved, np.savetxt)
FORMS: dict[str, tuple[Callable[[Array], Array], Callable[[Array], bytes]]] = {
    "spaced digits": (np.array, partial(savetxt, fmt="%d")),
    "unspaced digits": (np.array, partial(savetxt, fmt="%d", delimiter="")),
    "CSV with walls": (walled, partial(savetxt, fmt="%g", delimiter=",")),
    "`numpy.savetxt` floats": (np.sqrt, savetxt),
    "decimal commas": (
        lambda digits: digits / 4,
        lambda grid: savetxt(grid, fmt="%g", delimiter=";").replace(b".", b","),
    ),
    "nested list": (np.array, lambda grid: str(grid.tolist()).encode()),
    "one row": (lambda digits: digits.reshape(1, -1), partial(savetxt, fmt="%d")),
    "four columns": (lambda digits: digits.reshape(-1, 4), partial(savetxt, fmt="%d")),
    "`.npy`": (np.array, partial(saved, np.save)),
    "text maze": (maze, drawn),
    "PNG maze": (maze, picture),
    "Esri raster": (walled, raster),
}


def seconds(read: Callable[[], object]) -> float:
    start = time.process_time()
    read()
    return time.process_time() - start


def measure(grid: Array, data: bytes) -> tuple[float, float]:
    """Nanoseconds (the best of three) and peak bytes, for each cell."""
    best = min(seconds(lambda: parse_grid(data)) for _ in range(3))
    tracemalloc.start()
    found = parse_grid(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert np.array_equal(np.ma.filled(found.astype(float), np.inf), grid)
    return 1e9 * best / grid.size, peak / grid.size


def main() -> None:
    print("| form | ns a cell | time a cell, large / small | bytes a cell | bytes, large / small |")
    print("|---|--:|--:|--:|--:|")
    rng = np.random.default_rng(0)
    samples = [rng.integers(0, 10, (side, side)) for side in (SMALL, LARGE)]
    for name, (make, write) in FORMS.items():
        small, large = (measure(grid, write(grid)) for grid in map(make, samples))
        figures = [
            f"{now:,.1f} | {now / before:.2f}" for before, now in zip(small, large, strict=True)
        ]
        print(f"| {name} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
