import os

import pytest
from hypothesis import settings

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
