"""Hatch's build hook: `pip install -e .` reaches the checkout with no .pth file.

Python may read a .pth in the locale's encoding, and then dies on a Korean folder name under
CP949. It also skips a .pth that iCloud has hidden. Neither happens to a package.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The path is bytes, so that it names the same file under any locale.
REDIRECT = '''"""Puts the checkout's pathlib_core in its own place."""

import os
import sys
from importlib.util import module_from_spec, spec_from_file_location

spec = spec_from_file_location(__name__, os.fsdecode({path!r}))
sys.modules[__name__] = module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
'''


class Redirect(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            self.scratch = TemporaryDirectory()  # must outlive this call
            file = Path(self.scratch.name, "__init__.py")
            path = os.fsencode(Path(self.root, "pathlib_core", "__init__.py"))
            file.write_text(REDIRECT.format(path=path), encoding="ascii")
            build_data["force_include_editable"] = {str(file): "pathlib_core/__init__.py"}
