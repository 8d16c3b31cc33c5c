"""Ways to answer without really learning, to compare a model with."""

from collections.abc import Sequence

from mlbasics.ml.candidates import Candidate


def hand_rule(who: Candidate, least_years: float, least_skills: float) -> bool:
    """A rule that a person wrote: shortlist whoever has enough of both.

    >>> hand_rule(Candidate(years=4, skills=9), least_years=5, least_skills=3)
    False
    """
    return who.years >= least_years and who.skills >= least_skills


def memoriser(train: Sequence[Candidate], who: Candidate) -> bool | None:
    """Repeat the answer for exactly this candidate. None means "no idea".

    >>> memoriser([Candidate(4, 9, True)], Candidate(4, 9))
    True
    >>> print(memoriser([Candidate(4, 9, True)], Candidate(4.1, 9)))
    None
    """
    for seen in train:
        if seen.years == who.years and seen.skills == who.skills:
            return seen.shortlisted
    return None


def lazy_model(who: object) -> bool:
    """Say no to everyone, without even looking.

    >>> lazy_model(Candidate(years=15, skills=10))
    False
    """
    return False
