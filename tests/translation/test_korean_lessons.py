"""The Korean lessons are the English ones with other prose."""

import json
import re
from urllib.parse import unquote

import pytest
from lesson import NOTEBOOKS
from update_catalogues import update

from pathlib_core.__main__ import main
from pathlib_core.pages.notebooks import page_of
from pathlib_core.translation import catalogues
from pathlib_core.translation.notebooks import anchor, in_language

HANGUL = re.compile("[가-힣]")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("한국어")
    assert main(["lessons", str(made), "--language", "ko"]) == 0
    return made


def sources(file, kind):
    cells = json.loads(file.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == kind]


def test_the_code_is_the_same_and_each_lesson_says_who_translated_it(folder):
    for file in NOTEBOOKS.glob("*.ipynb"):
        assert sources(folder / file.name, "code") == sources(file, "code")
        first = sources(folder / file.name, "markdown")[0]
        assert HANGUL.search(first.splitlines()[-1]) and "no native reader" in first


def test_links_to_headings_stay_inside_the_language(folder):
    links = 0
    for file in folder.glob("*.ipynb"):
        for name, heading in re.findall(
            r"\]\((\w+\.ipynb)?#([^)]+)\)", "".join(sources(file, "markdown"))
        ):
            lines = "\n".join(sources(folder / (name or file.name), "markdown")).splitlines()
            assert unquote(heading) in {unquote(anchor(line)) for line in lines if line[:1] == "#"}
            links += 1
    assert links > 3


def test_a_changed_paragraph_shows_in_english_until_it_is_translated_again(tmp_path, monkeypatch):
    def korean(text):
        catalogues.translations.cache_clear()
        lesson = tmp_path / "lesson.ipynb"
        cells = [{"cell_type": "markdown", "source": text}]
        lesson.write_text(json.dumps({"cells": cells, "metadata": {}}))
        shown = "".join(json.loads(in_language(lesson, "ko"))["cells"][0]["source"])
        catalogues.translations.cache_clear()
        return shown.partition("\n")[0]

    monkeypatch.setattr(catalogues, "lessons_folder", lambda: tmp_path)
    old, new = "Pop the cheapest cell.", "Pop the cheapest node."
    update(file := catalogues.catalogue_file("ko", "lesson"), [old], "ko")
    file.write_text('msgstr "칸"'.join(file.read_text("utf-8").rsplit('msgstr ""', 1)), "utf-8")
    assert (korean(old), korean(new)) == ("칸", new)
    update(file, [new], "ko")
    assert korean(new) == new and 'msgstr "칸"' in file.read_text("utf-8")


def test_edits_are_kept_and_a_folder_keeps_its_language(tmp_path):
    main(["lessons", str(tmp_path), "--language", "ko"])
    (tmp_path / "00_start_here.ipynb").write_text("my work")
    (tmp_path / "02_dijkstra.ipynb").unlink()
    assert main(["lessons", str(tmp_path), "--language", "en"]) == 2
    assert main(["lessons", str(tmp_path)]) == 0
    assert (tmp_path / "00_start_here.ipynb").read_text() == "my work"
    assert HANGUL.search(sources(tmp_path / "02_dijkstra.ipynb", "markdown")[0].splitlines()[0])


def test_a_page_is_in_korean_too(folder):
    page = page_of(folder / "templates.ipynb", [file.name for file in folder.glob("*.ipynb")])
    assert page.language == "ko" and not page.notes
    assert HANGUL.search(page.title) and "All lessons" not in page.body


@pytest.mark.slow
def test_a_korean_lesson_runs_under_nbval(folder, monkeypatch):
    """Not strictly: a picture that is drawn again gets its alt text in English."""
    monkeypatch.chdir(folder)
    assert pytest.main(["-q", "--nbval-lax", "--nbval-current-env", "00_start_here.ipynb"]) == 0
