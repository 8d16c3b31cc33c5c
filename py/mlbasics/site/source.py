"""Cut functions out of the real files, for "Show the Python"."""

import inspect
from pkgutil import resolve_name

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from mlbasics.labs.frame import Experiment


def highlighted(code: str) -> str:
    return highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))


def excerpt(name: str) -> dict[str, str]:
    """The file and highlighted code of a function or module, named like `ml.knn.vote`."""
    found = resolve_name(f"mlbasics.{name}")
    found = inspect.unwrap(found.run if isinstance(found, Experiment) else found)
    module = getattr(found, "__module__", found.__name__)
    return {"file": module.replace(".", "/") + ".py", "html": highlighted(inspect.getsource(found))}
