"""The player's results and solved puzzles, kept in `progress.json`."""

from __future__ import annotations

from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from core.engine import DRAW, Game, Level, Puzzle, Record
from core.model.storage.store import Key, Store

_SOLVED = Key[list[Any]]("{game}.solved", [])
_RESULTS = Key[dict[str, Any]]("{game}.results", {})
_WINS_TO_MOVE_UP = 3


class Tally(NamedTuple):
    """The player's wins, losses and draws."""

    wins: int
    losses: int
    draws: int


class Progress(QObject):
    """Counts games against each level, with assisted ones apart."""

    changed = Signal()
    """A game has been counted."""

    def __init__(self, game: Game, store: Store) -> None:
        super().__init__()
        self._game, self._store = game, store

    def is_solved(self, puzzle: Puzzle) -> bool:
        """Whether a puzzle has ever been solved."""
        return str(puzzle.position) in self._store.get(_SOLVED)

    def mark_solved(self, puzzle: Puzzle) -> None:
        """Remember a solved puzzle by its position, which outlasts any renumbering."""
        if not self.is_solved(puzzle):
            self._store.update(_SOLVED, lambda solved: [*solved, str(puzzle.position)])

    def tally(self, level: str, side: str, *, assisted: bool) -> Tally:
        """Return the results of playing a side against a level."""
        results = self._store.get(_RESULTS)
        return Tally(*(_count(results, _name(level, side, assisted, f)) for f in Tally._fields))

    def count(self, record: Record, *, assisted: bool) -> None:
        """Add a finished game, if it was between a human and a level."""
        if len(record.humans) == 1:
            side = record.humans[0]
            field = {side: "wins", DRAW: "draws"}.get(record.result, "losses")
            name = _name(record.seats[self._game.opponent(side)], side, assisted, field)
            self._store.update(_RESULTS, lambda old: old | {name: _count(old, name) + 1})
            self.changed.emit()

    def next_level(self, level: str) -> Level | None:
        """Suggest the level above one that the player, unaided, beats twice as often as not."""
        tallies = [self.tally(level, side, assisted=False) for side in self._game.sides]
        wins, losses, _ = map(sum, zip(*tallies, strict=True))
        above = self._game.levels[self._game.levels.index(self._game.level(level)) + 1 :]
        return above[0] if above and wins >= max(_WINS_TO_MOVE_UP, 2 * losses) else None


def _name(level: str, side: str, assisted: bool, field: str) -> str:
    return f"{level} {side} {'assisted' if assisted else 'unaided'} {field}"


def _count(results: dict[str, Any], name: str) -> int:
    count = results.get(name)
    return count if type(count) is int else 0
