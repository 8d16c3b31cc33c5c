"""Judge a pupil's function by what it does, beside the model solution."""

import ast
import math
import reprlib
from collections.abc import Iterator, Sequence
from copy import copy
from numbers import Number
from statistics import multimode
from typing import Any, NamedTuple

from mlbasics.exercises.cases import Case, Seeded
from mlbasics.exercises.catalogue import EXERCISES
from mlbasics.exercises.running import FILE, Printed, explain, watched
from mlbasics.exercises.slips import SLIPS, Function
from mlbasics.messages import Message, say
from mlbasics.ml.rng import make_rng

MOST_SHOWN = 600


class Outcome(NamedTuple):
    value: Any = None
    error: BaseException | None = None
    changed_input: bool = False


def same(got: Any, wanted: Any) -> bool:
    """Numbers need only be close, and a list is as good as a tuple."""
    if isinstance(wanted, list | tuple):
        return (
            isinstance(got, list | tuple)
            and len(got) == len(wanted)
            and all(map(same, got, wanted))
        )
    if isinstance(wanted, int | float):
        exact = isinstance(got, Number) and not isinstance(got, complex)
        return exact and abs(got) < 1e300 and math.isclose(got, wanted, rel_tol=1e-9, abs_tol=1e-12)
    return isinstance(got, type(wanted)) and got == wanted


def attempt(name: str, function: Function, case: Case) -> Outcome:
    """Call the function on its own copy of the case."""
    arguments: list[Any] = [
        make_rng(each.seed) if isinstance(each, Seeded) else copy(each) for each in case
    ]
    try:
        value = function(*arguments)
        if name == "make_rng" and callable(value):
            # A second generator must not disturb the first.
            first = value()
            function(*arguments)()
            value = [first, value(), value()]
    except BaseException as error:
        return Outcome(error=error)
    changed = any(
        isinstance(old, list) and old != new for old, new in zip(case, arguments, strict=True)
    )
    return Outcome(value, changed_input=changed)


def show(value: Any) -> str:
    try:
        text = (
            reprlib.Repr().repr(value) if isinstance(value, list) and value[100:] else repr(value)
        )
    except Exception:
        text = type(value).__name__
    for label in ("years=", "skills=", "shortlisted="):
        text = text.replace(label, "")
    return text if len(text) <= MOST_SHOWN else text[:MOST_SHOWN] + "…"


def size(case: Case) -> tuple[int, int]:
    """Small cases go first, but a case of nothing but zeros shows least."""
    return len(show(case)) + (not any(case)), sum(each for each in case if isinstance(each, int))


def check(name: str, code: str, seed: int) -> Iterator[Message]:
    """Yield the progress after each case, and at last the result."""
    exercise = EXERCISES[name]
    cases = sorted(exercise.cases(make_rng(seed)), key=size)
    # The answers are fixed before the pupil's code has had a chance to patch anything.
    wanted = [attempt(name, exercise.solution, case).value for case in cases]
    names, printed = {"__name__": "__main__", **exercise.supplied()}, Printed()
    try:
        with watched(printed):
            exec(compile(code, FILE, "exec", dont_inherit=True), names)
    except BaseException as error:
        yield {"result": "failed", **explain(error), **printed.report()}
        return
    function = names.get(name)
    if not callable(function) or function is exercise.solution:
        yield {"result": "failed", "advice": say("slip.missing", name=name), **printed.report()}
        return

    outcomes: list[Outcome] = []
    failure: tuple[int, str] | None = None  # The first case that failed, and what it printed.
    example = ""
    for place, case in enumerate(cases):
        aside = Printed()
        with watched(aside):
            outcome = attempt(name, function, case)
        outcomes.append(outcome)
        example = example or aside.text
        if not failure and (
            outcome.error or outcome.changed_input or not same(outcome.value, wanted[place])
        ):
            failure, example = (place, aside.text), aside.text
        if isinstance(outcome.error, MemoryError | RecursionError):
            break
        yield {"progress": place / len(cases)}
    printed.write(example)
    if not failure:
        yield {"result": "passed", "advice": say("passed", count=len(cases)), **printed.report()}
        return
    place, said = failure
    outcome = outcomes[place]
    call = f"{name}({', '.join(map(show, cases[place]))})"
    report: Message = {"result": "failed", "call": call, "wanted": show(wanted[place])}
    if outcome.error:
        report |= explain(outcome.error)
        if isinstance(outcome.error, TypeError) and not report["line"]:
            report["advice"] = say("slip.arguments", name=name, count=len(cases[place]))
        if isinstance(outcome.error, ZeroDivisionError) and any(
            isinstance(each.error, ZeroDivisionError) and right is not None
            for each, right in zip(outcomes, wanted, strict=False)
        ):
            report["advice"] = say("slip.wrong-bottom")
    else:
        slip = name_the_slip(name, cases, outcomes, place, printed=bool(said))
        report |= {"got": show(outcome.value), "advice": say(f"slip.{slip}")}
    if name != "make_rng" and any(isinstance(n, ast.BitXor) for n in ast.walk(ast.parse(code))):
        report["advice"] = say("slip.caret")
    yield report | printed.report()


def name_the_slip(
    name: str, cases: Sequence[Case], outcomes: Sequence[Outcome], failed: int, printed: bool
) -> str:
    returned_nothing = all(outcome.value is None for outcome in outcomes)
    if returned_nothing and printed:
        return "printed"
    if outcomes[failed].changed_input:
        return "changed-input"
    if returned_nothing:
        return "no-return"
    for slip, wrong in SLIPS[name].items():
        answered = ((a, case) for a, case in zip(outcomes, cases, strict=False) if not a.error)
        if all(same(a.value, attempt(name, wrong, case).value) for a, case in answered):
            return slip
    if name == "vote" and len(multimode(cases[failed][0])) > 1:
        return "tie"
    return "unknown"
