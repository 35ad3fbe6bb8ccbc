"""How the player has fared after each move of a position.

Reading a game is slow, so the table `lines` has each main line as a code for every position, and
the name of every move. The thinking process adds up the results, and reads the games that an
earlier schema or a rescue has left without a line.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from core.engine import DRAW, Budget, Game, GameError, Move, Position, Record, parse_game
from core.engine.rules.symmetry import images, original
from core.storage.database import transaction

_OWN_GAMES = "FROM games WHERE game = ? AND side != '' AND result != '*'"
_CODE, _CODE_BYTES = "i8", 8
_GAMES_AT_ONCE = 200


class Tally(NamedTuple):
    """The player's results in some games."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


class Line(NamedTuple):
    """A row of `lines`."""

    key: str
    positions: bytes = b""
    moves: str = ""

    @classmethod
    def of(cls, key: str, record: Record) -> Line:
        """Sum up a game."""
        positions = b"".join(map(_code, record.positions[:-1]))
        return cls(key, positions, " ".join(map(record.game.name_move, record.moves)))


def put(connection: Connection, lines: Iterable[Line]) -> None:
    """Store the lines of those games that are still there."""
    outcome = f"CASE result WHEN '{DRAW}' THEN 'drawn' WHEN side THEN 'won' ELSE 'lost' END"
    query = f"REPLACE INTO lines SELECT key, game, {outcome}, ?, ? FROM games WHERE key = ?"
    connection.executemany(query, [(positions, moves, key) for key, positions, moves in lines])


def without_lines(connection: Connection, game: str) -> list[tuple[str, str]]:
    """List the key and file of some of the games that `own_results` cannot count yet."""
    has_none = "NOT EXISTS (SELECT 1 FROM lines WHERE lines.key = games.key)"
    query = f"SELECT key, text {_OWN_GAMES} AND {has_none} LIMIT {_GAMES_AT_ONCE}"
    return connection.execute(query, [game]).fetchall()


def read_lines(budget: Budget, game: Game, files: list[tuple[str, str]]) -> Iterator[list[Line]]:
    """Yield the lines of some games. One that cannot be read has no moves."""
    lines = []
    for key, text in files:
        budget.spend()
        try:
            lines.append(Line.of(key, parse_game(text, game, limit=None).tree.record()))
        except GameError:
            lines.append(Line(key))
    yield lines


def own_results(
    budget: Budget, game: Game, library: Path, position: Position
) -> Iterator[dict[Move, Tally] | None]:
    """Yield the results of the finished games against the computer in which each move was played.

    A game counts however it reached the position or an image of it, and whoever made the move.
    None means that not every game could be counted.
    """
    try:
        with transaction(library, writing=False) as connection:
            query = "SELECT outcome, positions, moves FROM lines WHERE game = ?"
            rows = connection.execute(query, [game.key]).fetchall()
            (count,) = connection.execute(f"SELECT count(*) {_OWN_GAMES}", [game.key]).fetchone()
    except OSError:  # The window finds out why.
        yield None
    else:
        yield _add_up(game, position, rows) if len(rows) >= count else None


def _add_up(
    game: Game, position: Position, rows: list[tuple[str, bytes, str]]
) -> dict[Move, Tally]:
    import numpy as np  # The window imports this module, and does without numpy.

    found = images(game, position)
    wanted = np.frombuffer(b"".join(map(_code, found)), _CODE)
    symmetries = dict(zip(wanted.tolist(), found.values(), strict=True))
    codes = np.frombuffer(b"".join(positions for _, positions, _ in rows), _CODE)
    starts = np.cumsum([0, *(len(positions) // _CODE_BYTES for _, positions, _ in rows)])
    # Sifting by the low bits first spares numpy the sorting of every code.
    places = np.flatnonzero(np.isin(codes & 0xFFFF, wanted & 0xFFFF, kind="table"))
    places = places[np.isin(codes[places], wanted)]
    numbers = np.searchsorted(starts, places, side="right") - 1
    plies = places - starts[numbers]
    played: Counter[tuple[int, str, str]] = Counter()
    for code, number, ply in zip(
        codes[places].tolist(), numbers.tolist(), plies.tolist(), strict=True
    ):
        outcome, _, moves = rows[number]
        played[code, moves.split(" ", ply + 1)[ply], outcome] += 1
    parse_move = cache(game.parse_move)
    counts: defaultdict[Move, Counter[str]] = defaultdict(Counter)
    for (code, name, outcome), count in played.items():
        counts[original(parse_move(name), symmetries[code])][outcome] += count
    return {move: Tally(**count) for move, count in counts.items()}


def _code(position: Position) -> bytes:
    from hashlib import blake2b  # It loads OpenSSL, which is slow.

    return blake2b(str(position).encode(), digest_size=_CODE_BYTES).digest()
