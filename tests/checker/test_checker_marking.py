"""`check PROBLEM FOLDER --csv`."""

import csv
import json
import shutil

import pytest
from checker_samples import MARS_PROGRAM, RIGHT_AND_DOWN, edited

from pathlib_core.__main__ import main
from pathlib_core.commands import check as command

HOMEWORK = """from pathlib_core.problems import Problem
week = Problem(title="Week 3", sides=range(2, 6), separator=" ", cases="counted", most_cases=2)
"""
JAVA = "package week3;\npublic class Answer {\n"
JAVA += "public static void main(String[] words) { System.out.println(7); } }"


def notebook(*cells):
    cells = [
        {"cell_type": "code", "source": text, "metadata": {"tags": tags}} for text, *tags in cells
    ]
    return json.dumps({"cells": cells})


@pytest.fixture
def marks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week.py").write_text(HOMEWORK)

    def mark(files):
        for name, text in files.items():
            (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "in" / name).write_text(text, encoding="utf-8")
        main(["check", "week.py", "in", "--csv", "marks.csv"])
        assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
        with open("marks.csv", encoding="utf-8-sig", newline="") as file:
            return {row["file"]: row for row in csv.DictReader(file)}

    return mark


def test_every_file_gets_a_row(marks):
    right = "%%check week\n" + MARS_PROGRAM
    rows = marks(
        {
            "김/답.py": MARS_PROGRAM,
            "=1+1.py": edited(RIGHT_AND_DOWN),
            "formula.py": "print('=HYPERLINK(0)')",
            "own.ipynb": notebook(["raise SystemExit"], [right], ["%%check week\n..."]),
            "ours.ipynb": notebook([right, "example"]),
            "broken.ipynb": "{}",
            "essay.docx": "",
        }
    )
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "김/답.py": "pass",
        "'=1+1.py": "wrong",
        "formula.py": "wrong",
        "own.ipynb": "pass",
        "ours.ipynb": "not checked",
        "broken.ipynb": "not checked",
        "essay.docx": "not checked",
    }
    assert rows["formula.py"]["got"].startswith("'=")
    assert rows["'=1+1.py"]["input"].startswith("1\n5\n") and rows["'=1+1.py"]["cause"]
    assert all(row["summary"] for row in rows.values())


def test_an_interrupted_run_keeps_its_rows(marks, monkeypatch):
    real = command.check

    def check(problem, file, *rest, **options):
        if file.name == "b.py":
            raise KeyboardInterrupt
        return real(problem, file, *rest, **options)

    monkeypatch.setattr(command, "check", check)
    assert list(marks({"a.py": "1 / 0", "b.py": "1 / 0"})) == ["a.py"]


@pytest.mark.skipif(not shutil.which("javac"), reason="needs javac")
def test_java_is_built_whatever_its_file_is_called(marks):
    assert marks({"lee 3.java": JAVA})["lee 3.java"]["got"] == "7\n"


def test_a_missing_compiler_is_a_reason(marks, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert "javac is not on PATH" in marks({"a.java": JAVA})["a.java"]["summary"]
