"""pytest loads this first, also for a run of the notebooks alone."""

import gc
import sys

# Scan the fonts now. In a lesson's kernel, a slow first scan warns, and that fails nbval.
import matplotlib.font_manager  # noqa: F401

# nbval imports jsonschema, which would spend two seconds on this optional parser of web addresses.
sys.modules["rfc3987_syntax"] = None
gc.set_threshold(20_000)  # as the tests make many small objects, and few cycles
