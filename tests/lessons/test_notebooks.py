"""What nbval leaves unchecked about a saved notebook, and proof that nbval does check the rest."""

import copy
import re

import nbformat
import pytest
from lesson import NOTEBOOKS
from refresh import normalise

from pathlib_core.views.pictures import reading_order

ROOT = NOTEBOOKS.parent
LESSONS = sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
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


def test_the_map_of_paths_has_every_lesson():
    assert list(reading_order.LESSONS) == [int(path.name[:2]) for path in LESSONS]


@pytest.mark.parametrize("path", LESSONS[1:], ids=lambda path: path.stem)
def test_a_lesson_is_linked_from_one_before_it_and_from_both_lists(path):
    earlier = reading_order.LESSONS[int(path.name[:2])].after
    before = [lesson for lesson in LESSONS if int(lesson.name[:2]) in earlier]
    assert any(f"({path.name})" in prose(lesson) for lesson in before)
    assert f"({path.name})" in prose(LESSONS[0])
    assert f"(notebooks/{path.name})" in prose(ROOT / "README.md")


@pytest.mark.slow
def test_nbval_fails_a_lesson_whose_answer_changed(tmp_path, monkeypatch, capsys):
    notebook = nbformat.read(LESSONS[0], 4)
    notebook.cells = cells(LESSONS[0], "code")[:2]
    saved = notebook.cells[1].outputs[0].data
    saved["text/plain"] = saved["text/plain"].replace("costs 9", "costs 8")
    changed = tmp_path / "changed.ipynb"
    nbformat.write(notebook, changed)
    monkeypatch.chdir(ROOT)
    pytest.main(["-c", "pyproject.toml", "-q", str(changed)])
    assert "1 failed, 1 passed" in capsys.readouterr().out
