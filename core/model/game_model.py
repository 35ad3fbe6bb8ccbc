"""A match seen as a single line of play, for programs that build on this package."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.engine import HUMAN, Move, Position, Record
from core.engine.tree import GameTree
from core.model.history import History
from core.model.match import Match
from core.model.players.player import Person, Player
from core.model.standing import Standing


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
        self._match = Match(GameTree(record), _player_who_waits, self)
        self._history = History(self._match)
        self.load(record)

    @property
    def record(self) -> Record:
        """The game as it stands."""
        return self._match.tree.record(self._match.current)

    @property
    def path(self) -> Path | None:
        """The file that the game came from or was last saved to."""
        return self._match.standing.path

    @property
    def assisted(self) -> bool:
        """Whether the player has had help, such as a hint or an undo."""
        return self._match.standing.assisted

    @property
    def other_line(self) -> Record | None:
        """The game as it was before the last `branch` or `switch_to`."""
        return self._other_line

    @property
    def modified(self) -> bool:
        """Whether there is anything that saving would keep."""
        record = self.record
        blank = not record.moves and record.start == record.game.start and self.path is None
        return not blank and record != self._saved

    @property
    def ply(self) -> int:
        """How many moves lead to the position being looked at."""
        return self._match.shown.ply

    @property
    def browsing(self) -> bool:
        """Whether an earlier position is being looked at."""
        return self._match.browsing

    @property
    def shown(self) -> Position:
        """The position being looked at."""
        return self._match.shown.position

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would change anything."""
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would change anything."""
        return self._history.can_redo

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
        self._match.load(GameTree(record), Standing(path, assisted))
        self._saved, self._other_line = self.record if saved else None, other_line
        self.replaced.emit()
        self.changed.emit()

    def play(self, move: Move) -> None:
        """Add a move, or raise `IllegalMoveError`. What was taken back is forgotten."""
        current = self._match.current
        current.position.play(move)
        current.next, current.variations = None, []
        self._match.play(move)
        self.changed.emit()
        self.played.emit()

    def undo(self) -> None:
        """Go back to where a human last had the turn; between two computers, one move."""
        if self.can_undo:
            self._history.undo()
            self.changed.emit()

    def redo(self) -> None:
        """Replay what one `undo` took back."""
        if self.can_redo:
            self._history.redo()
            self.changed.emit()

    def branch(self, ply: int) -> None:
        """Go on from an earlier position, keeping the game so far as the other line."""
        record = self.record
        node = self._match.current.path()[len(record.truncated(ply).moves)]
        self._other_line, self._match.standing.assisted = record, True
        self._match.play_from(node)
        self.changed.emit()
        self.branched.emit()

    def switch_to(self, record: Record) -> None:
        """Take up another line of this game, keeping the present one as the other line."""
        self._other_line = self.record
        self._match.load(GameTree(record), self._match.standing)
        self.changed.emit()
        self.branched.emit()

    def set_comments(self, comments: tuple[tuple[int, str], ...]) -> None:
        """Replace the comments on the game as it stands."""
        for node in self._match.current.path():
            node.comments, node.grade, node.better = [], None, None
            node.estimated_grade = None
        self._match.tree.add_comments(self._match.current, comments)
        self.changed.emit()

    def seat(self, seats: Mapping[str, str]) -> None:
        """Change who plays, from this position on."""
        wanted = self.record.seated(seats).seats
        if wanted != self._match.seats:
            self._match.seat(wanted)
            self.changed.emit()

    def browse(self, ply: int) -> None:
        """Look at the position after some moves, leaving the game as it is."""
        path = self._match.current.path()
        node = path[max(0, min(ply, len(path) - 1))]
        if node is not self._match.shown:
            self._match.show(node)
            self.browsed.emit()

    def mark_saved(self, path: Path) -> None:
        """Note that the game as it stands is in a file."""
        self._saved, self._match.standing.path = self.record, path
        self.changed.emit()

    def mark_assisted(self) -> None:
        """Note that the player has had help in an unfinished game."""
        if not self.assisted and not self._match.current.outcome:
            self._match.standing.assisted = True
            self.changed.emit()


def _player_who_waits(seat: str, name: str) -> Player:
    """Every move comes through `play`, so a level needs no mind of its own."""
    return Person(name) if seat == HUMAN else Player(seat)
