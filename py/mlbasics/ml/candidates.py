"""Invented job candidates, and whether an invented recruiter shortlisted them."""

from typing import NamedTuple

from mlbasics.ml.rng import make_rng, round_half_up

MOST_YEARS = 15
MOST_SKILLS = 10


class Candidate(NamedTuple):
    """Two features (years and skills) and one label (shortlisted or not)."""

    years: float
    skills: float
    shortlisted: bool = False


def merit(years: float, skills: float) -> float:
    """The true rule: years and skills count equally, and above 0.5 is good enough.

    >>> merit(15, 5)
    0.75
    """
    return 0.5 * (years / MOST_YEARS) + 0.5 * (skills / MOST_SKILLS)


def make_data(count: int, seed: int, noise: float = 0.25) -> list[Candidate]:
    """Invent candidates, judged by a recruiter whose score wobbles by up to `noise`.

    >>> make_data(1, seed=7)
    [Candidate(years=0.2, skills=1, shortlisted=False)]
    """
    rng = make_rng(seed)
    candidates = []
    for _ in range(count):
        years = round_half_up(rng() * 150) / 10
        skills = round_half_up(rng() * 10)
        wobble = (rng() - 0.5) * noise * 2
        candidates.append(Candidate(years, skills, merit(years, skills) + wobble > 0.5))
    return candidates


def make_flipped_data(count: int, seed: int, noise: float) -> list[Candidate]:
    """Invent the same candidates, judged perfectly, but with a share of labels copied wrongly.

    >>> make_flipped_data(1, seed=7, noise=1)
    [Candidate(years=0.2, skills=1, shortlisted=True)]
    """
    rng = make_rng(seed)
    candidates = []
    for _ in range(count):
        years = round_half_up(rng() * 150) / 10
        skills = round_half_up(rng() * 10)
        shortlisted = merit(years, skills) > 0.5
        if rng() < noise:
            shortlisted = not shortlisted
        candidates.append(Candidate(years, skills, shortlisted))
    return candidates
