"""Keep some rows back, so that the model can be tested on rows it has never seen."""

from collections import Counter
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


def split_by_class(
    data: Sequence[Item], labels: Sequence[object], test_share: float, seed: int
) -> tuple[list[Item], list[Item]]:
    """Split so that each class keeps its share. A class of only one row goes to training.

    >>> split_by_class([1, 2, 3, 4], ["a", "a", "b", "b"], test_share=0.5, seed=7)
    ([1, 4], [3, 2])
    """
    mixed = shuffle(range(len(data)), make_rng(seed))
    places_left = {
        label: min(count - 1, count_test_rows(count, test_share))
        for label, count in Counter(labels).items()
    }
    train, test = [], []
    for row in mixed:
        if places_left[labels[row]] > 0:
            places_left[labels[row]] -= 1
            test.append(data[row])
        else:
            train.append(data[row])
    # Small classes fill their test places first, so shuffle again: order must favour no class.
    rng = make_rng(seed + 1)
    return shuffle(train, rng), shuffle(test, rng)
