"""The command line and the cell magic, at the judges' real limits."""

import json
import shutil
import subprocess
import sys

import nbformat
import pytest
from checker_samples import MARS, MARS_PROGRAM, RELEARNING, RIGHT_AND_DOWN, check_briefly, edited
from nbclient import NotebookClient

from pathlib_core.checker import CheckError, check

pytestmark = pytest.mark.slow

CPP = """\
#include <algorithm>
#include <iostream>
int best[126][126];
int main() {
    int cases, n, cost;
    for (std::cin >> cases; cases-- && std::cin >> n; std::cout << best[n][n] << "\\n")
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n && std::cin >> cost; c++) {
                int above = best[r - 1][c], left = best[r][c - 1];
                best[r][c] = cost + (r == 1 ? left : c == 1 ? above : std::min(above, left));
            }
}
"""


def command(folder, source, *arguments, python=()):
    (folder / "answer.py").write_text(source)
    words = [sys.executable, *python, "-m", "pathlib_core", "check", *arguments]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)


def test_a_pass_exits_0_without_loading_matplotlib_or_ipython(tmp_path):
    done = command(tmp_path, MARS_PROGRAM, "mars", "answer.py", python=["-X", "importtime"])
    assert done.returncode == 0 and done.stdout.startswith("pass: ")
    assert "psutil" in done.stderr
    assert "matplotlib" not in done.stderr and "IPython" not in done.stderr


def test_json(tmp_path):
    options = "--json", "--seed", "4", "--no-repair"
    done = command(tmp_path, edited(RIGHT_AND_DOWN), "mars", "answer.py", *options)
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (1, "")
    assert (report["verdict"], report["expected"], report["got"]) == ("wrong", "0\n", "1\n")


def test_relearning_bfs_is_slow_and_the_large_input_is_saved(tmp_path):
    done = command(tmp_path, edited(RELEARNING), "mars", "answer.py", "--no-repair")
    (saved,) = tmp_path.glob("mars-*.txt")
    assert done.stdout.startswith("slow: ") and saved.name in done.stdout
    assert "gentle tests" in done.stdout
    assert len(done.stdout) < 1000 and saved.read_text().startswith("1\n125\n")


def test_a_file_named_like_a_standard_module_does_no_harm(tmp_path):
    for name in "random", "queue", "heapq":
        (tmp_path / f"{name}.py").write_text("raise SystemExit('last week')")
    done = command(tmp_path, "print(1 / 0)", "mars", "answer.py", "--no-repair")
    assert done.stdout.startswith("crash: ")


def test_a_blank_is_an_ordinary_program_on_the_command_line(tmp_path):
    assert command(tmp_path, "...", "mars", "answer.py").stdout.startswith("format: ")


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_a_compiled_program(tmp_path):
    (tmp_path / "a.cpp").write_text(CPP)
    done = command(tmp_path, "", "mars", "a.cpp")
    assert done.stdout.startswith("wrong: Its answer is wrong on this 5x5 grid")
    assert "Only Python programs can be played" in done.stdout
    reopened = CPP.replace("int cases,", 'freopen("input.txt", "r", stdin);\n    int cases = 0,')
    assert "input.txt" in check_briefly(MARS, reopened).warnings[0]
    with pytest.raises(CheckError, match="does not compile"):
        check("mars", CPP.replace("int cases", "cases"))


@pytest.mark.parametrize(
    "arguments", [["mars"], ["grid", "answer.py"], ["mars", "no.py"], ["mars", "--run", "no-such"]]
)
def test_bad_usage_exits_2(tmp_path, arguments):
    done = command(tmp_path, "", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "error: " in done.stderr and "Traceback" not in done.stderr


def test_in_a_notebook_each_check_leaves_its_report_and_nothing_before_it():
    cells = [
        "%load_ext pathlib_core.checker\nfrom pathlib_core.checker import check",
        "%%check mars --answers-only --no-repair --seed 2\nx = 1\nx[0]",
        "import functools\n@functools.cache\ndef two(n=2): return n and 1 + two(n - 1)",
        "def corner(grid):\n    return grid[two()][2]",
        "check('mars', lambda grid: corner(grid), repair=False)",
        "%%check mars\n...",
        "%%check venus\n...",
        "# my answer\n%%check mars\nprint(1)",
        "%%watch mars 19/11\n" + MARS_PROGRAM,
        "from pathlib_core import parse_grid\nparse_grid('1 -2')",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, timeout=120, allow_errors=True).execute()
    outputs = [cell.outputs[:1] for cell in notebook.cells]
    [], [magic], [], [], [function], [blank], [usage], [comment], [watched], [error] = outputs
    assert "line 3: x[0]" in magic.data["text/plain"] and "<img alt=" in magic.data["text/html"]
    assert "line 2: return grid[two()][2]\nIndexError" in function.data["text/plain"]
    assert blank.data["text/plain"].startswith("not attempted yet")
    assert "venus" in usage.text and "We know mars" in usage.text
    assert "very first line" in comment.text
    assert watched.data["text/plain"] == "It answers 3, which is right."
    assert len(error.traceback) == 1
