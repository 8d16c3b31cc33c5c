"""Small repairs that a table needs before a model can learn from it."""

from collections.abc import Sequence

from mlbasics.ml.rng import Item


def without_duplicates(rows: Sequence[Item]) -> list[Item]:
    """Keep only the first copy of each row.

    >>> without_duplicates(["a", "b", "a"])
    ['a', 'b']
    """
    return list(dict.fromkeys(rows))


def as_numbers(category: Item, categories: Sequence[Item]) -> list[float]:
    """Turn a category into one 0-or-1 column for each category that there is.

    >>> as_numbers("bus", ["bike", "bus", "car"])
    [0, 1, 0]
    """
    return [int(category == each) for each in categories]
