"""The player's ratings: one for each side, and one for puzzles."""

from __future__ import annotations

import time
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.engine import DRAW, Game, Level, Record
from core.engine.ladder import first_rating, level_rating, suited_level
from core.engine.rating import Rating
from core.library import ratings
from core.library.ratings import Rated
from core.model.storage.library import Library
from core.model.storage.progress import Progress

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


class Ratings(QObject):
    """A result is rated as it is written, so that it builds on those of every other window."""

    changed = Signal()

    def __init__(self, game: Game, library: Library, progress: Progress) -> None:
        super().__init__()
        self._game, self._library, self._progress = game, library, progress
        self._history: list[Rated] = []
        self._unwritten: list[Result] = []

    def refresh(self) -> None:
        """Write what is waiting, and read what every window has written."""
        if self._unwritten and self._library.write(self._write):
            self._unwritten = []
        stored = self._library.read(lambda db: ratings.history(db, self._game.key))
        self._history = self._history if stored is None else stored
        self.changed.emit()

    def history(self, track: str) -> list[Rated]:
        """List the results on a track, oldest first."""
        return [rated for rated in self._history if rated.track == track]

    def add(self, result: Result) -> None:
        """Rate a result."""
        self._unwritten.append(result)
        self.refresh()

    def on_side(self, side: str) -> Rating:
        """Return the player's rating on a side."""
        return latest(self.history(side)) or self._first_rating(side)

    def matched_level(self, side: str) -> Level:
        """Pick the level that gives a close game when it plays a side."""
        own = self._game.opponent(side)
        scores = [rated.score for rated in self.history(own)]
        return suited_level(self._game, side, self.on_side(own).value, scores)

    def rate_game(self, record: Record, key: str) -> None:
        """Rate a finished game, if it was between a human and a level that has a rating."""
        if len(record.humans) == 1:
            side = record.humans[0]
            other = self._game.opponent(side)
            if opponent := level_rating(self._game, record.seats[other], other):
                score = {side: 1, DRAW: 0.5}.get(record.result, 0)
                self.add(
                    Result(side, key, record.seats[other], score, opponent, self.on_side(side))
                )

    def _first_rating(self, side: str) -> Rating:
        """Begin as a new player does, and take in the unaided games from before ratings."""
        game, other = self._game, self._game.opponent(side)
        rating = first_rating(game, side)
        kinds, counts = list[tuple[int, float]](), list[int]()
        for level in game.levels:
            if opponent := level_rating(game, level.name, other):
                kinds += [(opponent, 1.0), (opponent, 0.0), (opponent, 0.5)]
                counts += self._progress.tally(level.name, side, assisted=False)
        if sum(counts):
            size = min(sum(counts), _MOST_EARLIER_GAMES)
            for opponent, score in Random(0).sample(kinds, size, counts=counts):
                rating = rating.after(opponent, score)
        return rating

    def _write(self, connection: Connection) -> None:
        history = ratings.history(connection, self._game.key)
        for track, subject, opponent, score, opponent_rating, first in self._unwritten:
            earlier = [rated for rated in history if rated.track == track]
            before = latest(earlier) or first
            now = max(time.time(), history[-1].time if history else 0)  # A clock can be set back.
            after = before.after(opponent_rating, score)
            history.append(Rated(track, now, subject, opponent, score, *after))
            ratings.append(connection, self._game.key, history[-1])


def latest(history: list[Rated]) -> Rating | None:
    """Return the rating that some results have led to, if there are any."""
    return Rating(history[-1].rating, history[-1].deviation) if history else None
