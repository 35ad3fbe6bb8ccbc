"""Adds a backup's library to another, table by table. Doing so again changes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from sqlite3 import Connection

from core.storage import progress
from core.storage.backup import merge_ratings
from core.storage.backup.merge_games import GameMerger
from core.storage.backup.merge_ratings import Row
from core.storage.backup.snapshots import count_games

_FIELDS = {1.0: "wins", 0.5: "draws", 0.0: "losses"}


def merge(library: Connection, saved: Connection) -> int:
    """Do it all within the caller's transaction, and count the games that were added."""
    before = count_games(library)
    keys = GameMerger(library, saved).merge()
    _add_hints(library, saved)
    added, only_here = merge_ratings.merge(library, saved, keys)
    _add_counts(library, saved, _tally(added), _tally(only_here))
    library.executemany(
        "INSERT OR IGNORE INTO solved VALUES (?, ?)", saved.execute("SELECT * FROM solved")
    )
    _add_mistakes(library, saved, keys)
    library.executemany(
        "INSERT OR IGNORE INTO schedules VALUES (?, ?, ?, ?, ?, ?, ?)",
        saved.execute("SELECT * FROM schedules"),
    )
    library.executemany(
        """INSERT INTO set_puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (game, name, position)
           DO UPDATE SET solved = excluded.solved WHERE solved < excluded.solved""",
        saved.execute("SELECT * FROM set_puzzles"),
    )
    return count_games(library) - before


def _add_hints(library: Connection, saved: Connection) -> None:
    """A try uses a hint up, so a puzzle that has been tried here does not get it back."""
    query = "SELECT game, position FROM solved UNION SELECT game, subject FROM ratings"
    tried = set(library.execute(query))
    rows = [row for row in saved.execute("SELECT * FROM hinted") if row[:2] not in tried]
    library.executemany("INSERT OR IGNORE INTO hinted VALUES (?, ?, ?)", rows)


def _tally(rows: list[Row]) -> Counter[tuple[str, str]]:
    """Count rated results by game, and by the name that they have in `counts`."""
    tally = Counter[tuple[str, str]]()
    for _, game, rated in rows:
        field = _FIELDS.get(rated.score, "")
        tally[game, progress.count_name(rated.opponent, rated.track, False, field)] += 1
    return tally


def _add_counts(
    library: Connection,
    saved: Connection,
    added: Counter[tuple[str, str]],
    only_here: Counter[tuple[str, str]],
) -> None:
    """Two counts may be of the same games, so only those that a rating tells apart are summed."""
    here = {row[:2]: row[2:] for row in library.execute("SELECT * FROM counts")}
    for game, name, saved_own, saved_migrated in saved.execute("SELECT * FROM counts"):
        own, migrated = here.get((game, name), (0, 0))
        own = max(own + added[game, name], saved_own + only_here[game, name])
        merged = own, max(migrated, saved_migrated)
        if merged != here.get((game, name)):
            library.execute("REPLACE INTO counts VALUES (?, ?, ?, ?)", (game, name, *merged))


def _add_mistakes(library: Connection, saved: Connection, keys: Mapping[str, str]) -> None:
    """One that is here already stays as it is."""
    for *puzzle, source, due, streak in saved.execute("SELECT * FROM mistakes"):
        row = *puzzle, keys.get(source, source), due, streak
        library.execute("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
    for game, key, found in saved.execute("SELECT * FROM studied"):
        row = game, keys.get(key, key), found
        library.execute("INSERT OR IGNORE INTO studied VALUES (?, ?, ?)", row)
