"""How the player has fared after each move of a position. The thinking process works this out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from core.engine import DRAW, Budget, Game, GameError, Move, Position
from core.engine.notation.reader import parse_tree
from core.engine.twins import images
from core.library import games
from core.library.database import transaction


class Tally(NamedTuple):
    """The player's results in some games."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


# Reading a game is slow, so each is read once. Its identity changes with its moves.
_read: set[str] = set()
_played: defaultdict[Position, list[tuple[str, Move]]] = defaultdict(list)


def own_results(
    budget: Budget, game: Game, library: Path, position: Position
) -> Iterator[dict[Move, Tally]]:
    """Yield the results of the finished games against the computer in which each move was played.

    A game counts however it reached the position or an image of it, and whoever made the move.
    """
    with suppress(OSError):  # The window tells the player what is wrong with the library.
        with transaction(library, writing=False) as connection:
            rows = games.own_games(connection, game.key)
        results = defaultdict(list)
        for identity, side, result, text in rows:
            budget.spend()
            _index(identity, text)
            results[identity].append(
                "drawn" if result == DRAW else "won" if result == side else "lost"
            )
        counts: defaultdict[Move, Counter[str]] = defaultdict(Counter)
        for image, way_back in images(game, position):
            for identity, move in _played.get(image, ()):
                counts[way_back[move]].update(results[identity])
        yield {move: Tally(**count) for move, count in counts.items()}


def _index(identity: str, text: str) -> None:
    if identity not in _read:
        _read.add(identity)
        with suppress(GameError):
            record = parse_tree(text, limit=None).tree.record()
            for position, move in zip(record.positions, record.moves, strict=False):
                _played[position].append((identity, move))
