"""The one door between the page and Python: JSON in, JSON out.

A request names an experiment and gives its settings. Each call returns one answer, and the
page calls again, without the request, for the next. `null` means that there are no more.
"""

import json
from collections.abc import Iterator
from importlib import import_module

import mlbasics.labs.lab  # noqa: F401  "Ready" has to mean that the first page can be answered now.
from mlbasics.labs.frame import Answer

_running: dict[str, Iterator[Answer]] = {}


def answer(name: str, request: str | None = None, data: memoryview | None = None) -> str:
    """Return the next answer of `chapter.experiment`, starting it afresh if given a request."""
    if request:
        chapter, experiment = name.split(".")
        arguments = json.loads(request)
        if data is not None:
            arguments["data"] = bytes(data)
        _running[name] = getattr(import_module(f"mlbasics.labs.{chapter}"), experiment)(**arguments)
    result = next(_running[name], None)
    if result is None:
        del _running[name]
    return json.dumps(result, separators=(",", ":"), allow_nan=False)
