"""C++ and Java: recognise the source, and build it with the compiler that is on PATH."""

import re
import shutil
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from ..limits import LIMITS
from .programs import CheckError, Program, from_command

SUFFIXES = {".cpp": "C++", ".cc": "C++", ".cxx": "C++", ".c": "C", ".java": "Java"}
COMPILERS = {"C++": ["g++", "clang++"], "C": ["gcc", "clang"], "Java": ["javac"]}


def language_of(source: str) -> str:
    """Of pasted code. It is empty for Python."""
    if re.search(r"(?m)^\s*(import java\.|public (final )?class )|static void main\(", source):
        return "Java"
    if re.search(r"(?m)^\s*(#\s*include\s*<|using namespace |public:)", source):
        return "C++"
    return "Java" if re.search(r"(?m)^\s*class \w+\s*\{", source) else ""


def build(source: str, language: str) -> Program:
    if not re.search(r"\bmain\s*\(", source):
        raise CheckError(
            f"this {language} code has no main function. Add one that reads the input from "
            "standard input and prints the answer"
        )
    if not (compiler := next(filter(None, map(shutil.which, COMPILERS[language])), None)):
        raise CheckError(
            f"this is {language}, and {COMPILERS[language][0]} is not on PATH. Install it, or "
            "build the program elsewhere and give its command to `check --run`"
        )
    scratch = tempfile.TemporaryDirectory(prefix="build-", ignore_cleanup_errors=True)
    folder = Path(scratch.name)
    if language == "Java":
        public = re.search(r"(?m)^\s*public\s+(?:final\s+)?class\s+(\w+)", source)
        name = f"{public[1] if public else 'Main'}.java"
        options = ["-encoding", "UTF-8", "-d", "."]
    else:
        name = "program.cpp" if language == "C++" else "program.c"
        options = ["-O2", "-o", "program.exe", *(["-std=c++17"] if language == "C++" else [])]
    (folder / name).write_text(source, encoding="utf-8")
    try:
        done = subprocess.run(
            [compiler, *options, name], cwd=folder, capture_output=True, timeout=LIMITS.build
        )
    except subprocess.TimeoutExpired:
        raise CheckError(f"the compiler did not finish in {LIMITS.build} seconds") from None
    if done.returncode:
        raise CheckError(f"it does not compile:\n{done.stderr.decode(errors='replace')[:1500]}")
    words = [str(folder / "program.exe")]
    if language == "Java":
        mains = (
            f
            for f in sorted(folder.rglob("*.class"))
            if b"([Ljava/lang/String;)V" in f.read_bytes()
        )
        main = next(mains, folder / name).relative_to(folder).with_suffix("")
        words = ["java", "-cp", str(folder), ".".join(main.parts)]
    return replace(from_command(words), keeps=scratch)
