"""Put every feature on the same scale, so that big numbers do not shout down small ones."""

from collections.abc import Sequence
from typing import NamedTuple

from mlbasics.ml.knn import Point


class Range(NamedTuple):
    low: float
    high: float


def learn_ranges(train: Sequence[Point]) -> list[Range]:
    """Find each feature's lowest and highest value, from the training rows only.

    >>> learn_ranges([(1, 200), (3, 100)])
    [Range(low=1, high=3), Range(low=100, high=200)]
    """
    return [Range(min(column), max(column)) for column in zip(*train, strict=True)]


def rescale(point: Point, ranges: Sequence[Range]) -> Point:
    """Move each feature so that its lowest training value is 0 and its highest is 1.

    A feature that never changed in training tells us nothing, so it is always 0.

    >>> rescale((2, 300), [Range(1, 3), Range(100, 200)])
    (0.5, 2.0)
    """
    return tuple(
        (value - low) / (high - low) if high > low else 0.0
        for value, (low, high) in zip(point, ranges, strict=True)
    )
