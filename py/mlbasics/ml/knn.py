"""k-nearest neighbours: to judge something new, ask the k examples most like it.

A point is a row of features, already scaled so that each feature counts fairly.
"""

import math
from collections.abc import Sequence
from typing import TypeVar

Point = Sequence[float]
Label = TypeVar("Label")


def distance(a: Point, b: Point) -> float:
    """Return the length of the straight line between two points.

    >>> distance((1, 2), (4, 6))
    5.0
    """
    gaps = [x - y for x, y in zip(a, b, strict=True)]
    # Pythagoras: hypot squares the gaps, adds them up and takes the square root.
    return math.hypot(*gaps)


def check_k(k: int, rows: int) -> None:
    """Stop with a clear error if there would be nobody to ask."""
    if k < 1:
        raise ValueError(f"k must be 1 or more, not {k}")
    if rows == 0:
        raise ValueError("the training set is empty")


def nearest(points: Sequence[Point], new: Point, k: int) -> list[int]:
    """Return the row numbers of the k points nearest to the new one, nearest first.

    At equal distance the earlier row is nearer. A k above the number of rows means all rows.

    >>> nearest([(9, 9), (1, 1), (3, 3)], new=(0, 0), k=2)
    [1, 2]
    """
    check_k(k, len(points))
    distances = [distance(point, new) for point in points]
    rows = sorted(range(len(points)), key=lambda row: distances[row])
    return rows[:k]


def vote(labels: Sequence[Label]) -> Label:
    """Return the commonest label. Labels come nearest first, and the nearer one wins a tie.

    >>> vote(["cat", "dog", "dog"])
    'dog'
    >>> vote(["cat", "dog"])
    'cat'
    """
    votes: dict[Label, int] = {}
    for label in labels:
        votes[label] = votes.get(label, 0) + 1
    # Among equals, max keeps the one it met first.
    return max(votes, key=lambda label: votes[label])


def classify(points: Sequence[Point], labels: Sequence[Label], new: Point, k: int) -> Label:
    """Guess the label of a new point: its k nearest neighbours vote.

    >>> classify([(1,), (2,), (9,)], ["low", "low", "high"], new=(8,), k=1)
    'high'
    """
    return vote([labels[row] for row in nearest(points, new, k)])
