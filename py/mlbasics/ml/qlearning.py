"""Q-learning: get better at a game by playing it, with nothing to go on but the rewards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlbasics.ml.game import ACTIONS, ENDINGS, Game, take
from mlbasics.ml.rng import Rng

Table = list[list[float]]

MOST_MOVES = 30  # Then the game is stopped, so that even an endless loop ends.
PATIENCE = 0.9  # A reward one move later is worth this share of a reward now.


class Episode(NamedTuple):
    """One game: the squares visited, the total reward, and what the agent knew afterwards."""

    route: list[int]
    reward: float
    table: Table


def best_action(expected: Sequence[float]) -> int:
    """The action that promises most. Among equals, the first.

    >>> best_action([0, 2, 2, -1])
    1
    """
    return expected.index(max(expected))


def nudge(belief: float, evidence: float, rate: float = 0.5) -> float:
    """Move a belief part of the way towards what just happened.

    >>> nudge(belief=2, evidence=10)
    6.0
    """
    return belief + rate * (evidence - belief)


def play(game: Game, table: Table, explore: float, rng: Rng) -> Episode:
    """Play one game, learning after every move. A share `explore` of the moves are random.

    `table[square][action]` is how much reward the agent expects from that action on that square.
    """
    table = [row.copy() for row in table]
    square = game.squares.index("S")
    route, total = [square], 0.0
    for _ in range(MOST_MOVES):
        expected = table[square]
        action = int(rng() * len(ACTIONS)) if rng() < explore else best_action(expected)
        square, reward = take(game, square, action)
        # The move was worth its reward, plus the best that the square it led to promises.
        expected[action] = nudge(expected[action], reward + PATIENCE * max(table[square]))
        route.append(square)
        total += reward
        if game.squares[square] in ENDINGS:
            break
    return Episode(route, total, table)


def learn(game: Game, explore: float, rng: Rng) -> Iterator[Episode]:
    """Yield an agent that knows nothing, and then every game that it plays, for ever.

    >>> from mlbasics.ml.game import make_game
    >>> games = learn(make_game(["SG"], {"G": 10, ".": -1}), explore=0, rng=lambda: 0.5)
    >>> [next(games).reward for _ in range(3)]
    [0, 9.0, 10.0]
    """
    episode = Episode([], 0, [[0.0 for _ in ACTIONS] for _ in game.squares])
    while True:
        yield episode
        episode = play(game, episode.table, explore, rng)


def best_route(game: Game, table: Table) -> list[int]:
    """Follow the best action from the start, until the game ends or a square comes round again."""
    route = [game.squares.index("S")]
    while game.squares[route[-1]] not in ENDINGS and route[-1] not in route[:-1]:
        square, _ = take(game, route[-1], best_action(table[route[-1]]))
        route.append(square)
    return route
