"""Read the training and test scores together, and say what they mean."""

WIDE_GAP = 12  # In percentage points. A smaller gap gets no warning.
WASHED_OUT = 8  # A smaller k must win by this much for us to call it underfitting.
MEMORISED = 6  # Voting for itself must lift the training score by this much for overfitting.


def gap(train: float, test: float) -> float:
    """How much better the model does on rows it has seen. It can be negative.

    >>> gap(90, 75)
    15
    """
    return train - test


def points_between(higher: float, lower: float) -> float:
    """Return the difference between two shares in percentage points.

    >>> points_between(0.87, 0.75)
    12.0
    """
    return round(100 * (higher - lower), 6)


def verdict(train: float, test: float, fair: float, smaller_k_score: float) -> str:
    """Name the model's trouble, if it has any.

    `fair` is the training score when no row may vote for itself.
    `smaller_k_score` is the best fair score that any smaller k reaches.

    >>> verdict(train=0.99, test=0.75, fair=0.72, smaller_k_score=0)
    'overfitting'
    >>> verdict(train=0.82, test=0.65, fair=0.80, smaller_k_score=0.81)
    'unlucky'
    """
    wide_gap = points_between(train, test) > WIDE_GAP
    if points_between(smaller_k_score, train) > WASHED_OUT:
        return "underfitting"
    if wide_gap and points_between(train, fair) > MEMORISED:
        return "overfitting"
    if wide_gap:
        return "unlucky"
    return "fine"
