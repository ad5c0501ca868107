"""Common slips in Python source. One is named only if repairing it makes the difference."""

import ast
import re
import warnings
from collections.abc import Callable

from .running.programs import from_source
from .trials import Examiner, Trial

Repair = Callable[[ast.AST], str | None]  # the code to put in a node's place, if it is the slip


def named_slip(examiner: Examiner, failure: Trial) -> str | None:
    """The cause, in words."""
    for repair, text in SLIPS:
        line, trial = repaired(examiner, failure, repair)
        if trial and _is_better(trial, failure):
            return text.format(line=line)
    return None


def repaired(examiner: Examiner, failure: Trial, repair: Repair) -> tuple[int, Trial | None]:
    """The line of the first slip, and how the program does with all of them repaired."""
    lines = []

    class Repairer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if code := repair(self.generic_visit(node)):
                lines.append(getattr(node, "lineno", 0))
                return ast.parse(code, mode="eval").body
            return node

    try:
        with warnings.catch_warnings(action="ignore"):
            source = ast.unparse(Repairer().visit(ast.parse(examiner.program.source)))
    except (SyntaxError, ValueError, RecursionError):
        return 0, None
    if not lines:
        return 0, None
    return lines[0], examiner.experiment(
        failure.grids, files=from_source(source).files, source=source
    )


def usual_recursion_limit(node: ast.AST) -> str | None:
    raises = isinstance(node, ast.Call) and ast.unparse(node.func).endswith("setrecursionlimit")
    return "None" if raises else None


def _is_better(trial: Trial, failure: Trial) -> bool:
    """Right, or at least as far as an answer for each case, which it had not been."""
    answered = trial.verdict in ("wrong", "format") and trial.answers and not failure.answers
    return trial.verdict == "pass" or bool(answered and failure.verdict != "wrong")


def _stripped(node: ast.AST) -> str | None:
    if isinstance(node, ast.Attribute) and node.attr == "readline":
        return f"lambda: {ast.unparse(node)}().rstrip()"
    return None


def _no_prompt(node: ast.AST) -> str | None:
    match node:
        case ast.Call(func=ast.Name(id="input"), args=[_]):
            return "input()"
    return None


def _separate_rows(node: ast.AST) -> str | None:
    match node:
        case ast.BinOp(left=ast.List(elts=[row]), op=ast.Mult(), right=count):
            if any(isinstance(part, ast.List | ast.ListComp) for part in ast.walk(row)):
                return f"[{ast.unparse(row)} for _ in range({ast.unparse(count)})]"
    return None


def _main_guard(node: ast.AST) -> str | None:
    code = ast.unparse(node) if isinstance(node, ast.Compare) else ""
    near = re.fullmatch(r"(?i)'?_*name_*'? == '?\s*_*\w{3,5}?_*\s*'?", code) and "_" in code
    return "True" if near and code != "__name__ == '__main__'" else None


def _compared_as_numbers(node: ast.AST) -> str | None:
    code = ast.unparse(node) if isinstance(node, ast.Compare) and len(node.ops) == 1 else ""
    if found := re.fullmatch(r"(.+) (==|!=) '?([01])'?", code):
        return f"(({found[1]}) in ({found[3]}, '{found[3]}')) {found[2]} True"
    return None


SLIPS: list[tuple[Repair, str]] = [
    (
        _main_guard,
        "The test on line {line} is mistyped, so the code under it never runs. "
        'Write if __name__ == "__main__": with two underscores on each side.',
    ),
    (
        _stripped,
        "readline, on line {line}, keeps the newline at the end of each row, and input() does "
        "not. With .strip() after each call, this fault goes away.",
    ),
    (
        _no_prompt,
        "The prompt of input(...) on line {line} is printed, and the judge takes it for output. "
        "Call input() with nothing in the brackets.",
    ),
    (
        _separate_rows,
        "On line {line}, [row] * n repeats one row, so a change to any row changes them all. "
        "With [row for _ in range(n)], which makes each row anew, this fault goes away.",
    ),
    (
        _compared_as_numbers,
        "It compares a character with a number, and '1' == 1 is always False. With the digits "
        "compared as numbers, this fault goes away.",
    ),
]
