"""The lab: train, test and overfit."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mlbasics.ballots import Ballots
from mlbasics.labs.figures import axis, digits, dots, lines, series
from mlbasics.labs.frame import (
    SEED,
    Answer,
    Answers,
    Choice,
    Limit,
    Slider,
    Toggle,
    experiment,
    say,
    working,
)
from mlbasics.labs.hiring import (
    CLASSES,
    COUNT,
    SEEDS,
    TRUE_RULE,
    candidate_plot,
    dealt,
    labels_of,
    world,
)
from mlbasics.ml.candidates import Candidate
from mlbasics.ml.knn import Point, distance, vote
from mlbasics.ml.metrics import Scores, confusion, margin, matrix_for, scores
from mlbasics.ml.recruiter import scale
from mlbasics.ml.split import count_test_rows
from mlbasics.ml.verdict import points_between, verdict
from mlbasics.search import rank

CELLS = {"tp": (1, 1), "fp": (0, 1), "tn": (0, 0), "fn": (1, 0)}  # As (truth, guess).
LOW_SCORE = 0.7

K = Slider(
    "k", 1, 179, 1, step=2, limit=Limit("test", lambda t: COUNT - count_test_rows(COUNT, t) - 1)
)
TEST = Slider("test", 0.1, 0.5, 0.3, step=0.05, format="%0")
NOISE = Slider(
    "noise",
    0,
    0.6,
    0.25,
    step=0.05,
    format="2",
    limit=Limit("noisekind", lambda kind: 0.5 if kind == "flip" else 0.6),
)


class Trial(NamedTuple):
    """One data set and one split, scored at every odd k."""

    candidates: list[Candidate]
    labels: bytes
    test_size: int
    ballots: Ballots
    train: list[float]
    test: list[float]
    fair: list[float]


@lru_cache(2 * len(SEEDS))
def trial(seed: int, noise: float, flip: bool, test_share: float) -> Trial:
    candidates = dealt(seed, noise, flip)
    labels, size = labels_of(candidates), count_test_rows(COUNT, test_share)
    ranking = world(seed).own
    ballots = ranking.ballots(labels, size)
    return Trial(
        candidates,
        labels,
        size,
        ballots,
        train=ballots.part(size, COUNT).accuracy_by_odd_k(labels[size:]),
        test=ballots.part(0, size).accuracy_by_odd_k(labels[:size]),
        fair=ranking.ballots_of_others(labels, size).accuracy_by_odd_k(labels[size:]),
    )


@lru_cache(1)
def map_ballots(seed: int, labels: bytes, test_size: int) -> Ballots:
    return world(seed).map.ballots(labels, test_size)


@experiment(
    K,
    TEST,
    NOISE,
    SEED,
    Choice("noisekind", ("wobble", "flip"), "wobble"),
    Choice("cell", ("none", *CELLS), "none"),
    Toggle("rule"),
    Toggle("seeds"),
    recorded=[
        *[{"k": k} for k in range(3, 140, 2)],
        *[{"cell": cell} for cell in CELLS],
        {"rule": True},
    ],
)
def lab(
    k: int,
    test: float,
    noise: float,
    seed: int,
    noisekind: str,
    cell: str,
    rule: bool,
    seeds: bool,
    at: Point | None = None,
) -> Answers:
    flip = noisekind == "flip"
    run = trial(seed, noise, flip, test)
    size = run.test_size
    guesses = run.ballots.winners(k)
    result = scores(matrix_for(confusion(run.labels[:size], guesses[:size]), yes=1))
    picture = scatter(run.candidates, guesses, size, k, cell)
    picture["line"] = TRUE_RULE if rule else None
    picture["probe"], spot = probe(run.candidates, size, at, k)
    twins = len(picture["notes"])
    answer = {
        **report(result, run.train[k // 2], COUNT - size, cell),
        **diagnosis(run, k),
        "twins": say("twins-cost", count=twins) if twins else "",
        "spot": spot,
        "curve": curve(run, k),
    }
    unranked = world(seed).map.fill()
    if next(unranked, None) is not None:
        yield answer | {"plot": picture, "progress": 0}
        yield from working(unranked)
    picture["map"] = digits(map_ballots(seed, run.labels, size).winners(k))
    yield answer | {"plot": picture} | ({} if seeds else {"every_seed": None, "range": ""})
    if seeds:
        yield from every_seed(k, test, noise, seed, flip)


def ahead() -> Answers:
    """Rank the other seeds while the page is idle, nearest to the default first."""
    for seed in sorted(SEEDS, key=lambda seed: abs(seed - SEED.default)):
        yield from working(world(seed).own.fill())
        yield from working(world(seed).map.fill())


def report(result: Scores, train_accuracy: float, train_size: int, cell: str) -> Answer:
    """The numbers of the result tables."""
    test_size = sum(result.matrix)
    test_accuracy = result.accuracy or 0
    return {
        "count": train_size + test_size,
        "train_size": train_size,
        "test_size": test_size,
        "train_accuracy": train_accuracy,
        "test_accuracy": test_accuracy,
        "test_right": result.matrix.tp + result.matrix.tn,
        "margin": margin(test_accuracy, test_size),
        "gap": train_accuracy - test_accuracy,
        **result.matrix._asdict(),
        "precision": say("never-yes") if result.precision is None else result.precision,
        "recall": say("none-to-find") if result.recall is None else result.recall,
        "f1": say("no-yes-at-all") if result.f1 is None else result.f1,
        "matrix": {"kind": "matrix", "counts": result.matrix._asdict(), "chosen": cell},
    }


def diagnosis(run: Trial, k: int) -> Answer:
    """The verdict, and the sentence that goes with it."""
    place = k // 2
    train, test = run.train[place], run.test[place]
    name = reason = verdict(train, test, run.fair[place], max(run.fair[:place], default=0))
    if name == "fine" and max(train, test) < LOW_SCORE:
        reason = "low"
    elif name == "fine" and points_between(train, test) < 0:
        reason = "negative"
    return {"verdict": say(f"verdict.{name}"), "reason": say(f"reason.{reason}")}


def scatter(
    candidates: Sequence[Candidate], guesses: Sequence[int], test_size: int, k: int, cell: str
) -> Answer:
    """The candidates, test rows first, with the model's mistakes marked."""
    outcomes = list(zip(labels_of(candidates), guesses, strict=True))
    wrong = [row for row, (truth, guess) in enumerate(outcomes) if truth != guess]
    # At k = 1 a training row is its own nearest neighbour, unless a twin comes before it.
    twins = [candidates[row] for row in wrong if row >= test_size and k == 1]
    lit = [row for row in range(test_size) if outcomes[row] == CELLS.get(cell)]
    return candidate_plot(
        candidates,
        hollow=list(range(test_size)),
        wrong=wrong,
        lit=lit if cell in CELLS else None,
        notes=[{"at": twin[:2], "label": say("twins")} for twin in twins],
        gesture="probe",
    )


def probe(
    candidates: Sequence[Candidate], test_size: int, at: Point | None, k: int
) -> tuple[Answer | None, Answer]:
    """The k training rows nearest to a spot, and a sentence about their vote."""
    if at is None:
        return None, say("spot-hint")
    train = candidates[test_size:]
    rows = rank([scale(candidate) for candidate in train], scale(at), k)
    labels = [train[row].shortlisted for row in rows]
    layer = {
        "at": at,
        "rows": [test_size + row for row in rows],
        "radius": distance(scale(train[rows[-1]]), scale(at)),
    }
    yes = sum(labels)
    return layer, say(
        "spot-vote", years=at[0], skills=at[1], yes=yes, no=k - yes, winner=CLASSES[vote(labels)]
    )


def curve(run: Trial, k: int) -> Answer:
    ks = range(1, 2 * len(run.train), 2)
    ticks = [tick for tick in (1, 3, 7, 15, 31, 61) if tick < ks[-1]] + [ks[-1]]
    return lines(
        (
            axis(say("k-stretched"), 1, ks[-1], stretch=True, ticks=ticks),
            axis(say("accuracy"), 0.2 if min(run.test) < 0.4 else 0.4, 1, "%0"),
        ),
        ks,
        series(say("training"), "train", run.train),
        series(say("testing"), "test", run.test),
        mark=k,
    )


def every_seed(k: int, test_share: float, noise: float, mine: int, flip: bool) -> Answers:
    """The same settings on every seed, filling in one seed an answer."""
    train: list[float] = []
    test: list[float] = []
    for seed in SEEDS:
        run = trial(seed, noise, flip, test_share)
        train.append(run.train[k // 2])
        test.append(run.test[k // 2])
        yield {
            "every_seed": dots(
                axis(say("accuracy"), 0.2, 1, "%0"),
                series(say("training"), "train", train),
                series(say("testing"), "test", test),
                mine=SEEDS.index(mine),
            ),
            "range": say("seed-range", count=len(test), low=min(test), high=max(test)),
        }
