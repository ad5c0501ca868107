"""The examples in the README, the API reference and the teaching plan."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent


def run_examples(name):
    blocks = re.findall("(?s)```python\n(.*?)```", (ROOT / name).read_text(encoding="utf-8"))
    for block in blocks:
        exec(block, {})
    return "".join(blocks)


def test_the_readme_prints_what_its_comments_say(capsys):
    said = re.findall(r"print\(.*# (.*)", run_examples("README.md"))
    assert capsys.readouterr().out.splitlines() == said != []


def test_the_reference_asserts_what_is_true():
    assert "assert" in run_examples("docs/api.md")


def test_a_folder_of_submissions_gets_a_line_each(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "submissions"
    folder.mkdir()
    shutil.copy(ROOT / "notebooks/answers/02_exercise_2.py", folder / "a right one.py")
    (folder / "b.py").write_text("print(1 / 0)")
    monkeypatch.chdir(tmp_path)
    run_examples("docs/teaching.md")
    lines = [line.split("\t")[:2] for line in capsys.readouterr().out.splitlines()]
    assert lines == [["a right one.py", "pass"], ["b.py", "crash"]]
