"""The fast way to count yes/no votes again when only k, the labels or the split have changed.

Neighbours are ranked once and kept as bytes, one row number a byte. New labels are then one
`bytes.translate`, and a new k is one `bytes.count` a query. The winners are those of
`ml.knn.vote`.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import repeat
from typing import NamedTuple

from mlbasics.ml.knn import Point
from mlbasics.search import rank

DISTANCES_A_SLICE = 12_000  # A few milliseconds, so that a slider never waits long behind it.


class Ballots(NamedTuple):
    """For each query, the labels (0 or 1) of its `width` voters, nearest first, end to end."""

    labels: bytearray
    width: int

    def yes_votes(self, k: int) -> bytes:
        """Return how many of each query's k nearest say yes."""
        starts = range(0, len(self.labels), self.width)
        k = min(k, self.width)
        ends = range(k, len(self.labels) + k, self.width)
        return bytes(map(self.labels.count, repeat(1), starts, ends))

    def winners(self, k: int) -> bytes:
        """Return each query's winning label."""
        k = min(k, self.width)
        votes = self.yes_votes(k)
        if k % 2:
            return votes.translate(_majority(k))
        nearest = self.labels[:: self.width]
        return bytes(2 * yes + first > k for yes, first in zip(votes, nearest, strict=True))

    def accuracy_by_odd_k(self, truths: bytes) -> list[float]:
        """Return the accuracy at k = 1, 3, 5 and so on up to every voter."""
        # One big integer holds a one-byte counter for each query, so one + adds to them all.
        votes = 0
        truth = int.from_bytes(truths)
        accuracies = []
        for k in range(1, self.width + 1):
            votes += int.from_bytes(self.labels[k - 1 :: self.width])
            if k % 2:
                winners = votes.to_bytes(len(truths)).translate(_majority(k))
                wrong = (int.from_bytes(winners) ^ truth).bit_count()
                accuracies.append((len(truths) - wrong) / len(truths))
        return accuracies

    def part(self, start: int, stop: int) -> "Ballots":
        """Return the ballots of some of the queries."""
        return Ballots(self.labels[start * self.width : stop * self.width], self.width)


class Voters(NamedTuple):
    """For each query, the row numbers of its `width` voters, nearest first, end to end."""

    rows: bytearray
    width: int

    def ballots(self, labels: bytes) -> Ballots:
        return Ballots(self.rows.translate(labels.ljust(256)), self.width)

    def without_themselves(self, first: int) -> "Voters":
        """Return each voter's other voters. The queries must be the points themselves."""
        others = bytearray()
        for row in range(first, first + self.width):
            others += self.rows[row * self.width : (row + 1) * self.width].replace(
                bytes([row]), b""
            )
        return Voters(others, self.width - 1)


class Ranking:
    """Up to 255 points, ranked by distance from each query."""

    def __init__(self, points: Sequence[Point], queries: Sequence[Point]) -> None:
        self.points = points
        self.queries = queries
        self._rows = bytearray()
        self._done = 0

    @property
    def complete(self) -> bool:
        return self._done == len(self.queries)

    def fill(self) -> Iterator[float]:
        """Rank the remaining queries in short slices, yielding the share done before each."""
        while not self.complete:
            yield self._done / len(self.queries)
            self._rank(DISTANCES_A_SLICE // len(self.points))

    def voters(self, first: int = 0) -> Voters:
        """Return every query's voters, when only the rows from `first` on may vote."""
        self._rank(len(self.queries))
        return Voters(self._rows.translate(None, bytes(range(first))), len(self.points) - first)

    def ballots(self, labels: bytes, first: int = 0) -> Ballots:
        return self.voters(first).ballots(labels)

    def _rank(self, count: int) -> None:
        for query in self.queries[self._done : self._done + count]:
            self._rows.extend(rank(self.points, query, len(self.points)))
            self._done += 1


@cache
def _majority(k: int) -> bytes:
    """A translation table from a count of yes votes to the winner, for an odd k."""
    return bytes(k // 2 + 1).ljust(256, b"\x01")
