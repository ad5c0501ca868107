"""`python -m pathlib_core lessons DIR`."""

import re

from lesson import NOTEBOOKS

from pathlib_core.__main__ import main

LESSONS = sorted(path.name for path in NOTEBOOKS.glob("*.ipynb"))


def test_it_copies_the_lessons_and_their_answers(tmp_path):
    folder = tmp_path / "my class" / "week 1"
    assert main(["lessons", str(folder)]) == 0
    for name in *LESSONS, "answers/02_exercise_1.py":
        assert (folder / name).read_bytes() == (NOTEBOOKS / name).read_bytes()


def test_it_leaves_a_changed_notebook_alone_and_names_it(tmp_path, capsys):
    main(["lessons", str(tmp_path)])
    changed, lost = tmp_path / LESSONS[1], tmp_path / LESSONS[2]
    changed.write_text("my work")
    lost.unlink()
    main(["lessons", str(tmp_path)])
    assert changed.read_text() == "my work"
    assert lost.exists()
    assert re.findall(r"Left alone: (\S+)", capsys.readouterr().out) == [changed.name]


def test_a_file_in_place_of_the_folder_is_one_message(tmp_path, capsys):
    (tmp_path / "taken").write_text("mine")
    assert main(["lessons", str(tmp_path / "taken")]) == 2
    assert "taken" in capsys.readouterr().err


def test_the_pages_link_to_each_other_and_need_no_network(tmp_path):
    assert main(["lessons", str(tmp_path), "--html"]) == 0
    for name in LESSONS:
        page = (tmp_path / "html" / name).with_suffix(".html").read_text(encoding="utf-8")
        links = re.findall('href="([^"#]*)', page)
        assert links
        assert all((tmp_path / "html" / link).is_file() for link in links), links
        assert set(re.findall('src="(.{5})', page)) == {"data:"}
        assert "<script" not in page
