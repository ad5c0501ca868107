"""`check` on a folder: one row for every file in it."""

import csv
import json
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from ..checker import CheckError, Report
from ..checker.running.building import SUFFIXES
from . import say

COLUMNS = "file verdict summary cause mistake warnings input expected got error".split()  # noqa: SIM905
MOST_LETTERS = 30_000  # a cell of Excel holds 32,767
LITTER = ".git", ".ipynb_checkpoints", "__pycache__", "__MACOSX", ".DS_Store"


def mark(options: Namespace, check: Callable[[Path], Report]) -> int:
    files = _files(options.file, options.csv)
    verdicts: Counter[str] = Counter()
    # With its byte-order mark, Excel reads the file as UTF-8.
    with open(
        options.csv or os.devnull, "w", encoding="utf-8-sig", errors="replace", newline=""
    ) as sheet:
        writer = csv.writer(sheet)
        writer.writerow(COLUMNS)
        for number, (name, file) in enumerate(files.items(), 1):
            row = {"file": name} | _result(file, check)
            if options.json:
                print(json.dumps(row), flush=True)
            if options.csv and len(row.get("input", "")) > MOST_LETTERS:
                row["input"] = _saved(row["input"], options.csv, number)
            writer.writerow(_as_text(row.get(column, "")) for column in COLUMNS)
            sheet.flush()  # so that an interrupted run keeps its rows
            verdicts[row["verdict"]] += 1
            say(
                f"[{number}/{len(files)}] {name}: {row['verdict']}",
                sys.stderr if options.json else None,
            )
    say(
        ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()),
        sys.stderr if options.json else None,
    )
    return 0 if set(verdicts) == {"pass"} else 1


def _files(place: Path, sheet: Path | None) -> dict[str, Path]:
    if sheet and sheet.suffix.lower() != ".csv":
        raise CheckError(f"the name after --csv must end in .csv, unlike {sheet.name}")
    if place.is_file():
        return {place.name: place}
    found = {
        file.relative_to(place).as_posix(): file
        for file in sorted(place.rglob("*"))
        if not file.is_dir() and set(LITTER).isdisjoint(file.relative_to(place).parts)
        if not (sheet and file.resolve() == sheet.resolve())
    }
    if not found:
        raise CheckError(f"there are no files in {place}")
    return found


def _result(file: Path, check: Callable[[Path], Report]) -> dict[str, str]:
    try:
        if file.suffix.lower() not in (".py", ".ipynb", *SUFFIXES):
            raise CheckError("it is not a .py, .ipynb, .cpp or .java file")
        return asdict(check(file))
    except (CheckError, OSError) as error:
        return {"verdict": "not checked", "summary": str(error)}


def _saved(text: str, sheet: Path, number: int) -> str:
    file = sheet.with_name(f"{sheet.stem}-input-{number}.txt")
    file.write_bytes(text.encode())
    return f"too large for a cell; saved as {file.name}"


def _as_text(value: str | list[str]) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    text = (value if isinstance(value, str) else " ".join(value)).replace("\0", "")[:MOST_LETTERS]
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
