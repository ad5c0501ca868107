"""What nbval leaves unchecked about a saved notebook, and proof that nbval does check the rest."""

import copy
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest
from refresh import normalise

ROOT = Path(__file__).parent.parent
LESSONS = sorted((ROOT / "notebooks").glob("[0-9][0-9]_*.ipynb"))
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def cells(path, kind):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def prose(path):
    if path.suffix == ".md":
        return path.read_text(encoding="utf-8")
    return "\n".join(cell.source for cell in cells(path, "markdown"))


@each_lesson
def test_saved_as_refresh_saves_it(path):
    notebook, counts = nbformat.read(path, 4), [c.execution_count for c in cells(path, "code")]
    advice = f"run: python tests/refresh.py notebooks/{path.name}"
    assert counts == list(range(1, len(counts) + 1)), advice
    assert normalise(copy.deepcopy(notebook)) == notebook, advice
    assert path.stat().st_size < 1_500_000


@each_lesson
def test_every_picture_has_alt_text_and_nothing_went_wrong(path):
    outputs = [output for cell in cells(path, "code") for output in cell.outputs]
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]
    bundles = [output.data for output in outputs if "data" in output]
    assert all("<img" in each.get("text/html", "") for each in bundles if "image/png" in each)
    images = re.findall("<img[^>]*", "".join(each.get("text/html", "") for each in bundles))
    assert images
    assert all(re.search('alt="[^"]{20}', image) for image in images)


@pytest.mark.parametrize("path", LESSONS + PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    text = re.sub("(?s)```.*?```|`[^`]*`", "", prose(path))
    for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = path.parent / name if name else path
        assert target.exists(), name
        if heading:
            titles = re.findall("(?m)^#+ (.*)", prose(target).lower())
            assert heading.lower() in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles]
    for name in re.findall(r"`(docs/\S+)`", prose(path)):
        assert (ROOT / name).exists(), name


def test_each_lesson_links_to_the_next_and_the_maps_list_them_all():
    for lesson, following in pairwise(LESSONS):
        assert f"({following.name})" in prose(lesson)
        assert f"({following.name})" in prose(LESSONS[0])
        assert f"(notebooks/{following.name})" in prose(ROOT / "README.md")


def test_nbval_fails_a_lesson_whose_answer_changed(tmp_path):
    text = LESSONS[0].read_text(encoding="utf-8")
    changed = tmp_path / "changed.ipynb"
    changed.write_text(
        text.replace(
            "BFS reaches the goal with a route of 9", "BFS reaches the goal with a route of 8"
        ),
        encoding="utf-8",
    )
    command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "-q", changed]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert "1 failed, 3 passed" in result.stdout
