"""Run a pupil's code: its printing is capped, and its errors point at its own lines."""

import ast
import builtins
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from traceback import walk_tb

from mlbasics.messages import Message, say

FILE = "<your code>"
MOST_PRINTED = 4000
MOST_DETAIL = 200

PLAIN_MODULES = {"math", "collections", "itertools", "statistics", "heapq", "typing", "mlbasics"}
WAYS_IN = {"setattr", "delattr", "getattr", "exec", "eval", "globals", "locals", "vars", "open"}
WAYS_IN |= {"sys", "os", "operator", "functools", "help", "breakpoint", "exit", "quit"}

# The most particular kind of error comes first.
ERRORS: dict[type[BaseException], str] = {
    IndentationError: "indentation",
    SyntaxError: "syntax",
    UnboundLocalError: "unset",
    NameError: "name",
    ZeroDivisionError: "zero",
    IndexError: "index",
    KeyError: "key",
    TypeError: "type",
    AttributeError: "attribute",
    ImportError: "import",
    RecursionError: "recursion",
    MemoryError: "memory",
    EOFError: "input",
    SystemExit: "exit",
    BaseException: "other",
}


class Printed(io.TextIOBase):
    """Keeps the start of what is printed. It is passed on too, in case the code never ends."""

    def __init__(self) -> None:
        self.text = ""
        self.count = 0
        self._echo = sys.stdout

    def write(self, text: str) -> int:
        self.count += len(text)
        if kept := text[: MOST_PRINTED - len(self.text)]:
            self.text += kept
            self._echo.write(kept.encode(errors="replace").decode())
        return len(text)

    def report(self) -> Message:
        return {"printed": self.text, "cut": self.count > len(self.text)}


@contextmanager
def watched(printed: Printed) -> Iterator[None]:
    """While pupils' code runs, catch its printing and give it no keyboard. Then tidy up."""
    names, stdin = vars(builtins), sys.stdin
    saved = names.copy()
    sys.stdin = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed):
        try:
            yield
        finally:
            names.update(saved)
            sys.stdin = stdin


def explain(error: BaseException) -> Message:
    """Say in plain words what went wrong, and on which of the pupil's lines."""
    lines = [
        line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE
    ]
    detail = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines, detail = [error.lineno or 1], error.msg
    kind = next(words for family, words in ERRORS.items() if isinstance(error, family))
    return {
        "advice": say(f"error.{kind}"),
        "line": lines[-1] if lines else None,
        "python": f"{type(error).__name__}: {detail[:MOST_DETAIL]}".removesuffix(": "),
        **({"spoilt": True} if isinstance(error, MemoryError) else {}),
    }


def leaves_no_trace(code: str) -> bool:
    """Whether this code has no way to change anything that outlives it, such as a module.

    The page replaces the worker after any other code, so it is safe to say no.
    """
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return True  # It will never run.
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                return False
            case ast.Attribute(attr=name) | ast.Name(id=name) | ast.alias(name=name) if (
                name in WAYS_IN or name.startswith("__")
            ):
                return False
            case ast.Import(names=names) if any(each.name not in PLAIN_MODULES for each in names):
                return False
            case ast.ImportFrom(module=module) if module not in PLAIN_MODULES:
                return False
    return True
