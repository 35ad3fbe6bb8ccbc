"""The moves of the position being looked at, as an item model: their values and one's results."""

from __future__ import annotations

from enum import IntEnum

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from core.engine import Game, Move, Position, tr
from core.engine.analysis import Outlook, best_first
from core.engine.outlook_words import outlook_text, value_text
from core.engine.twins import twin_moves
from core.library.openings import Tally
from core.model.coach import Coach
from core.model.move_table import Index
from core.model.own_results import OwnResults
from core.model.settings import Setting

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
RANK_ROLE = _Role.UserRole
"""A row's place when the best move comes first."""


class Column(IntEnum):
    """What is told of each move."""

    MOVE = 0
    VALUE = 1
    RESULTS = 2


class Explorer(QAbstractTableModel):
    """A row for each move, or for several that a symmetry makes the same. It follows the coach."""

    def __init__(
        self, game: Game, coach: Coach, results: OwnResults, wanted: Setting[bool]
    ) -> None:
        super().__init__(coach)
        self.game = game
        self.position: Position | None = None
        self.rows: list[tuple[Move, ...]] = []
        self._coach, self._results, self._wanted = coach, results, wanted
        self._ranks: dict[Move, int] = {}
        results.changed.connect(self._announce)
        coach.changed.connect(self._follow)
        wanted.changed.connect(self._follow)

    def outlook(self, row: int) -> Outlook:
        """Return what is known of a row's move."""
        survey = self._coach.survey
        return survey.moves.get(self.rows[row][0], Outlook()) if survey else Outlook()

    def tally(self, row: int) -> Tally:
        """Return the player's results after any of a row's moves."""
        tallies = [(self._results.tallies or {}).get(move, Tally()) for move in self.rows[row]]
        return Tally(*map(sum, zip(*tallies, strict=True)))

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Count the different moves."""
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        """Count the columns."""
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        """Name and explain the columns."""
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _Role.DisplayRole:
            return (tr("Move"), tr("Value"), tr("You"))[section]
        if role == _Role.ToolTipRole:
            return (
                tr("×6 means six moves that a symmetry of the board makes the same."),
                tr("For the side to move. A value with ~ is an estimate; any other is proved."),
                tr("Your games against the computer that had this move: won–drawn–lost."),
            )[section]
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        """Describe a move: briefly for the eye, and in full for a tooltip or a screen reader."""
        if not index.isValid():
            return None
        row = index.row()
        if role == RANK_ROLE:
            return self._ranks.get(self.rows[row][0], 0)
        if role == _Role.DisplayRole:
            return self._brief(row)[index.column()]
        if role in (_Role.ToolTipRole, _Role.AccessibleTextRole):
            return "\n".join(self._full(row))
        return None

    def _brief(self, row: int) -> tuple[str, str, str]:
        assert self.position
        name, twins = self.game.name_move(self.rows[row][0]), len(self.rows[row])
        tally, none = self.tally(row), "…" if self._results.tallies is None else ""
        return (
            f"{name} ×{twins}" if twins > 1 else name,
            value_text(self.outlook(row), self.position.turn),
            "–".join(map(str, tally)) if any(tally) else none,
        )

    def _full(self, row: int) -> list[str]:
        first, *twins = map(self.game.name_move, self.rows[row])
        lines = [f"{first}: {outlook_text(self.game, self.outlook(row))}"]
        if twins:
            lines.append(
                tr(
                    "%n other move is the same by symmetry.",
                    "%n other moves are the same by symmetry.",
                    len(twins),
                )
            )
        if self._results.tallies is None:
            lines.append(tr("Your games are still being read."))
        elif any(tally := self.tally(row)):
            lines.append(
                tr("Your games: {won} won, {drawn} drawn, {lost} lost.", **tally._asdict())
            )
        return lines

    def _follow(self) -> None:
        survey = self._coach.survey if self._wanted.value else None
        position = self._coach.surveyed if survey else None
        if survey and position:
            order = best_first(survey.moves, position.turn)
            self._ranks = {move: rank for rank, move in enumerate(order)}
        if position == self.position:
            self._announce()
            return
        self.beginResetModel()
        self.position = position
        self._results.watch(position)
        self.rows = twin_moves(self.game, position) if position else []
        self.endResetModel()

    def _announce(self) -> None:
        if self.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows) - 1, Column.RESULTS))
