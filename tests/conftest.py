import gc
import os
from collections import Counter

import pytest
from hypothesis import settings

# Or NumPy's idle threads would spin for a while, in each of the many processes that import it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# The same examples on every run, and no deadline to trip over on a busy machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# What the `test` extra brings, each with the variable that makes its absence a failure.
OPTIONAL = {
    "playwright": "REQUIRE_BROWSER",
    "scipy": "REQUIRE_LIBRARIES",
    "skimage": "REQUIRE_LIBRARIES",
}


class Module(pytest.Module):
    """A test file, skipped if it imports an optional library that is missing."""

    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            cause = error.__cause__
            name = cause.name if isinstance(cause, ModuleNotFoundError) else None
            if name in OPTIONAL and not os.environ.get(OPTIONAL[name]):
                pytest.skip(f"{self.path.name} needs {name}, which `python start.py test` installs")
            raise


def pytest_pycollect_makemodule(module_path, parent):
    return Module.from_parent(parent, path=module_path)


def pytest_collection_modifyitems(items):
    """The longest files first, so that neither of two workers is left alone at the end."""
    is_long = [it.path.suffix == ".ipynb" or it.get_closest_marker("slow") for it in items]
    weight = Counter(it.path for it, long in zip(items, is_long, strict=True) if long)
    items.sort(key=lambda it: (it.path.name != "test_browser.py", -weight[it.path], it.path))


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk through every library and every test
