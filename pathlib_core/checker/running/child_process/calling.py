"""Call a Python function as LeetCode or Programmers would.

It does for Python what the callers in `languages/` do for the others.
"""

import ast
import builtins
import json
import os
import re
import sys
import threading
import types
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import lru_cache
from typing import Any, NoReturn

# LeetCode imports all of these for a program, and everything in them.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json sortedcontainers"
)
NAMES: dict[str, Any] = {}  # the built-in names of a program that is called
UNCALLED = os.path.abspath(".uncalled")
MOST_SHOWN = 200  # letters of a result that is not JSON

Finder = Callable[[], Callable[..., Any]]  # gives the function for the next call


def load(source: str, file: str, call: str) -> Finder:
    """For "Solution.minCost", each call gets a new `Solution`."""
    owner, _, method = call.partition(".")
    if method and "heapq" not in NAMES:
        for name in MODULES.split():
            exec(f"from {name} import *", library := {})  # type: ignore[var-annotated]
            NAMES.update({key: library[key] for key in library.keys() - vars(builtins).keys()})
        exec(f"import os, {MODULES.replace(' ', ', ')}", NAMES)
    code = _compiled(source, file, owner)
    module = sys.modules["submission"] = types.ModuleType("submission")  # so no main guard runs
    vars(module)["__builtins__"] = vars(builtins) | NAMES
    with redirect_stdout(sys.stderr):
        exec(code, vars(module))
    found: Any = getattr(module, owner, None)
    if not found or (method and not hasattr(found, method)):
        _give_up(f"It cannot start: the judge calls {call}, which the program does not define.")
    return lambda: getattr(found(), method) if method else found


@lru_cache(maxsize=1)
def _compiled(source: str, file: str, owner: str) -> types.CodeType:
    tree = ast.parse(source, file)
    tree.body = list(_without_tests(tree.body, owner))
    return compile(tree, file, "exec")


def call_each(find: Finder, arity: int, watching: Callable[[], Any]) -> None:
    """Each line of the input is an argument. Each line of the output is what one call returned."""
    lines = [line for line in sys.stdin if line.strip()]
    arity = arity or len(lines)
    for first in range(0, len(lines), arity or 1):
        arguments = [_read(line, at) for at, line in enumerate(lines[first : first + arity], 1)]
        with redirect_stdout(sys.stderr), watching():
            result = _call(find(), arguments)
        print(_written(getattr(result, "cost", result)))  # a Route stands for its cost


def _read(line: str, number: int) -> Any:
    try:
        return json.loads(line)
    except ValueError:
        _give_up(f"Argument {number} is not JSON: {line.strip()[:40]}")


def _call(function: Callable[..., Any], arguments: list[Any]) -> Any:
    try:
        return function(*arguments)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:  # it came from inside the function
            raise
        given = "1 argument" if len(arguments) == 1 else f"{len(arguments)} arguments"
        _give_up(f"The judge passes {given}, which the function cannot take: {error}")


def _written(result: Any) -> str:
    """Compact JSON, but with `inf` and `nan`. What JSON cannot hold is shown by its repr."""
    most_digits = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)  # a count with no modulus is a wrong answer, and no crash
    try:
        text = json.dumps(result, separators=(",", ":"), ensure_ascii=False, default=_from_numpy)
    except (TypeError, ValueError):
        return " ".join(repr(result).split())[:MOST_SHOWN]
    finally:
        sys.set_int_max_str_digits(most_digits)
    words = {"Infinity": "inf", "NaN": "nan"}
    text = re.sub(r'"(?:\\.|[^"\\])*"|Infinity|NaN', lambda m: words.get(m[0], m[0]), text)
    return text.removesuffix(".0")


def _from_numpy(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise TypeError
    return value.tolist()


def _give_up(reason: str) -> NoReturn:
    with open(UNCALLED, "w", encoding="utf-8") as file:
        file.write(reason)
    sys.exit(1)


def _without_tests(statements: list[ast.stmt], owner: str) -> Iterator[ast.stmt]:
    """The author's own calls at the top level could fail, or leave something behind."""
    tested = {owner}
    for statement in statements:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        used = {name.id for name in names} - stored
        calls = any(isinstance(node, ast.Call) for node in ast.walk(statement))
        defines = owner in stored or _defines(statement, owner)
        if not defines and used & tested and (calls or owner not in used):
            tested |= stored
        else:
            yield statement


def _defines(statement: ast.stmt, owner: str) -> bool:
    match statement:
        case ast.Assign(targets=[ast.Attribute(value=ast.Name(id=name))]):  # Solution.moves = ...
            return name == owner
    return isinstance(statement, ast.FunctionDef | ast.ClassDef)


def deeply(main: Callable[[], int]) -> int:
    """With room for deep recursion, as at LeetCode."""
    status = [1]
    sys.setrecursionlimit(200_000)
    threading.stack_size(255 * 2**20)  # Windows allows no more
    thread = threading.Thread(target=lambda: status.append(main()))
    thread.start()
    thread.join()
    return status[-1]
