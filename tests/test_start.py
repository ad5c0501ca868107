"""start.py with pip stood in for, and the editable install. `.ci/run` runs the real thing."""

import ast
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

ROOT = Path(__file__).parent.parent
SET_UP = "start.py", "requirements.txt", "pyproject.toml", "README.md", ".ci/editable.py"
BASE_PYTHON = os.path.realpath(sys.executable)  # our own .venv's path may not decode under CP949


def copy_set_up(folder):
    (folder / ".ci").mkdir(parents=True)
    for name in SET_UP:
        shutil.copy(ROOT / name, folder / name)


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture
def start(tmp_path):
    """A copy of start.py in a folder of its own, where a .venv has just been made."""
    (tmp_path / ".venv").mkdir()
    copy_set_up(tmp_path)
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
    start.set_up(testing=False)
    start.set_up(testing=False)
    assert len(commands) == 1
    (tmp_path / "requirements.txt").write_text("numpy")
    start.set_up(testing=False)
    assert len(commands) == 2


def test_reading_installs_wheels_for_the_lessons_and_testing_adds_the_rest(start, commands):
    for testing in False, True, False, True:
        start.set_up(testing)
    assert [command[4:] for command in commands] == [
        ["--only-binary=:all:", "-e", ".[lab]"],
        ["--only-binary=:all:", "-r", "requirements.txt", "-e", ".[test]"],
    ]


def test_the_lessons_need_no_install_after_that_of_the_tests_fails(start, commands, monkeypatch):
    start.set_up(testing=False)
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "call", lambda *_, **__: 1)
        with pytest.raises(SystemExit, match="The install failed"):
            start.main(["test"])
    start.set_up(testing=False)
    assert len(commands) == 1


def test_an_interrupted_install_is_done_again_from_scratch(start, commands, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "call", interrupt)
        with pytest.raises(SystemExit, match="Run this command again"):
            start.main(["test"])
    start.set_up(testing=False)
    assert "--ignore-installed" in commands[0]


def test_a_broken_venv_is_replaced_only_if_it_is_ours(start, commands, tmp_path):
    start.venv_works = lambda: False
    work = tmp_path / ".venv" / "work"
    work.touch()
    with pytest.raises(SystemExit, match=r"not made by start\.py"):
        start.set_up(testing=False)
    assert work.exists() and not commands
    (tmp_path / ".venv" / "installed.txt").touch()
    start.set_up(testing=False)
    assert not work.exists() and [command[2] for command in commands] == ["venv", "pip"]


def test_arguments_pass_through_and_the_token_stays_on(start):
    command = start.command_for(["test", "-k", "a b"])
    assert (command[1:3], command[-2:]) == (["-m", "pytest"], ["-k", "a b"])
    lab = start.command_for(["--port=9000"])
    assert lab[-1] == "--port=9000"
    assert "00_start_here.ipynb" in " ".join(lab)
    assert not any("token" in word.lower() for word in lab[1:])


@pytest.mark.slow
@pytest.mark.parametrize(("run", "count"), [("quick", 1), ("test", 3)])
def test_the_quick_run_leaves_out_slow_tests_and_the_notebooks(
    start, tmp_path, monkeypatch, capsys, run, count
):
    for folder in "tests", "notebooks":
        (tmp_path / folder).mkdir()
    (tmp_path / f"tests/test_{run}.py").write_text(
        "import pytest\ndef test_quick(): pass\n@pytest.mark.slow\ndef test_slow(): pass"
    )
    shutil.copy(ROOT / "tests/nbval.cfg", tmp_path / "tests")
    nbformat.write(new_notebook(cells=[new_code_cell("1")]), tmp_path / "notebooks/a.ipynb")
    _, _, module, *arguments = start.command_for([run, "--collect-only", "--quiet"])
    monkeypatch.chdir(tmp_path)
    assert module == "pytest" and pytest.main(arguments) == 0
    assert capsys.readouterr().out.count("::") == count


def test_an_old_python_gets_one_line(start, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "version_info", (3, 9, 1))
        start.main([])
    assert re.findall(r"\d\.\d+", stop.value.code) == ["3.11", "3.9"]


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="needs bash")
def test_the_terminal_keeps_our_python_whatever_the_profile_says(start, tmp_path, monkeypatch):
    other = tmp_path / "python"
    other.touch(0o755)
    for profile in ".bashrc", ".bash_profile":
        (tmp_path / profile).write_text(f"PATH={shlex.quote(str(tmp_path))}:$PATH")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SHELL", "bash")
    [option] = [word for word in start.command_for([]) if "terminado_settings" in word]
    shell = ast.literal_eval(option.partition("=")[2])["shell_command"]
    ask = "-i", "-c", "command -v python || true"
    assert output("bash", *ask, start_new_session=True).endswith(str(other))
    assert str(other) not in output(*shell, *ask, start_new_session=True)


def test_a_terminal_that_the_reader_chose_is_kept(start):
    choice = "--ServerApp.terminado_settings=shell_command=zsh"
    assert [word for word in start.command_for([choice]) if "terminado" in word] == [choice]


def install_editable(checkout):
    """Make a checkout of a stand-in package, install it as pip would, and return its Python."""
    copy_set_up(checkout)
    for name in "notebooks", "pathlib_core":
        (checkout / name).mkdir()
    (checkout / "pathlib_core/__init__.py").write_text("word = 'old'")
    (checkout / "pathlib_core/__main__.py").write_text("from . import word; print(word)")
    output(BASE_PYTHON, "-m", "venv", "--without-pip", ".venv", cwd=checkout)
    build = "from hatchling.build import build_editable; build_editable('.')"
    output(sys.executable, "-c", build, cwd=checkout)
    with zipfile.ZipFile(next(checkout.glob("*.whl"))) as wheel:
        wheel.extractall(next(checkout.rglob("site-packages")))
    return checkout / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


@pytest.mark.slow
def test_the_current_code_is_imported_from_anywhere_with_no_pth_file(tmp_path):
    python = install_editable(tmp_path / "checkout")
    assert not list(tmp_path.rglob("*.pth"))  # Python skips those that iCloud hides
    assert output(python, "-m", "pathlib_core", cwd=tmp_path) == "old"
    (tmp_path / "checkout/pathlib_core/__init__.py").write_text("word = 'edited'")
    assert output(python, "-m", "pathlib_core", cwd=tmp_path) == "edited"


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    if sys.platform != "linux" or not shutil.which("localedef"):
        pytest.skip("a CP949 locale needs Linux's localedef")
    folder = tmp_path_factory.mktemp("locales")
    make = ["localedef", "-f", "CP949", "-i", "ko_KR", folder / "ko_KR.CP949"]
    if subprocess.run(make, capture_output=True).returncode:
        pytest.skip("localedef could not make a CP949 locale; Debian's `locales` has its sources")
    return folder


@pytest.fixture
def cp949(locales, monkeypatch):
    """Korean Windows's encoding, as the locale of every child process."""
    monkeypatch.setenv("LOCPATH", str(locales))
    monkeypatch.setenv("LC_ALL", "ko_KR.CP949")
    monkeypatch.setenv("PYTHONUTF8", "0")  # Python 3.15 would ignore the locale
    assert output(sys.executable, "-c", "import locale; print(locale.getencoding())") == "CP949"


@pytest.mark.slow
def test_a_korean_folder_works_under_cp949(cp949, tmp_path):
    python = install_editable(tmp_path / os.fsdecode("길찾기 수업".encode("cp949")))
    assert output(python, "-m", "pathlib_core", cwd=tmp_path) == "old"


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["cp949", "utf-8"])
@pytest.mark.parametrize("utf8_mode", ["0", "1"])
def test_venv_can_be_made_however_the_name_is_encoded(cp949, tmp_path, encoding, utf8_mode):
    folder = tmp_path / os.fsdecode("길찾기 수업".encode(encoding))
    copy_set_up(folder)
    make = "import os, start, sys; start.match_encoding(); "
    make += "os.execv(sys.executable, [sys.executable, '-m', 'venv', '--without-pip', '.venv'])"
    output(BASE_PYTHON, "-c", make, cwd=folder, env=os.environ | {"PYTHONUTF8": utf8_mode})
    assert output(folder / ".venv/bin/python", "-c", "print('alive')") == "alive"


def test_korean_opens_a_copy_of_the_lessons(start, commands):
    language, others = start.without_language(["--language", "ko", "--port=9000"])
    command = start.command_for(others, start.lessons_in(language))
    assert commands[0][3:7] == ["lessons", "lessons-ko", "--language", "ko"]
    assert any("/lessons-ko/00_" in word for word in command) and "ko" not in command
    assert command[-1] == "--port=9000"
