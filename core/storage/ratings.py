"""The player's rated games and puzzles, each with the rating that it led to."""

from __future__ import annotations

import time
from collections import Counter
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from core.engine import DRAW, Game, Record
from core.engine.analysis.ratings import Rating, first_rating, level_rating
from core.storage import progress

_MOST_EARLIER_GAMES = 40


class Result(NamedTuple):
    """A game or a puzzle that is yet to be rated."""

    track: str
    subject: str
    opponent: str
    score: float
    opponent_rating: float
    first_rating: Rating
    """The player's rating, if this is the first result on the track."""


class Rated(NamedTuple):
    """One result."""

    track: str
    """What is rated: the player on a side, or as a solver of puzzles."""
    time: float
    subject: str
    """The game's key in the library, or the puzzle's position."""
    opponent: str
    """The level, or the puzzle's theme."""
    score: float
    rating: float
    deviation: float


def history(connection: Connection, game: str) -> list[Rated]:
    """List every result, oldest first."""
    query = f"SELECT {', '.join(Rated._fields)} FROM ratings WHERE game = ? ORDER BY time, rowid"
    return list(map(Rated._make, connection.execute(query, [game])))


def latest(results: list[Rated]) -> Rating | None:
    """Return the rating that some results have led to, if there are any."""
    return Rating(results[-1].rating, results[-1].deviation) if results else None


def rate(connection: Connection, game: str, result: Result) -> None:
    """Add a result, and the rating that it leads to."""
    track, subject, opponent, score, opponent_rating, first = result
    earlier = history(connection, game)
    before = latest([rated for rated in earlier if rated.track == track]) or first
    now = max(time.time(), earlier[-1].time if earlier else 0)  # A clock can be set back.
    rated = Rated(track, now, subject, opponent, score, *before.after(opponent_rating, score))
    connection.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (game, *rated))


def rate_game(connection: Connection, record: Record, key: str) -> None:
    """Rate a game that is yet to be counted, if a human played it against a level with a rating."""
    if len(record.humans) == 1:
        side, game = record.humans[0], record.game
        level = record.seats[game.opponent(side)]
        if opponent := level_rating(game, level, game.opponent(side)):
            score = {side: 1, DRAW: 0.5}.get(record.result, 0)
            first = before_any_game(game, side, progress.counts(connection, game.key))
            rate(connection, game.key, Result(side, key, level, score, opponent, first))


def before_any_game(game: Game, side: str, counted: Counter[str]) -> Rating:
    """Begin as a new player does, and take in the unaided games from before ratings."""
    rating = first_rating(game, side)
    kinds, counts = list[tuple[int, float]](), list[int]()
    for level in game.levels:
        if opponent := level_rating(game, level.name, game.opponent(side)):
            kinds += [(opponent, 1.0), (opponent, 0.0), (opponent, 0.5)]
            counts += progress.tally(counted, level.name, side, assisted=False)
    if sum(counts):
        size = min(sum(counts), _MOST_EARLIER_GAMES)
        for opponent, score in Random(0).sample(kinds, size, counts=counts):
            rating = rating.after(opponent, score)
    return rating
