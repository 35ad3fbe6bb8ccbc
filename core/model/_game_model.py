"""The game in progress."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.engine import Move, Position, Record


class GameModel(QObject):
    """A record, the moves taken back from it, and which of its positions is being looked at."""

    changed = Signal()
    """The record, its file or whether it was assisted has changed."""
    browsed = Signal()
    """Another position is being looked at."""
    replaced = Signal()
    """Another game has been loaded. `changed` follows."""
    played = Signal()
    """A new move has been made. It follows `changed`."""
    branched = Signal()
    """A line of play has been put aside as `other_line`."""

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.load(record)

    @property
    def record(self) -> Record:
        """The game as it stands."""
        return self._record

    @property
    def path(self) -> Path | None:
        """The file that the game came from or was last saved to."""
        return self._path

    @property
    def assisted(self) -> bool:
        """Whether the player has had help, such as a hint or an undo."""
        return self._assisted

    @property
    def other_line(self) -> Record | None:
        """The game as it was before the last `branch` or `switch_to`."""
        return self._other_line

    @property
    def modified(self) -> bool:
        """Whether there is anything that saving would keep."""
        record = self._record
        blank = not record.moves and record.start == record.game.start and self._path is None
        return not blank and record != self._saved

    @property
    def ply(self) -> int:
        """How many moves lead to the position being looked at."""
        return len(self._record.moves) if self._cursor is None else self._cursor

    @property
    def browsing(self) -> bool:
        """Whether an earlier position is being looked at."""
        return self._cursor is not None

    @property
    def shown(self) -> Position:
        """The position being looked at."""
        return self._record.positions[self.ply]

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would change anything."""
        return self._undo_target() is not None

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would change anything."""
        return len(self._future.moves) > len(self._record.moves)

    def load(
        self,
        record: Record,
        path: Path | None = None,
        *,
        saved: bool = True,
        assisted: bool = False,
        other_line: Record | None = None,
    ) -> None:
        """Start on another game. Unless it is `saved` already, it counts as modified."""
        self._record = self._future = record
        self._saved = record if saved else None
        self._path, self._assisted, self._other_line = path, assisted, other_line
        self._cursor: int | None = None
        self.replaced.emit()
        self.changed.emit()

    def play(self, move: Move) -> None:
        """Add a move, or raise `IllegalMoveError`. What was taken back is forgotten."""
        self._record = self._future = self._record.play(move)
        self.changed.emit()
        self.played.emit()

    def undo(self) -> None:
        """Go back to where a human last had the turn; between two computers, one move."""
        if (target := self._undo_target()) is not None:
            self._rewind(target)

    def redo(self) -> None:
        """Replay what one `undo` took back."""
        if self.can_redo:
            last = len(self._future.moves)
            stops = range(len(self._record.moves) + 1, last)
            self._rewind(next(filter(self._is_stop, stops), last))

    def branch(self, ply: int) -> None:
        """Go on from an earlier position, keeping the game so far as the other line."""
        self._other_line = self._record
        self._rewind(ply)
        self.branched.emit()

    def switch_to(self, record: Record) -> None:
        """Take up another line of this game, keeping the present one as the other line."""
        self._other_line, self._cursor = self._record, None
        self._record = self._future = record
        self.changed.emit()
        self.branched.emit()

    def set_comments(self, comments: tuple[tuple[int, str], ...]) -> None:
        """Replace the comments on the game as it stands."""
        later = (note for note in self._future.comments if note[0] > len(self._record.moves))
        self._future = replace(self._future, comments=(*comments, *later))
        self._record = replace(self._record, comments=comments)
        self.changed.emit()

    def seat(self, seats: Mapping[str, str]) -> None:
        """Change who plays, from this position on."""
        record = self._record.seated(seats)
        if record != self._record:
            self._assisted |= len(record.moves) > 1
            self._record = record
            self.changed.emit()

    def browse(self, ply: int) -> None:
        """Look at the position after some moves, leaving the game as it is."""
        cursor = None if ply >= len(self._record.moves) else max(ply, 0)
        if cursor != self._cursor and self._record.moves:
            self._cursor = cursor
            self.browsed.emit()

    def mark_saved(self, path: Path) -> None:
        """Note that the game as it stands is in a file."""
        self._saved, self._path = self._record, path
        self.changed.emit()

    def mark_assisted(self) -> None:
        """Note that the player has had help in an unfinished game."""
        if not self._assisted and not self._record.position.outcome:
            self._assisted = True
            self.changed.emit()

    def _rewind(self, ply: int) -> None:
        self._record = self._future.truncated(ply).seated(self._record.seats)
        self._cursor, self._assisted = None, True
        self.changed.emit()

    def _undo_target(self) -> int | None:
        return next(filter(self._is_stop, reversed(range(len(self._record.moves)))), None)

    def _is_stop(self, ply: int) -> bool:
        humans = self._record.humans
        return not humans or self._future.positions[ply].turn in humans
