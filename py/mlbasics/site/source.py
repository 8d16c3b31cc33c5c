"""Cut functions out of the real files, for "Show the Python"."""

import inspect
import re
import sys
from pkgutil import resolve_name

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer


def highlighted(code: str) -> str:
    return highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))


def excerpt(name: str) -> dict[str, str]:
    """The file and highlighted code of a function or module, named like `ml.knn.vote`."""
    found = resolve_name(f"mlbasics.{name}")
    module = getattr(found, "__module__", found.__name__)
    code = inspect.getsource(found)
    # A function comes with the constants that it uses.
    constants = re.finditer(r"(?m)^([A-Z_]+) = .*\n", inspect.getsource(sys.modules[module]))
    used = "".join(line[0] for line in constants if line[1] in code and line[0] not in code)
    return {"file": module.replace(".", "/") + ".py", "html": highlighted(f"{used}\n{code}")}
