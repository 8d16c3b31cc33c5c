"""The lab's 200 candidates, with their neighbours kept, for every chapter that uses them.

Only the seed moves the points. Noise changes their labels, the test share changes who may
vote, and k changes where the counting stops, so one ranking a seed serves them all.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from mlbasics.ballots import Ranking
from mlbasics.labs.figures import axis, map_cells, plot
from mlbasics.labs.frame import Answer, say
from mlbasics.ml.candidates import (
    MOST_SKILLS,
    MOST_YEARS,
    Candidate,
    make_data,
    make_flipped_data,
)
from mlbasics.ml.knn import Point
from mlbasics.ml.recruiter import scale
from mlbasics.ml.rng import make_rng, shuffle

COUNT = 200
SEEDS = range(1, 21)
AXES = (axis(say("years"), 0, MOST_YEARS), axis(say("skills"), 0, MOST_SKILLS))
CLASSES = (say("turned-down"), say("shortlisted"))
TRUE_RULE = {"from": (0, MOST_SKILLS), "to": (MOST_YEARS, 0), "label": say("true-rule")}

cells = cache(map_cells)


class World(NamedTuple):
    """One seed's candidates in the order that `split` deals them: test rows come first."""

    order: list[int]
    points: list[Point]
    own: Ranking
    map: Ranking


@lru_cache(len(SEEDS))
def world(seed: int) -> World:
    order = shuffle(range(COUNT), make_rng(seed))
    data = make_data(COUNT, seed)
    points = [scale(data[row]) for row in order]
    return World(order, points, Ranking(points, points), Ranking(points, cells()))


@lru_cache(2 * len(SEEDS))
def dealt(seed: int, noise: float = 0.25, flip: bool = False) -> list[Candidate]:
    """The candidates of `world(seed)`, labelled."""
    data = (make_flipped_data if flip else make_data)(COUNT, seed, noise)
    return [data[row] for row in world(seed).order]


def labels_of(candidates: Iterable[Candidate]) -> bytes:
    return bytes([candidate.shortlisted for candidate in candidates])


def candidate_plot(candidates: Sequence[Candidate], **layers: object) -> Answer:
    return plot(AXES, CLASSES, candidates, labels_of(candidates), **layers)
