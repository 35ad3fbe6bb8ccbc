"""The list of moves: a table model over the game, and its view."""

from __future__ import annotations

from collections import defaultdict

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from core.engine import Game, Record
from core.engine.grades import parse_grade_comment
from core.shell._theme import current_colors
from core.shell._widgets.labels import tooltip
from core.shell._words import GRADE_MARKS, GRADES, move_title

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_LONGEST_TOOLTIP = 1000
_ROOT = QModelIndex()


class HistoryModel(QAbstractTableModel):
    """A row for each turn and a column for each side."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._record = Record.new(game)
        self._comments: defaultdict[int, list[str]] = defaultdict(list)

    def set_game(self, record: Record) -> None:
        """List another game, or the same one with more or fewer moves."""
        if record != self._record:
            self.beginResetModel()
            self._record = record
            self._comments.clear()
            for ply, text in record.comments:
                self._comments[ply].append(text)
            self.endResetModel()

    def index_of(self, ply: int) -> QModelIndex:
        """Return the place of the move that leads to a ply. The start has none."""
        return self.index(*divmod(ply - 1 + self._skipped(), 2)) if ply else QModelIndex()

    def ply_at(self, index: _Index) -> int:
        """Return the ply that the move at a place leads to, or 0 if there is no move."""
        ply = index.row() * 2 + index.column() + 1 - self._skipped()
        return ply if index.isValid() and ply <= len(self._record.moves) else 0

    def rowCount(self, parent: _Index = _ROOT) -> int:
        """Count the turns."""
        moves = 0 if parent.isValid() else len(self._record.moves)
        return moves and self._record.move_number(moves - 1)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        """Count the sides."""
        return 0 if parent.isValid() else 2

    def flags(self, index: _Index) -> Qt.ItemFlag:
        """Let only moves be selected."""
        return super().flags(index) if self.ply_at(index) else Qt.ItemFlag.NoItemFlags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        """Name the sides and number the turns."""
        if role != _Role.DisplayRole:
            return None
        game = self._record.game
        across = orientation == Qt.Orientation.Horizontal
        return str(game.side_titles[game.sides[section]] if across else section + 1)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        """Describe a move, with its grade and comments."""
        ply, record = self.ply_at(index), self._record
        if not ply:
            return None
        comments = self._comments[ply]
        graded = (parse_grade_comment(record.game, text) for text in comments)
        grade = next((found[0] for found in graded if found), None)
        if role == _Role.DisplayRole:
            mark = GRADE_MARKS.get(grade, "") if grade else ""
            mark += " •" * (len(comments) > bool(grade))
            return f"{record.game.name_move(record.moves[ply - 1])} {mark.strip()}".strip()
        if role == _Role.ForegroundRole and grade and grade.is_fault:
            return QColor(current_colors().bad)
        if role == _Role.ToolTipRole:
            return tooltip("\n".join(comments)[:_LONGEST_TOOLTIP])
        if role == _Role.AccessibleTextRole:
            return f"{move_title(record, ply)} {GRADES[grade] if grade else ''}".strip()
        return None

    def _skipped(self) -> int:
        """Count the empty places before the first move: one if the second side starts."""
        return self._record.game.sides.index(self._record.start.turn)


class HistoryView(QTableView):
    """Shows the moves, and reports the one that the player picks."""

    picked = Signal(int)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.moves = HistoryModel(game)
        self._following = False
        self.setModel(self.moves)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setMinimumHeight(60)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        self.verticalHeader().setFixedWidth(self.fontMetrics().horizontalAdvance("00") + 16)
        for header in self.horizontalHeader(), self.verticalHeader():
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        self.selectionModel().selectionChanged.connect(self._pick)

    def present(self, record: Record, ply: int) -> None:
        """Show a game with the move before a ply selected."""
        self._following = True
        self.moves.set_game(record)
        if self.selectedIndexes() != [index := self.moves.index_of(ply)]:
            self.clearSelection()
            self.setCurrentIndex(index)
            self.scrollTo(index)
        self._following = False

    def _pick(self) -> None:
        if not self._following and (selected := self.selectedIndexes()):
            self.picked.emit(self.moves.ply_at(selected[0]))
