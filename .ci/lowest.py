"""Run the tests on the lowest versions that pyproject.toml allows. Use Python 3.11."""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
groups = [project["dependencies"], *project["optional-dependencies"].values()]
pins = [requirement.replace(">=", "==") for group in groups for requirement in group]

with tempfile.TemporaryDirectory() as venv:
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    there = {"cwd": ROOT, "env": os.environ | {"PATH": f"{venv}/bin:{os.environ['PATH']}"}}
    python = f"{venv}/bin/python"
    install = [python, "-m", "pip", "install", "--quiet", "-r", "requirements.txt", *pins]
    subprocess.run(install, check=True, **there)
    print("Testing with", *pins, flush=True)
    sys.exit(subprocess.run([python, "-m", "pytest", *sys.argv[1:]], **there).returncode)
