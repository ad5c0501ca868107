"""start.py, with pip and venv stood in for. `.ci/run` runs the real thing."""

import shutil
import subprocess
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def start(tmp_path):
    """A copy of start.py in a folder of its own, where a .venv has just been made."""
    (tmp_path / ".venv").mkdir()
    for name in "start.py", "requirements.txt", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    module = ModuleType("start")
    module.__file__ = str(tmp_path / "start.py")
    SourceFileLoader("start", module.__file__).exec_module(module)
    module.venv_works = lambda: True
    return module


@pytest.fixture
def commands(monkeypatch):
    run = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_: run.append(command))
    return run


def test_it_installs_once_and_again_when_the_requirements_change(start, commands, tmp_path):
    start.set_up()
    start.set_up()
    assert len(commands) == 1
    (tmp_path / "requirements.txt").write_text("numpy")
    start.set_up()
    assert len(commands) == 2


def test_an_interrupted_install_is_done_again_from_scratch(start, commands, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "call", interrupt)
        with pytest.raises(SystemExit, match="Run this command again"):
            start.main(["test"])
    start.set_up()
    assert "--ignore-installed" in commands[0]


def test_arguments_pass_through_and_the_token_stays_on(start):
    assert start.command_for(["test", "-k", "a b"])[1:] == ["-m", "pytest", "-k", "a b"]
    lab = start.command_for(["--port=9000"])
    assert lab[-1] == "--port=9000"
    assert "00_start_here.ipynb" in " ".join(lab)
    assert not any("token" in word.lower() for word in lab[1:])


def test_an_old_python_gets_one_line(start, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "version_info", (3, 9, 1))
        start.main([])
    assert stop.value.code == "This needs Python 3.11 or newer, but this is 3.9."
