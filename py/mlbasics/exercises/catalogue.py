"""The exercises. Each model solution is the function in `ml/` itself."""

import math
from typing import Any, NamedTuple

from mlbasics.exercises import cases
from mlbasics.exercises.slips import Function
from mlbasics.ml import candidates, knn, metrics, recruiter, rng, split, verdict


class Exercise(NamedTuple):
    solution: Function
    cases: cases.Cases
    pieces: tuple[Any, ...] = ()  # What the pupil's code may use without writing it.

    def supplied(self) -> dict[str, Any]:
        pieces = {piece.__name__: piece for piece in self.pieces}
        return {"math": math, "Candidate": candidates.Candidate, **pieces}


# Each comes after those that it uses.
EXERCISES = {
    exercise.solution.__name__: exercise
    for exercise in (
        Exercise(verdict.gap, cases.scores),
        Exercise(rng.make_rng, cases.seeds),
        Exercise(rng.shuffle, cases.piles, (rng.make_rng,)),
        Exercise(split.split, cases.deals, (rng.make_rng, rng.shuffle, rng.round_half_up)),
        Exercise(
            candidates.make_data, cases.orders, (rng.make_rng, rng.round_half_up, candidates.merit)
        ),
        Exercise(metrics.accuracy, cases.counts(4)),
        Exercise(metrics.precision, cases.counts(2)),
        Exercise(metrics.recall, cases.counts(2)),
        Exercise(metrics.f1, cases.counts(3), (metrics.precision, metrics.recall)),
        Exercise(knn.distance, cases.two_points),
        Exercise(knn.vote, cases.ballots),
        Exercise(recruiter.predict, cases.predictions, (recruiter.scale, knn.distance, knn.vote)),
        Exercise(
            recruiter.evaluate,
            cases.exams,
            (
                recruiter.predict,
                metrics.Matrix,
                metrics.scores,
                metrics.confusion,
                metrics.matrix_for,
            ),
        ),
    )
}
