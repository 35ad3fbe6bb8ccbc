"""Makes one history of the rated results in a library and those in a backup."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from core.engine import all_games
from core.engine.analysis.ratings import Rating
from core.storage.ratings import Rated

_DRIFT = 15  # How much less sure a rating is for each result that it knows nothing of.
_SUREST = 1


class Row(NamedTuple):
    """A row of `ratings`."""

    number: int
    game: str
    rated: Rated


class _Pair(NamedTuple):
    """One result, as the library and the backup have it. One of them may lack it."""

    here: Row | None
    saved: Row | None

    @property
    def row(self) -> Row:
        row = self.here or self.saved
        assert row
        return row


def merge(
    library: Connection, saved: Connection, keys: Mapping[str, str]
) -> tuple[list[Row], list[Row]]:
    """Add the missing results. Return them, and those that only the library had."""
    pairs = _paired(_rows(library, {}), _rows(saved, keys))
    tracks = defaultdict(list)
    for pair in sorted(pairs, key=lambda pair: pair.row.rated.time):
        tracks[pair.row.game, pair.row.rated.track].append(pair)
    for track in tracks.values():
        for pair, rating in zip(track, _joint(track), strict=True):
            _store(library, pair, rating)
    added = [pair.row for pair in pairs if not pair.here]
    return added, [pair.row for pair in pairs if not pair.saved]


def _store(library: Connection, pair: _Pair, rating: Rating) -> None:
    number, game, rated = pair.row
    if not pair.here:
        rated = rated._replace(rating=rating.value, deviation=rating.deviation)
        library.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (game, *rated))
    elif rating != _rating(pair.here):
        query = "UPDATE ratings SET rating = ?, deviation = ? WHERE rowid = ?"
        library.execute(query, [*rating, number])


def _rows(connection: Connection, keys: Mapping[str, str]) -> list[Row]:
    query = f"SELECT rowid, game, {', '.join(Rated._fields)} FROM ratings ORDER BY time, rowid"
    rows = []
    for number, game, *fields in connection.execute(query):
        rated = Rated._make(fields)
        subject = keys.get(rated.subject, rated.subject)
        rows.append(Row(number, game, rated._replace(subject=subject)))
    return rows


def _paired(here: list[Row], saved: list[Row]) -> list[_Pair]:
    """A result is known by its moment or, since a game is rated only once, by its game."""
    sides = {side for game in all_games() for side in game.sides}

    def moment(row: Row) -> tuple[object, ...]:
        return row.game, row.rated.track, row.rated.time, row.rated.opponent, row.rated.score

    def subject(row: Row) -> tuple[object, ...]:
        is_game = row.rated.track in sides
        return (row.game, row.rated.track, row.rated.subject) if is_game else moment(row)

    partners: dict[Row, Row] = {}
    for identity in moment, subject:
        free = defaultdict(list)
        for row in reversed(here):
            if row not in partners:
                free[identity(row)].append(row)
        unmatched = []
        for row in saved:
            if rows := free.get(identity(row)):
                partners[rows.pop()] = row
            else:
                unmatched.append(row)
        saved = unmatched
    return [_Pair(row, partners.get(row)) for row in here] + [_Pair(None, row) for row in saved]


def _joint(track: list[_Pair]) -> Iterator[Rating]:
    """Yield the rating after each result.

    A history that has had every result so far is right as it stands. From where each has missed
    some, their ratings are averaged by how sure they are. So a few games on a new computer do not
    outweigh hundreds in the backup, nor does an old backup outweigh the games since.
    """
    latest: dict[int, Rating] = {}
    incomplete = set()
    for pair in track:
        for history, row in enumerate(pair):
            if row:
                latest[history] = _rating(row)
                continue
            incomplete.add(history)
            if last := latest.get(history):
                latest[history] = Rating(last.value, (last.deviation**2 + _DRIFT**2) ** 0.5)
        complete = [latest[history] for history in sorted(latest) if history not in incomplete]
        yield complete[0] if complete else _average(list(latest.values()))


def _average(ratings: list[Rating]) -> Rating:
    weights = [max(rating.deviation, _SUREST) ** -2 for rating in ratings]
    total = sum(rating.value * weight for rating, weight in zip(ratings, weights, strict=True))
    return Rating(total / sum(weights), min(rating.deviation for rating in ratings))


def _rating(row: Row) -> Rating:
    return Rating(row.rated.rating, row.rated.deviation)
