"""`check PROBLEM FOLDER --csv`."""

import csv
import json
import os
import shutil
import sys
from dataclasses import replace

import pytest
from checker_samples import BRIEF, MARS_PROGRAM, RIGHT_AND_DOWN, edited
from lesson import NOTEBOOKS

from pathlib_core.__main__ import main
from pathlib_core.checker.loading.notebook_cells import check_cells
from pathlib_core.checker.loading.tasks import as_task
from pathlib_core.commands import check as check_command
from pathlib_core.commands import marking

pytestmark = pytest.mark.slow

HASTY = replace(BRIEF, shrink_effort=0, fewest_shrinks=0)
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
    monkeypatch.setattr(check_command, "as_task", lambda *a: replace(as_task(*a), limits=HASTY))
    (tmp_path / "week.py").write_text(HOMEWORK)

    def mark(files, problem="week.py", sheet="marks.csv"):
        for name, text in files.items():
            (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "in" / name).write_text(text, encoding="utf-8")
        main(["check", problem, "in", "--csv", "marks.csv", "--no-repair"])
        assert (tmp_path / sheet).read_bytes().startswith(b"\xef\xbb\xbf")
        with open(sheet, encoding="utf-8-sig", newline="") as file:
            return {row["file"]: row for row in csv.DictReader(file)}

    return mark


def test_every_file_gets_a_row(marks):
    right = "%%check week.py\n" + MARS_PROGRAM
    rows = marks(
        {
            "김/답.py": MARS_PROGRAM,
            "=1+1.py": edited(RIGHT_AND_DOWN),
            "formula.py": "print('=HYPERLINK(0)')",
            "own.ipynb": notebook(["raise SystemExit"], [right], ["%%check week\n..."]),
            "pasted.ipynb": notebook(["x = 1"], [right, "example"]),
            "other week.ipynb": notebook(["%%check week6.py\n" + MARS_PROGRAM]),
            "long sum.py": "+".join("1" * 3000) + "/0",  # a crash, if a newer Python can compile it
            "broken.ipynb": "{}",
            "essay.docx": "",
        }
    )
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "김/답.py": "pass",
        "'=1+1.py": "wrong",
        "formula.py": "wrong",
        "own.ipynb": "pass",
        "pasted.ipynb": "pass",
        "other week.ipynb": "not checked",
        "long sum.py": "crash",
        "broken.ipynb": "not checked",
        "essay.docx": "not checked",
    }
    assert rows["own.ipynb"]["cell"] == rows["pasted.ipynb"]["cell"] == "2"
    assert rows["formula.py"]["got"].startswith("'=")
    assert rows["'=1+1.py"]["input"].split()[1] == "5" and rows["'=1+1.py"]["cause"]
    assert all(row["summary"] for row in rows.values())


def test_an_interrupted_run_keeps_its_rows_and_the_finished_sheet(marks, monkeypatch):
    assert len(marks({"a.py": "1 /", "b.py": "1 /"})) == 2
    fail_on("b.py", KeyboardInterrupt, monkeypatch)
    assert list(marks({}, sheet="marks.unfinished.csv")) == ["a.py"]
    assert len(marks({})) == 2


def test_the_sheet_of_another_problem_is_kept(marks, tmp_path):
    marks({"a.py": "1 / 0"})
    first = (tmp_path / "marks.csv").read_bytes()
    marks({}, "boj1261")
    assert [file.read_bytes() for file in tmp_path.glob("marks.*.csv")] == [first]


def test_each_cell_that_could_be_meant_is_tried(marks):
    right, wrong = MARS_PROGRAM, "print(-1)"
    cells = {
        "two folders": [[f"%%check w5/week.py\n{right}"], [f"%%check w6/week.py\n{wrong}"]],
        "renamed": [["import week as w"], [f"%%check w\n{right}"], [f"%%check week\n{wrong}"]],
        "draft": [[f"%%check week.py\n{wrong}"], [f"%%check week.py\n{right}", "example"]],
        "imported": [["from week import week"], [f"%%check week\n{wrong}"]],
        "another week": [["from week6 import week"], [f"%%check week\n{wrong}"]],
        "unclear": [[f"%%check a\n{wrong}"], [f"%%check b\n{wrong}"]],
    }
    rows = marks({f"{name}.ipynb": notebook(*each) for name, each in cells.items()})
    assert {name: (row["verdict"], row["cell"]) for name, row in rows.items()} == {
        "two folders.ipynb": ("pass", "1"),
        "renamed.ipynb": ("pass", "2"),
        "draft.ipynb": ("pass", "2"),
        "imported.ipynb": ("wrong", "2"),
        "another week.ipynb": ("not checked", ""),
        "unclear.ipynb": ("not checked", ""),
    }


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_each_row_identifies_its_file(marks, capsys):
    from_a_zip = [os.fsdecode(f"{name}.txt".encode("cp949")) for name in ("김철수", "이영희")]
    names = [*from_a_zip, "김철수.txt", "._a.py", "\x1b[2J.txt"]
    rows = marks(dict.fromkeys(names, ""))
    assert len(rows) == 4 and {"김철수.txt", "이영희.txt", r"\x1b[2J.txt"} <= rows.keys()
    assert "\x1b" not in capsys.readouterr().out


def test_a_file_that_trips_the_checker_costs_no_other_its_mark(marks, monkeypatch):
    fail_on("a.py", ZeroDivisionError, monkeypatch)
    rows = marks({"a.py": "1 / 0", "b.py": "1 / 0"})
    assert [row["verdict"] for row in rows.values()] == ["not checked", "crash"]


def fail_on(name, error, monkeypatch):
    real = marking.checked

    def report(task, file, options):
        if file.name == name:
            raise error
        return real(task, file, options)

    monkeypatch.setattr(marking, "checked", report)


def test_a_teachers_own_sheet_is_kept_and_ours_is_replaced(marks, tmp_path):
    (tmp_path / "marks.csv").write_text("name,grade")
    marks({"a.py": "1 / 0"})
    marks({"b.py": "1 / 0"})
    assert [file.read_text() for file in tmp_path.glob("marks.kept-*")] == ["name,grade"]


def test_a_lessons_own_example_earns_no_mark(tmp_path, capsys):
    lesson = shutil.copy(NOTEBOOKS / "05_debug_your_solution.ipynb", tmp_path)
    assert check_cells("", (NOTEBOOKS / "05_debug_your_solution.ipynb").read_text("utf-8"))
    assert main(["check", "boj4485", str(lesson)]) == 2
    assert "no cell of its own" in capsys.readouterr().err


def test_a_solution_given_as_the_problem_is_not_run(tmp_path, capsys):
    (tmp_path / "friend.py").write_text(MARS_PROGRAM)
    assert main(["check", str(tmp_path / "friend.py"), str(tmp_path / "friend.py")]) == 2
    assert "--against" in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("javac"), reason="needs javac")
def test_java_is_built_whatever_its_file_is_called(marks):
    assert marks({"lee 3.java": JAVA})["lee 3.java"]["got"] == "7\n"


def test_a_missing_compiler_is_a_reason(marks, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert "no working javac is on PATH" in marks({"a.java": JAVA})["a.java"]["summary"]
