"""Every Python example in the README and the docs. test_recipes.py has other libraries' own."""

import re
import shlex
from pathlib import Path

import pytest

from pathlib_core.__main__ import main

ROOT = Path(__file__).parent.parent
PAGES = [page for page in sorted(ROOT.glob("docs/*.md")) if page.name != "other-libraries.md"]


def blocks(page, language="python"):
    return re.findall(f"(?s)```{language}\n(.*?)```", page.read_text(encoding="utf-8"))


def test_the_readme_prints_what_its_comments_say(capsys):
    [example] = blocks(ROOT / "README.md")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*# (.*)", example) != []


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_what_a_page_asserts_is_true(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "example.py").write_text("\n".join(blocks(page)), encoding="utf-8")
    exec(compile(file.read_text(encoding="utf-8"), file, "exec"), {"__name__": "__main__"})


def test_the_homework_can_be_solved_from_its_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    [homework] = blocks(ROOT / "docs" / "teaching.md")
    (tmp_path / "homework.py").write_text(homework)
    (tmp_path / "in.txt").write_text("2 3\n0 2 4\n1 9 7\n")
    assert main(["solve", "homework.py", "in.txt"]) == 0 and len(homework.splitlines()) < 20
    assert capsys.readouterr().out == "17\n"


def test_the_console_session_prints_what_it_shows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    [session] = blocks(ROOT / "docs" / "command-line.md", "console")
    for command, output in re.findall(r"\$ (.*)\n([^$]*)", session):
        if command.startswith("cat "):
            Path(command[4:]).write_text(output)
        else:
            main(shlex.split(command)[3:])
            assert capsys.readouterr().out == output
