"""Describe each experiment to the page: its controls, and answers recorded by running it."""

import json
from typing import Any

from mlbasics.labs.frame import Control, Experiment, Slider
from mlbasics.site import WEB


def describe(experiment: Experiment) -> dict[str, Any]:
    first = _plain(experiment.finish(**needed(experiment)))
    return {
        "controls": [_control(control, experiment) for control in experiment.controls],
        "needs": experiment.needs,
        "first": first,
        "recorded": [
            {
                "settings": settings,
                "changes": _changes(
                    first, _plain(experiment.finish(**settings, **needed(experiment)))
                ),
            }
            for settings in experiment.recorded
        ],
    }


def _control(control: Control, experiment: Experiment) -> dict[str, Any]:
    description = {"kind": type(control).__name__.lower(), **control._asdict()}
    if isinstance(control, Slider) and control.limit:
        # The page must know every limit before Python arrives, so they go as a table.
        [other] = [each for each in experiment.controls if each.name == control.limit.control]
        highest = [[value, control.limit.highest(value)] for value in other.values()]
        description["limit"] = {"control": other.name, "highest": highest}
    return description


def _plain(answer: object) -> Any:
    return json.loads(json.dumps(answer, allow_nan=False))


def _changes(old: Any, new: Any) -> Any:
    """What to lay over `old` to get `new`. A key that has gone becomes null."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {
        key: _changes(old.get(key), new.get(key))
        for key in old | new
        if old.get(key) != new.get(key)
    }


def needed(experiment: Experiment) -> dict[str, bytes]:
    """The file that the page would fetch for this experiment, as an argument."""
    return {"data": (WEB / "data" / experiment.needs).read_bytes()} if experiment.needs else {}
