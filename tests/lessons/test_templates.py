"""Each template passes its problem, and the appendix shows the files as they are."""

import os
import shutil
from dataclasses import replace

import nbformat
import pytest
from checker_samples import QUICK, check_quickly
from lesson import NOTEBOOKS
from refresh import normalise

from pathlib_core.checker.inputs import suite
from pathlib_core.problems import PROBLEMS

SOLVES = {
    "bfs": "boj2178",
    "zero_one_bfs": "boj1261",
    "dijkstra": "boj1753",
    "bellman_ford": "boj11657",
    "floyd_warshall": "boj11404",
}
COMPILERS = {"py": None, "cpp": "g++", "java": "javac"}
FILES = [NOTEBOOKS / "templates" / f"{name}.{suffix}" for name in SOLVES for suffix in COMPILERS]
NO_SPARES = replace(QUICK, spare_effort=0)


def smaller(problem):
    """Bellman-Ford keeps its limits, which are low, and which take a total beyond an int."""
    if problem.sides:
        return replace(problem, sides=range(problem.sides[0], 9))
    if problem is PROBLEMS["boj11657"]:
        return problem
    return replace(problem, edges=replace(problem.edges, n=range(2, 21), m=range(1, 61)))


def one_of_each_kind(inputs):
    return list({each.kind: each for each in inputs}.values())


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_template_passes(file, monkeypatch):
    compiler = COMPILERS[file.suffix[1:]]
    if compiler and not shutil.which(compiler) and not os.environ.get("REQUIRE_COMPILERS"):
        pytest.skip(f"needs {compiler}")
    is_java = compiler == "javac"  # each input starts a JVM, so it gets fewer
    if is_java:
        monkeypatch.setattr(suite, "_one_of_each_kind_first", one_of_each_kind)
    problem = smaller(PROBLEMS[SOLVES[file.stem]])
    report = check_quickly(problem, file, strict=True, speed=not is_java, limits=NO_SPARES)
    assert (report.verdict, list(report.warnings)) == ("pass", []), report


def test_the_saved_appendix_shows_every_file_and_names_its_problem():
    notebook = nbformat.read(NOTEBOOKS / "templates.ipynb", 4)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    shown = "".join(output.data["text/markdown"] for output in outputs)
    assert sorted(FILES) == sorted((NOTEBOOKS / "templates").glob("*.*"))
    for file in FILES:
        code, problem = file.read_text(encoding="utf-8"), SOLVES[file.stem]
        assert code in shown, "run: python tests/refresh.py notebooks/templates.ipynb"
        assert f"Baekjoon {problem.removeprefix('boj')}." in code
        assert f"`{problem}`" in notebook.cells[0].source
        assert code.count("Reading and printing") == 1
    assert normalise(nbformat.read(NOTEBOOKS / "templates.ipynb", 4)) == notebook
