"""Decisions that people make around a model: which k, how sure to be, and whom to look at again."""

from collections.abc import Mapping, Sequence

from mlbasics.ml.metrics import Matrix


def best_k(score_by_k: Mapping[int, float]) -> int:
    """Return the k with the highest score. Among equals, the larger k gives the smoother model.

    >>> best_k({1: 0.7, 3: 0.8, 5: 0.8, 7: 0.75})
    5
    """
    return max(score_by_k, key=lambda k: (score_by_k[k], k))


def flattery(test_scores: Mapping[int, float], real_scores: Mapping[int, float]) -> float:
    """Peek: pick the k that did best on the test. By how much is its test score too high?

    >>> flattery(test_scores={1: 70, 3: 85}, real_scores={1: 75, 3: 78})
    7
    """
    k = best_k(test_scores)
    return test_scores[k] - real_scores[k]


def says_yes(yes_votes: int, needed: int) -> bool:
    """Say yes only when enough neighbours do. It need not be half of them.

    >>> says_yes(yes_votes=4, needed=3)
    True
    """
    return yes_votes >= needed


def cost(matrix: Matrix, false_alarm: float, miss: float) -> float:
    """Add up what a model's mistakes cost, when the two kinds have different prices.

    >>> cost(Matrix(tp=9, fp=2, tn=9, fn=3), false_alarm=1, miss=10)
    32
    """
    return matrix.fp * false_alarm + matrix.fn * miss


def closest_rejections(yes_votes: Sequence[int], k: int) -> list[int]:
    """Return the rows that lost their vote, starting with those that lost most narrowly.

    >>> closest_rejections([0, 4, 2, 1], k=5)
    [2, 3, 0]
    """
    rejected = [row for row, votes in enumerate(yes_votes) if votes < k / 2]
    return sorted(rejected, key=lambda row: yes_votes[row], reverse=True)
