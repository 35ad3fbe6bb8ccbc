"""What Explore lists: the moves of a position, with their values and the player's results."""

from __future__ import annotations

from enum import IntEnum

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QRectF,
    QSize,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from core.engine import DRAW, Move, tr
from core.engine.analysis.wording import evaluation_text, value_text
from core.engine.rules.analyst import Evaluation
from core.model.coach.coach import Coach
from core.model.coach.explorer import Explorer
from core.model.common.scene import Scene
from core.views.board.evaluation_marks import draw_estimate
from core.views.coach.evaluation_bar import EvaluationBar
from core.views.common.dialogs import Index, table
from core.views.common.theme import current_colors, scaled

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
RANK_ROLE = _Role.UserRole
"""A row's place when the best move comes first."""


class Column(IntEnum):
    """What is told of each move."""

    MOVE = 0
    VALUE = 1
    RESULTS = 2


class ExplorerTable(QAbstractTableModel):
    """A row for each move, or for several that a symmetry makes the same."""

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self.game, self.position, self.rows = explorer.game, explorer.position, explorer.groups
        self._explorer, self._results = explorer, explorer.results
        explorer.changed.connect(self._follow)

    def evaluation(self, row: int) -> Evaluation:
        """Return what is known of a row's move."""
        return self._explorer.evaluation(self.rows[row][0])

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
            return (tr("Move", "noun"), self._for_whom(), tr("You", "column: your results"))[
                section
            ]
        if role == _Role.ToolTipRole:
            return (
                tr("×6 means six moves that a symmetry of the board makes the same."),
                tr("A solid label is proved. A dashed one is an estimate of the chances."),
                tr("Your games against the computer that had this move."),
            )[section]
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        """Describe a move: briefly for the eye, and in full for a tooltip or a screen reader."""
        if not index.isValid():
            return None
        row = index.row()
        if role == RANK_ROLE:
            return self._explorer.ranks.get(self.rows[row][0], 0)
        if role == _Role.DisplayRole:
            return self._brief(row)[index.column()]
        if role in (_Role.ToolTipRole, _Role.AccessibleTextRole):
            return "\n".join(self._full(row))
        return None

    def _for_whom(self) -> str:
        side = self.game.side_titles[self.position.turn] if self.position else ""
        #: Heads a column: what each move does for that side.
        return tr("For {side}", side=side) if side else ""

    def _brief(self, row: int) -> tuple[str, str, str]:
        assert self.position
        name, count = self.game.name_move(self.rows[row][0]), len(self.rows[row])
        tally, none = (
            self._explorer.tally(self.rows[row]),
            "…" if self._results.tallies is None else "",
        )
        return (
            f"{name} ×{count}" if count > 1 else name,
            value_text(self.game, self.evaluation(row), self.position.turn),
            tr("won {won} of {games}", won=tally.won, games=sum(tally)) if any(tally) else none,
        )

    def _full(self, row: int) -> list[str]:
        first, *others = map(self.game.name_move, self.rows[row])
        value = evaluation_text(self.game, self.evaluation(row))
        lines = [tr("{label}: {text}", label=first, text=value)]
        if others:
            lines.append(
                tr(
                    "%n other move is the same by symmetry.",
                    "%n other moves are the same by symmetry.",
                    len(others),
                )
            )
        if self._results.tallies is None:
            lines.append(tr("Your games are still being read."))
        elif any(tally := self._explorer.tally(self.rows[row])):
            lines.append(
                #: The fields are numbers. Write "won: {won}" if the word would have to agree.
                tr("Your games: {won} won, {drawn} drawn, {lost} lost.", **tally._asdict())
            )
        return lines

    def _follow(self) -> None:
        if self._explorer.position != self.position:
            self.beginResetModel()
            self.position, self.rows = self._explorer.position, self._explorer.groups
            self.endResetModel()
        elif self.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows) - 1, Column.RESULTS))


_PLAY_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_OWN_KEYS = *_PLAY_KEYS, Qt.Key.Key_Up, Qt.Key.Key_Down


class _ValuePainter(QStyledItemDelegate):
    """Draws a proved value as a solid pill, and an estimate as the board does."""

    def __init__(self, explorer: ExplorerTable, order: QSortFilterProxyModel) -> None:
        super().__init__(order)
        self._explorer, self._order = explorer, order

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Leave the text out of what Qt draws."""
        super().initStyleOption(option, index)
        option.text = ""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Leave room round the label."""
        return QSize(0, option.fontMetrics.height() + scaled(9))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Draw a row's value."""
        super().paint(painter, option, index)
        position, colors, text = self._explorer.position, current_colors(), index.data()
        winner = self._explorer.evaluation(self._order.mapToSource(index).row()).verdict.winner
        box = QRectF(
            0, 0, option.fontMetrics.horizontalAdvance(text) + 14, option.rect.height() - 5
        )
        box.moveCenter(QRectF(option.rect).center())
        box.moveLeft(option.rect.left() + 4)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if winner and position:
            fills = {position.turn: colors.good, DRAW: colors.muted}
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(fills.get(winner, colors.bad)))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            painter.setPen(QColor(colors.surface))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        elif text:
            draw_estimate(painter, box.center(), scaled(12), text)
        painter.restore()


class ExplorerPanel(QFrame):
    """Lists the moves, best first. The rows keep their order while the mouse is among them."""

    indicated = Signal(object)
    """The player is pointing at some `Move`s that are all the same, or at none."""
    chosen = Signal(object)
    """The player wants to play a `Move`."""

    def __init__(self, moves: Explorer, scene: Scene, coach: Coach) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._explorer = explorer = ExplorerTable(moves)
        self._order = QSortFilterProxyModel(self, dynamicSortFilter=False, sortRole=RANK_ROLE)
        self._order.setSourceModel(explorer)
        self._pointed_at = False
        self.evaluation = EvaluationBar(scene, coach)
        self.table = table(tr("Moves to try"), self._order)
        self.table.setItemDelegateForColumn(Column.VALUE, _ValuePainter(explorer, self._order))
        self.table.setMouseTracking(True)
        self.table.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.table.setMinimumHeight(scaled(90))
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header = self.table.horizontalHeader()
        header.setMinimumSectionSize(40)
        header.setStretchLastSection(False)
        header.setSectionResizeMode(Column.VALUE, QHeaderView.ResizeMode.Stretch)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 10, 6, 6)
        column.setSpacing(4)
        column.addWidget(self.evaluation)
        column.addWidget(self.table, 1)

        self.table.installEventFilter(self)
        self.table.viewport().installEventFilter(self)
        self.table.clicked.connect(self._choose)
        self.table.selectionModel().currentRowChanged.connect(self._indicate)
        explorer.modelReset.connect(self._begin)
        explorer.dataChanged.connect(self._sort)
        self._begin()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the mouse and the focus, and keep the table's keys from the window's commands."""
        kind = event.type()
        if kind == QEvent.Type.MouseButtonDblClick:
            return True  # The first click has played, and the second would play the reply.
        if isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseMove:
            self._pointed_at = True
            self.table.setCurrentIndex(self.table.indexAt(event.position().toPoint()))
        elif kind in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._pointed_at = False
            self.table.setCurrentIndex(QModelIndex())
            self._sort()
        elif isinstance(event, QKeyEvent) and event.key() in _OWN_KEYS:
            if kind == QEvent.Type.ShortcutOverride and not event.modifiers():
                event.accept()
            elif kind == QEvent.Type.KeyPress and event.key() in _PLAY_KEYS:
                self._choose(self.table.currentIndex())
                return True
        return False

    def _moves(self, index: QModelIndex) -> tuple[Move, ...]:
        return self._explorer.rows[self._order.mapToSource(index).row()] if index.isValid() else ()

    def _indicate(self, index: QModelIndex) -> None:
        self.indicated.emit(self._moves(index))

    def _choose(self, index: QModelIndex) -> None:
        if moves := self._moves(index):
            self.chosen.emit(moves[0])

    def _begin(self) -> None:
        self._order.sort(0)
        self.indicated.emit(())

    def _sort(self) -> None:
        if not self._pointed_at:
            self._order.sort(0)
