"""The opening explorer."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QModelIndex, QObject, QRectF, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from core.engine import DRAW, Move, tr
from core.model.cards import Captions
from core.model.explorer import RANK_ROLE, Column, Explorer
from core.model.move_table import Index
from core.model.settings import Setting
from core.views.dialogs.tables import table
from core.views.labels import label
from core.views.outlook_marks import draw_estimate
from core.views.theme import current_colors

_PLAY_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_OWN_KEYS = *_PLAY_KEYS, Qt.Key.Key_Up, Qt.Key.Key_Down
_ROW_HEIGHT = 26


class _ValuePainter(QStyledItemDelegate):
    """Draws a proved value as a solid pill, and an estimate as the board does."""

    def __init__(self, explorer: Explorer, order: QSortFilterProxyModel) -> None:
        super().__init__(order)
        self._explorer, self._order = explorer, order

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Leave the text out of what Qt draws."""
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Draw a row's value."""
        super().paint(painter, option, index)
        position, colors, text = self._explorer.position, current_colors(), index.data()
        winner = self._explorer.outlook(self._order.mapToSource(index).row()).verdict.winner
        box = QRectF(0, 0, option.fontMetrics.horizontalAdvance(text) + 14, _ROW_HEIGHT - 7)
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
            draw_estimate(painter, box.center(), 13, text)
        painter.restore()


class ExplorerPanel(QFrame):
    """Lists the moves, best first. The rows keep their order while the mouse is among them."""

    indicated = Signal(object)
    """The player is pointing at some `Move`s that are all the same, or at none."""
    chosen = Signal(object)
    """The player wants to play a `Move`."""

    def __init__(self, explorer: Explorer, wanted: Setting[bool], captions: Captions) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._explorer, self._wanted, self._captions = explorer, wanted, captions
        self._order = QSortFilterProxyModel(self, dynamicSortFilter=False, sortRole=RANK_ROLE)
        self._order.setSourceModel(explorer)
        self._pointed_at = False
        self.heading = label(muted=True, wrap=False)
        self.table = table(tr("Opening explorer"), self._order)
        self.table.setItemDelegateForColumn(Column.VALUE, _ValuePainter(explorer, self._order))
        self.table.setMouseTracking(True)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.table.horizontalHeader()
        header.setMinimumSectionSize(40)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(Column.VALUE, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(Column.VALUE, self.fontMetrics().horizontalAdvance("0") * 12)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 8, 8, 6)
        column.setSpacing(4)
        column.addWidget(self.heading)
        column.addWidget(self.table)
        self.heading.setIndent(6)

        self.table.installEventFilter(self)
        self.table.viewport().installEventFilter(self)
        self.table.clicked.connect(self._choose)
        self.table.selectionModel().currentRowChanged.connect(self._indicate)
        explorer.modelReset.connect(self._begin)
        explorer.dataChanged.connect(self._sort)
        for signal in wanted.changed, captions.changed:
            signal.connect(self._follow)
        self._begin()
        self.hide()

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
        position, titles = self._explorer.position, self._explorer.game.side_titles
        self.heading.setText(
            tr("Explorer: moves for {side}", side=titles[position.turn])
            if position
            else tr("Explorer")
        )
        self._order.sort(0)
        self.indicated.emit(())

    def _sort(self) -> None:
        if not self._pointed_at:
            self._order.sort(0)

    def _follow(self) -> None:
        self.setVisible(self._wanted.value and self._captions.coached)
