"""The fast way to the neighbours that `ml.knn.nearest` defines.

`math.dist` is the same arithmetic as `ml.knn.distance`, and every sort here is stable and
starts in row order, so even ties fall the same way.

The speed comes from sharing work. Queries that lie close together have nearly the same
neighbours, so they are halved again and again, and each half keeps only the rows that
could still be near one of its queries.
"""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, repeat
from math import dist
from operator import itemgetter

from mlbasics.ml.candidates import Candidate
from mlbasics.ml.knn import Label, Point, check_k, vote
from mlbasics.ml.metrics import Scores, confusion, matrix_for, scores
from mlbasics.ml.recruiter import scale

Spot = tuple[float, ...]

SMALL_GROUP = 8  # Narrowing the rows for fewer queries costs more than it saves.
ROUNDING = 1 + 1e-9  # Widens each bound, so that float rounding never drops a true neighbour.


def rank(points: Sequence[Point], query: Point, k: int) -> list[int]:
    """Return the row numbers of the k points nearest to one query, nearest first."""
    distance_of = list(map(dist, points, repeat(query))).__getitem__
    if len(points) > 12 * k:
        return heapq.nsmallest(k, range(len(points)), key=distance_of)
    return sorted(range(len(points)), key=distance_of)[:k]


def search(
    points: Sequence[Point], queries: Sequence[Point], k: int
) -> Iterator[tuple[Spot, list[int]]]:
    """Yield each distinct query with its k nearest rows, in whatever order is quickest."""
    check_k(k, len(points))
    spots = list(map(tuple, points))
    rows = _first_copies(spots, k)
    distinct = list(dict.fromkeys(map(tuple, queries)))
    if distinct:
        yield from _search(rows, [spots[row] for row in rows], distinct, k)


def winners(
    points: Sequence[Point], labels: Sequence[Label], queries: Sequence[Point], k: int
) -> Iterator[tuple[Spot, Label]]:
    """Yield each distinct query with the winner of its vote."""
    for query, rows in search(points, queries, k):
        ballot = [labels[row] for row in rows]
        # A label with over half of the votes has won, and it is usually the nearest one.
        yield query, ballot[0] if 2 * ballot.count(ballot[0]) > len(ballot) else vote(ballot)


def classify(
    points: Sequence[Point], labels: Sequence[Label], queries: Sequence[Point], k: int
) -> list[Label]:
    """Return the winner of the vote for every query."""
    found = dict(winners(points, labels, queries, k))
    return [found[tuple(query)] for query in queries]


def evaluate(train: Sequence[Candidate], test: Sequence[Candidate], k: int) -> Scores:
    """Score k-nearest neighbours on the test candidates, as `ml.recruiter.evaluate` does."""
    labels = [candidate.shortlisted for candidate in train]
    guesses = classify(list(map(scale, train)), labels, list(map(scale, test)), k)
    truths = [candidate.shortlisted for candidate in test]
    return scores(matrix_for(confusion(truths, guesses), yes=True))


def _first_copies(spots: list[Spot], k: int) -> list[int]:
    """Drop rows that have k identical rows before them: they are never among the k nearest."""
    if max(Counter(spots).values()) <= k:
        return list(range(len(spots)))
    seen: dict[Spot, int] = {}
    rows = []
    for row, spot in enumerate(spots):
        seen[spot] = seen.get(spot, 0) + 1
        if seen[spot] <= k:
            rows.append(row)
    return rows


def _search(
    rows: list[int], spots: list[Spot], queries: list[Spot], k: int
) -> Iterator[tuple[Spot, list[int]]]:
    columns = list(zip(*queries, strict=True))
    lows, highs = list(map(min, columns)), list(map(max, columns))
    if len(queries) > 2 and len(rows) > 2 * k:
        # The centre has k rows within `reach`, so each query has k within reach + radius,
        # and those lie within reach + 2 * radius of the centre.
        centre = tuple((low + high) / 2 for low, high in zip(lows, highs, strict=True))
        radius = max(map(dist, queries, repeat(centre)))
        distances = list(map(dist, spots, repeat(centre)))
        reach = sorted(distances)[k - 1]
        limit = (reach + 2 * radius) * ROUNDING
        near = [distance <= limit for distance in distances]
        rows, spots = list(compress(rows, near)), list(compress(spots, near))
    if len(queries) <= SMALL_GROUP or len(rows) <= 2 * k:
        for query in queries:
            yield query, [rows[place] for place in rank(spots, query, k)]
        return
    widths = [high - low for low, high in zip(lows, highs, strict=True)]
    queries = sorted(queries, key=itemgetter(widths.index(max(widths))))
    middle = len(queries) // 2
    yield from _search(rows, spots, queries[:middle], k)
    yield from _search(rows, spots, queries[middle:], k)
