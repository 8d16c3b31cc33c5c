"""People's ratings as the reward: an invented chatbot learns which reply gets a thumbs-up."""

from mlbasics.ml.qlearning import nudge
from mlbasics.ml.rng import Rng

IF_CHECKED = {"honest": 0.9, "flattering": 0.1, "refusing": 0.2}  # Chances of a thumbs-up.
IF_NOT_CHECKED = {"honest": 0.4, "flattering": 0.9, "refusing": 0.1}


def learn_from_ratings(rounds: int, careful: float, rng: Rng) -> dict[str, float]:
    """Try each reply once a round, and learn how often it gets a thumbs-up.

    A share `careful` of the raters check the facts.

    >>> learn_from_ratings(rounds=1, careful=0, rng=lambda: 0.5)
    {'honest': 0.0, 'flattering': 0.03, 'refusing': 0.0}
    """
    expected = dict.fromkeys(IF_CHECKED, 0.0)
    for _ in range(rounds):
        for reply in expected:
            chances = IF_CHECKED if rng() < careful else IF_NOT_CHECKED
            reward = 1 if rng() < chances[reply] else 0
            expected[reply] = nudge(expected[reply], reward, rate=0.03)
    return expected
