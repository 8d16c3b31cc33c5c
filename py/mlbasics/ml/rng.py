"""Random numbers that come out the same every time you start from the same seed."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

Rng = Callable[[], float]
Item = TypeVar("Item")


def make_rng(seed: int) -> Rng:
    """Return a function that gives the next random number from 0 up to (not including) 1.

    The recipe is called Mulberry32. It stirs the bits of a counter until they look random.

    >>> rng = make_rng(7)
    >>> round(rng(), 3), round(rng(), 3)
    (0.012, 0.062)
    """
    state = seed

    def draw() -> float:
        nonlocal state
        # "& 0xFFFFFFFF" keeps the lowest 32 bits. It is a quick way to write "% 2**32".
        state = (state + 0x6D2B79F5) & 0xFFFFFFFF
        x = ((state ^ (state >> 15)) * (state | 1)) & 0xFFFFFFFF
        x = x ^ ((x + (x ^ (x >> 7)) * (x | 61)) & 0xFFFFFFFF)
        return (x ^ (x >> 14)) / 4294967296  # This is 2**32.

    return draw


def shuffle(items: Sequence[Item], rng: Rng) -> list[Item]:
    """Return a copy of the items in a random order.

    >>> shuffle(["a", "b", "c"], lambda: 0.0)
    ['b', 'c', 'a']
    """
    mixed = list(items)
    for i in range(len(mixed) - 1, 0, -1):
        j = math.floor(rng() * (i + 1))
        mixed[i], mixed[j] = mixed[j], mixed[i]
    return mixed


def round_half_up(number: float) -> int:
    """Round as you do at school. Python's own `round` sends 2.5 to the even number, 2.

    >>> round_half_up(2.5)
    3
    """
    return math.floor(number + 0.5)
