"""Recognise an exercise that still has a `...` to fill in."""

import ast
import inspect
import textwrap
import warnings


def source_has_blank(source: str) -> bool:
    """Source with no code at all counts too."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return False  # running it gives the better message
    uses_numpy = "numpy" in source or "np." in source
    meant = {id(part) for node in ast.walk(tree) for part in _real_uses(node, uses_numpy)}
    return not tree.body or any(
        isinstance(node, ast.Constant) and node.value is ... and id(node) not in meant
        for node in ast.walk(tree)
    )


def function_has_blank(function: object) -> bool:
    """In the function itself, or in a helper of the same notebook or file that it names."""
    waiting, seen = [function], set()
    while waiting:
        function = waiting.pop()
        if not inspect.isfunction(function) or function in seen:
            continue
        seen.add(function)
        try:
            source = textwrap.dedent(inspect.getsource(function))
        except OSError:
            continue
        if source_has_blank(source):
            return True
        named = map(function.__globals__.get, function.__code__.co_names)
        waiting += [f for f in named if getattr(f, "__module__", None) == function.__module__]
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
