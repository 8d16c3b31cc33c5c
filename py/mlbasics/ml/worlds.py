"""Invented worlds where something goes wrong. Because we made them, we know the truth."""

from typing import NamedTuple

from mlbasics.ml.candidates import MOST_SKILLS, MOST_YEARS, Candidate, merit
from mlbasics.ml.rng import Rng

HILL, VALE = 0, 1


class Resident(NamedTuple):
    """A candidate from one of two towns. The office is near Hill and far from Vale."""

    years: float
    skills: float
    town: int
    journey_km: float
    wobble: float


def random_hobbies(rng: Rng) -> tuple[int, ...]:
    """Toss a coin for each of three hobbies. They have nothing to do with the job.

    >>> random_hobbies(lambda: 0.2)
    (1, 1, 1)
    """
    return tuple(int(rng() < 0.5) for _ in range(3))


def settle(who: Candidate, rng: Rng) -> Resident:
    """Give a candidate a home. The town has nothing to do with years or skills.

    >>> settle(Candidate(years=3, skills=5), lambda: 0.5)
    Resident(years=3, skills=5, town=1, journey_km=25.0, wobble=0.0)
    """
    town = HILL if rng() < 0.5 else VALE
    journey_km = 10 * rng() + (20 if town == VALE else 0)
    return Resident(who.years, who.skills, town, journey_km, wobble=(rng() - 0.5) * 0.1)


def qualified(who: Resident) -> bool:
    """Whether someone really is good enough.

    >>> qualified(Resident(9, 6, VALE, 25, wobble=0))
    True
    """
    return merit(who.years, who.skills) > 0.5


def unfair_recruiter(who: Resident, bias: float) -> bool:
    """Shortlist on merit, but take `bias` off the score of everyone from Vale.

    >>> unfair_recruiter(Resident(9, 6, VALE, 25, wobble=0), bias=0.2)
    False
    """
    penalty = bias if who.town == VALE else 0
    return merit(who.years, who.skills) + who.wobble - penalty > 0.5


def weight_of_experience(age: float) -> float:
    """The job changes: each year, experience counts for less and skills for more.

    >>> weight_of_experience(0), weight_of_experience(10)
    (0.8, 0.0)
    """
    return 0.8 * (1 - age / 10)


def suits_the_job(who: Candidate, age: float) -> bool:
    """Whether a candidate suits the job as it is `age` years after the model was trained.

    >>> veteran = Candidate(years=14, skills=2)
    >>> suits_the_job(veteran, age=0), suits_the_job(veteran, age=10)
    (True, False)
    """
    weight = weight_of_experience(age)
    return weight * who.years / MOST_YEARS + (1 - weight) * who.skills / MOST_SKILLS > 0.5
