"""The inputs that each exercise is tried on: a few fixed ones, and fresh ones at every check.

No case has a near-tie, so any right way of doing the arithmetic gives the same answer.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise, product
from typing import Any, NamedTuple

from mlbasics.ml.candidates import Candidate, make_data
from mlbasics.ml.knn import distance
from mlbasics.ml.recruiter import scale
from mlbasics.ml.rng import Rng

Case = tuple[Any, ...]
Cases = Callable[[Rng], Iterator[Case]]

FRESH = 24
NAMES = ("cat", "dog", "fox", "owl")


class Seeded(NamedTuple):
    """Stands for a new generator, because a used one cannot be handed out twice."""

    seed: int

    def __repr__(self) -> str:
        return f"make_rng({self.seed})"


def whole(rng: Rng, low: int, high: int) -> int:
    return low + int(rng() * (high - low + 1))


def scores(rng: Rng) -> Iterator[Case]:
    yield from [(9, 7), (70, 75)]
    for _ in range(FRESH):
        yield whole(rng, 50, 100), whole(rng, 50, 100)


def counts(size: int) -> Cases:
    def cases(rng: Rng) -> Iterator[Case]:
        yield from product((0, 1), repeat=size)
        yield (3, 1, 4, 2)[:size]
        for _ in range(FRESH):
            yield tuple(whole(rng, 1, 90) for _ in range(size))

    return cases


def two_points(rng: Rng) -> Iterator[Case]:
    yield from [((0, 0), (3, 4)), ((4, 6), (1, 2)), ((1, 1), (1, 1)), ((1, 2, 3), (3, 5, 9))]
    for number in range(FRESH):
        size = 2 + number % 3
        yield tuple(tuple(whole(rng, -99, 99) / 10 for _ in range(size)) for _ in "ab")


def ballots(rng: Rng) -> Iterator[Case]:
    for labels in (
        ["cat"],
        ["cat", "dog", "dog"],
        ["cat", "dog"],
        ["dog", "cat"],
        [False, True, True],
    ):
        yield (labels,)
    yield from [(["cat", "dog", "dog", "cat"],), (["owl", "dog", "cat", "cat", "dog"],)]
    for _ in range(FRESH):
        yield ([NAMES[whole(rng, 0, 3)] for _ in range(whole(rng, 4, 9))],)


def _is_clear(train: list[Candidate], who: Candidate) -> bool:
    distances = sorted(distance(scale(each), scale(who)) for each in train)
    return all(far - near > 1e-6 for near, far in pairwise(distances))


def _crowds(rng: Rng, strangers: int) -> Iterator[tuple[list[Candidate], list[Candidate], int]]:
    found = 0
    while found < FRESH:
        size = 3 + found // 2
        data = make_data(size + strangers, whole(rng, 1, 10**6), noise=0.6)
        if all(_is_clear(data[:size], who) for who in data[size:]):
            found += 1
            yield data[:size], data[size:], whole(rng, 1, min(size, 7))


NO, YES = Candidate(1, 1, False), Candidate(9, 9, True)


def predictions(rng: Rng) -> Iterator[Case]:
    yield [NO, YES], Candidate(8, 8), 1
    yield [YES, NO], Candidate(2, 2), 1
    yield [Candidate(9, 5, True), Candidate(5, 8, False)], Candidate(5, 5), 1  # Scaling decides.
    yield [YES, NO, Candidate(2, 3, False)], Candidate(8, 8), 2
    yield [YES, NO, Candidate(2, 3, False)], Candidate(8, 8), 3
    yield [YES, NO, Candidate(2, 3, False)], Candidate(8, 8), 5
    yield [YES, Candidate(9, 9, False)], Candidate(8, 8), 1  # Twins: the earlier row is nearer.
    for train, [who], k in _crowds(rng, strangers=1):
        yield train, Candidate(who.years, who.skills), k


def exams(rng: Rng) -> Iterator[Case]:
    for spot, truth in product((2, 8), (False, True)):
        yield [NO, YES], [Candidate(spot, spot, truth)], 1
    yield from _crowds(rng, strangers=5)


def piles(rng: Rng) -> Iterator[Case]:
    yield from [([], Seeded(1)), ([1], Seeded(1)), ([1, 2], Seeded(7)), ([1, 2, 3], Seeded(7))]
    for _ in range(FRESH):
        yield [whole(rng, 1, 99) for _ in range(whole(rng, 4, 12))], Seeded(whole(rng, 1, 999))


def deals(rng: Rng) -> Iterator[Case]:
    yield from [([1, 2, 3, 4], 0.25, 7), ([1, 2, 3, 4], 0.1, 7), ([1, 2, 3, 4, 5], 0.5, 7)]
    for _ in range(FRESH):
        # Eighths are exact in binary, so a half is exactly a half.
        yield list(range(whole(rng, 6, 20))), whole(rng, 1, 4) / 8, whole(rng, 1, 999)


def orders(rng: Rng) -> Iterator[Case]:
    yield from [(0, 7, 0.25), (1, 7, 0.25), (2, 7, 0.25)]
    for number in range(FRESH):
        yield 1 + number, whole(rng, 1, 999), whole(rng, 1, 6) / 10


def seeds(rng: Rng) -> Iterator[Case]:
    yield from [(0,), (7,), (2**32 - 1,)]
    for _ in range(FRESH):
        yield (whole(rng, 10, 10**9),)
