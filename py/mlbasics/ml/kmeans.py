"""k-means: find groups in data that has no labels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlbasics.ml.estimate import mean
from mlbasics.ml.knn import Point, distance, nearest
from mlbasics.ml.rng import Rng, shuffle


class Grouping(NamedTuple):
    centres: list[Point]
    groups: list[int]  # For each point, the number of its centre.


def first_centres(points: Sequence[Point], k: int, rng: Rng) -> list[Point]:
    """Start from k different points, picked at random, or fewer if there are not k.

    >>> first_centres([(1,), (1,), (5,)], k=3, rng=lambda: 0.9)
    [(1,), (5,)]
    """
    different: list[Point] = list(dict.fromkeys(tuple(point) for point in points))
    return shuffle(different, rng)[:k]


def join(points: Sequence[Point], centres: Sequence[Point]) -> list[int]:
    """Each point joins its nearest centre.

    >>> join([(1,), (2,), (9,)], centres=[(0,), (10,)])
    [0, 0, 1]
    """
    return [nearest(centres, point, k=1)[0] for point in points]


def move(points: Sequence[Point], grouping: Grouping) -> list[Point]:
    """Each centre moves to the middle of its group. One with no members stays where it is.

    >>> move([(1,), (2,)], Grouping(centres=[(0,), (10,)], groups=[0, 0]))
    [(1.5,), (10,)]
    """
    moved: list[Point] = []
    for number, centre in enumerate(grouping.centres):
        members = [point for row, point in enumerate(points) if grouping.groups[row] == number]
        middle = tuple(mean(feature) for feature in zip(*members, strict=True))
        moved.append(middle if members else centre)
    return moved


def kmeans(points: Sequence[Point], centres: list[Point]) -> Iterator[Grouping]:
    """Join, move, join, move... yielding each step, until no point changes its group.

    >>> list(kmeans([(1,), (2,), (9,)], centres=[(1,), (2,)]))[-1]
    Grouping(centres=[(1.5,), (9.0,)], groups=[0, 0, 1])
    """
    groups: list[int] = []
    while (joined := join(points, centres)) != groups:
        groups = joined
        yield Grouping(centres, groups)
        centres = move(points, Grouping(centres, groups))
        yield Grouping(centres, groups)


def distances_to_centre(points: Sequence[Point], grouping: Grouping) -> list[float]:
    """How far each point is from the centre of its group.

    >>> distances_to_centre([(1,), (5,)], Grouping(centres=[(2,)], groups=[0, 0]))
    [1.0, 3.0]
    """
    centres, groups = grouping
    return [distance(point, centres[groups[row]]) for row, point in enumerate(points)]


def unusual(points: Sequence[Point], grouping: Grouping) -> list[int]:
    """The rows that fit no group: over 2.5 times as far from their centre as the average.

    >>> unusual([(0,), (1,), (1,), (20,)], Grouping(centres=[(1,)], groups=[0, 0, 0, 0]))
    [3]
    """
    distances = distances_to_centre(points, grouping)
    far = 2.5 * mean(distances)
    return [row for row in range(len(points)) if distances[row] > far]
