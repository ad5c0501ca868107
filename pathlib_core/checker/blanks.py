"""Recognise an exercise that still has a `...` to fill in."""

import ast
import inspect
import textwrap
import warnings
from contextlib import suppress
from functools import partial


def source_has_blank(source: str) -> bool:
    """Source with no code at all counts too, and so does a judge's template that only passes."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return False  # running it gives the better message
    uses_numpy = "numpy" in source or "np." in source
    meant = {id(part) for node in ast.walk(tree) for part in _real_uses(node, uses_numpy)}
    outline = ast.ClassDef, ast.FunctionDef, ast.Pass, ast.Import, ast.ImportFrom
    code = [n for n in ast.walk(tree) if isinstance(n, ast.stmt) and not isinstance(n, outline)]
    docstrings = all(
        isinstance(getattr(n, "value", 0), ast.Constant) and type(n) is ast.Expr for n in code
    )
    return docstrings or any(
        isinstance(node, ast.Constant) and node.value is ... and id(node) not in meant
        for node in ast.walk(tree)
    )


def function_has_blank(function: object) -> bool:
    """In the function itself, or in a helper or class of the same notebook or file that it uses."""
    waiting, seen = [function], set()
    while waiting:
        item = waiting.pop()
        if id(item) in seen:
            continue
        seen.add(id(item))
        if inspect.isfunction(item):
            with suppress(OSError):
                if source_has_blank(textwrap.dedent(inspect.getsource(item))):
                    return True
            named = map(item.__globals__.get, item.__code__.co_names)
            waiting += [f for f in named if getattr(f, "__module__", None) == item.__module__]
        elif inspect.ismethod(item):
            waiting += [item.__func__, item.__self__]
        elif isinstance(item, partial | staticmethod | classmethod):
            waiting.append(item.func if isinstance(item, partial) else item.__func__)
        elif inspect.isclass(item):
            waiting += [part for part in vars(item).values() if inspect.isroutine(part)]
        elif not inspect.isroutine(item):
            waiting.append(type(item))
    return False


def _real_uses(node: ast.AST, uses_numpy: bool) -> list[ast.AST]:
    """The children of `node` where `...` is finished Python."""
    match node:
        case ast.Subscript(slice=ast.Tuple(elts=parts)):  # tuple[int, ...] and a[..., 0]
            return list(parts)
        case ast.Subscript(slice=index) if uses_numpy:  # a[...] = 0
            return [index]
        case ast.ClassDef(body=body) | ast.ExceptHandler(body=body):  # in place of `pass`
            return [line.value for line in body if isinstance(line, ast.Expr)]
    return []
