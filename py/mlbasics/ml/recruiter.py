"""The lab's model: k-nearest neighbours guesses whom the recruiter shortlisted."""

from collections.abc import Sequence

from mlbasics.ml.candidates import MOST_SKILLS, MOST_YEARS, Candidate
from mlbasics.ml.knn import Point, classify
from mlbasics.ml.metrics import Scores, confusion, matrix_for, scores


def scale(who: Point) -> Point:
    """Turn years and skills into a point whose two features both run from 0 to 1.

    >>> scale(Candidate(years=3, skills=5))
    (0.2, 0.5)
    """
    years, skills = who[0], who[1]
    return (years / MOST_YEARS, skills / MOST_SKILLS)


def predict(train: Sequence[Candidate], who: Point, k: int) -> bool:
    """Guess whether someone is shortlisted: the k most similar training candidates vote.

    >>> train = [Candidate(1, 1, False), Candidate(12, 9, True)]
    >>> predict(train, Candidate(10, 8), k=1)
    True
    """
    points = [scale(candidate) for candidate in train]
    labels = [candidate.shortlisted for candidate in train]
    return classify(points, labels, scale(who), k)


def evaluate(train: Sequence[Candidate], test: Sequence[Candidate], k: int) -> Scores:
    """Guess every test candidate, then compare the guesses with what really happened.

    >>> train = [Candidate(1, 1, False), Candidate(12, 9, True)]
    >>> evaluate(train, [Candidate(10, 8, True), Candidate(2, 2, True)], k=1).accuracy
    0.5
    """
    truths = [candidate.shortlisted for candidate in test]
    guesses = [predict(train, candidate, k) for candidate in test]
    return scores(matrix_for(confusion(truths, guesses), yes=True))
