"""Keep some rows back, so that the model can be tested on rows it has never seen."""

from collections.abc import Sequence

from mlbasics.ml.rng import Item, make_rng, round_half_up, shuffle


def count_test_rows(count: int, test_share: float) -> int:
    """Return how many rows to keep back: always at least one.

    >>> count_test_rows(200, 0.3)
    60
    """
    if not 0 <= test_share <= 1:
        raise ValueError(f"test_share must be from 0 to 1, not {test_share}")
    return max(1, round_half_up(count * test_share))


def split(data: Sequence[Item], test_share: float, seed: int) -> tuple[list[Item], list[Item]]:
    """Shuffle the rows and deal them into (training set, test set).

    >>> split(["a", "b", "c", "d"], test_share=0.25, seed=7)
    (['b', 'd', 'a'], ['c'])
    """
    mixed = shuffle(data, make_rng(seed))
    size = count_test_rows(len(data), test_share)
    return mixed[size:], mixed[:size]
