"""The other side of the process boundary: run the learner's Python as a judge would.

`runner.py` starts a Python in the scratch folder, which imports this package under its bare name.
So nothing here imports from the rest of pathlib_core.

A check starts about ten such Pythons. `typing`, `json` and `re` would double the time of each
start, so the modules that every run needs do without them.
"""
