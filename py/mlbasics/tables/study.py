"""One project on a table: choosing its rows and columns, and splitting them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mlbasics.ml.rng import make_rng, shuffle
from mlbasics.ml.split import split, split_by_class
from mlbasics.tables import roles
from mlbasics.tables.columns import Column, Value
from mlbasics.tables.problems import TableError, brief
from mlbasics.tables.reader import Table

MOST_CLASSES = 50
FEWEST_ROWS = 3
FEWEST_FAMILIES = 30


class Study(NamedTuple):
    columns: list[Column]  # With spellings merged.
    label: Column
    classify: bool
    reasons: dict[str, str]  # Why a column starts switched off.
    features: list[Column]
    rows: list[int]  # Those that are used.
    unlabelled: list[int]
    duplicates: int
    families: Sequence[int]  # Copies of a row share a number, and stay on one side of the split.

    def values(self, row: int) -> list[Value]:
        return [column.values[row] for column in self.features]

    def classes(self) -> Counter[Value]:
        return Counter(self.label.values[row] for row in self.rows)


def plan(
    table: Table, label: str | None, task: str | None, use: Mapping[str, bool], dedupe: bool
) -> Study:
    """Make every choice that the pupil has not."""
    columns = [column._replace(values=roles.merged(column)) for column in table.columns]
    reasons = [roles.uselessness(column, place) for place, column in enumerate(columns)]
    chosen = [column for column in columns if column.name == label]
    target = chosen[0] if chosen else roles.likeliest_label(columns, reasons)
    others = {
        column.name: why or ("copy" if roles.copies(column, target) else "")
        for column, why in zip(columns, reasons, strict=True)
        if column is not target
    }
    whole_rows = list(zip(*(column.values for column in columns), strict=True))
    firsts: dict[tuple[Value, ...], int] = {}
    originals = [firsts.setdefault(values, row) for row, values in enumerate(whole_rows)]
    kept = list(firsts.values()) if dedupe else range(len(whole_rows))
    # Where most rows repeat, they repeat by chance, as new rows will. Those are not copies.
    repeats_by_chance = len(firsts) < max(FEWEST_FAMILIES, 0.4 * len(whole_rows))
    return Study(
        columns,
        target,
        classify=not target.numeric
        or (task == "classify" if task else roles.holds_classes(target)),
        reasons=others,
        features=[c for c in columns if c is not target and use.get(c.name, not others[c.name])],
        rows=[row for row in kept if target.values[row] is not None],
        unlabelled=[row for row in kept if target.values[row] is None],
        duplicates=len(whole_rows) - len(firsts),
        families=range(len(whole_rows)) if repeats_by_chance else originals,
    )


def check(study: Study) -> None:
    """Raise the first thing that stands in the way of a model."""
    name, classes = brief(study.label.name), study.classes()
    if len(study.columns) == 1:
        raise TableError("one-column")
    if len(classes) == 1:
        raise TableError("one-class", column=name, value=brief(next(iter(classes))))
    if len(study.rows) < FEWEST_ROWS:
        raise TableError("too-few", column=name, count=len(study.rows), least=FEWEST_ROWS)
    if study.classify and (len(classes) > MOST_CLASSES or max(classes.values()) == 1):
        raise TableError("too-many-classes", column=name, count=len(classes))
    if not study.features:
        raise TableError("no-features")


def deal(study: Study, test_share: float, seed: int, most: int) -> tuple[list[int], list[int]]:
    """The training and test rows, from a seeded sample if there are more than `most`."""
    members: dict[int, list[int]] = {}
    for row in (
        study.rows if len(study.rows) <= most else shuffle(study.rows, make_rng(seed))[:most]
    ):
        members.setdefault(study.families[row], []).append(row)
    families = list(members.values())
    if study.classify:
        labels = [study.label.values[rows[0]] for rows in families]
        train, test = split_by_class(families, labels, test_share, seed)
    else:
        train, test = split(families, test_share, seed)
    return [row for rows in train for row in rows], [row for rows in test for row in rows]
