"""A function's own source, shown in a notebook, so that a lesson never holds a stale copy."""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from difflib import ndiff
from html import escape
from textwrap import dedent
from types import CodeType
from typing import Any

TINTS = {"+": "rgba(0,158,115,0.25)", "-": "rgba(213,94,0,0.25)", "▶": "rgba(194,24,91,0.25)"}


@dataclass(frozen=True, repr=False)
class Listing:
    text: str
    rich: dict[str, str]  # by MIME type

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return self.rich


def show_source(*functions: Callable[..., Any]) -> Listing:
    """The code of each function, with syntax colours."""
    code = "\n\n".join(_unannotated(dedent(inspect.getsource(each))) for each in functions)
    return Listing(code, {"text/markdown": f"````python\n{code}````"})


def show_diff(old: Callable[..., Any], new: Callable[..., Any]) -> Listing:
    """The body of `new`, with the lines that it drops from `old` and the lines that it adds."""
    compared = ndiff(list(body(old).values()), list(body(new).values()))
    lines = [line for line in compared if not line.startswith("?")]
    html = _listing([(line[0], line[2:]) for line in lines], 95)
    return Listing("\n".join(lines), {"text/html": html})


def body(function: Callable[..., Any] | CodeType) -> dict[int, str]:
    """The lines after the signature and docstring, by number."""
    lines, first = inspect.getsourcelines(function)
    node = ast.parse(dedent("".join(lines))).body[0]
    skip = 0
    if isinstance(node, ast.FunctionDef):
        has_docstring = ast.get_docstring(node) is not None and len(node.body) > 1
        skip = node.body[has_docstring].lineno - 1
    return dict(enumerate(dedent("".join(lines[skip:])).splitlines(), first + skip))


def paused_at(lines: dict[int, str], line: int) -> str:
    """HTML of `lines`, with one of them marked."""
    return _listing([("▶" if n == line else " ", text) for n, text in lines.items()], 82)


def _unannotated(source: str) -> str:
    """A reader's copy of a function must run without the names in its annotations."""
    node, lines = ast.parse(source).body[0], source.splitlines(keepends=True)
    if isinstance(node, ast.FunctionDef) and node.body[0].lineno == node.lineno + 1:
        for part in ast.walk(node.args):
            if isinstance(part, ast.arg):
                part.annotation = None
        lines[node.lineno - 1] = f"def {node.name}({ast.unparse(node.args)}):\n"
    return "".join(lines)


def _listing(rows: list[tuple[str, str]], size: int) -> str:
    def row(mark: str, text: str) -> str:
        text = escape(f"{mark} {text}")
        return (
            f'<span style="background-color:{TINTS[mark]}">{text}</span>' if mark in TINTS else text
        )

    look = f"font-size:{size}%;line-height:1.3;margin:6px 0;white-space:pre;overflow:auto"
    return f'<pre style="{look}">' + "\n".join(row(*pair) for pair in rows) + "</pre>"
