"""Draws the rows of My Games, each with a picture of its last position."""

from __future__ import annotations

from functools import lru_cache, reduce

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem

from core.engine import GameError
from core.model.common.scene import BoardState, Scene
from core.model.library.game_list import GameList
from core.storage.games import Entry
from core.views.board.markers import pen
from core.views.common.art import painted
from core.views.common.theme import current_colors
from core.views.game_ui import GameUi
from core.views.play.move_table import Index

_PICTURE = QSize(232, 64)
_VIEW = QSize(960, 280)
_PADDING = 8


class GameRows(QStyledItemDelegate):
    """The pictures are drawn by the game's first view, unseen, and only for the rows on show."""

    def __init__(self, ui: GameUi, games: GameList, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._games, self._list = games, view
        self._scene = Scene(ui.game, self)
        self._board = ui.views[0].create(self._scene)
        self._board.setParent(view)
        self._board.hide()
        self._board.resize(_VIEW)
        cells = reduce(QRectF.united, map(self._board.cell_rect, ui.game.cell_names))
        self._cells = cells.adjusted(-2, -2, 2, 2)
        self._size = (
            self._cells.size().scaled(_PICTURE, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        )
        self._picture = lru_cache(maxsize=100)(self._draw_position)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Leave room for the picture, and for two lines of text."""
        return QSize(0, max(self._size.height(), 2 * option.fontMetrics.height()) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Draw the picture, the players over the date, and the result."""
        entry, colors = self._games.entries[index.row()], current_colors()
        row = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._list.selectionModel().isSelected(index):
            painter.setPen(pen(colors.accent, 1))
            painter.setBrush(QColor(colors.tint))
            painter.drawRoundedRect(row.adjusted(1.5, 1.5, -1.5, -1.5), 7, 7)
        corner = QPointF(row.left() + _PADDING, row.center().y() - self._size.height() / 2)
        painter.drawPixmap(corner.toPoint(), self._picture(entry.position))
        words = row.adjusted(self._size.width() + 3 * _PADDING, 0, -2 * _PADDING, 0)
        self._paint_words(painter, words, entry, option.font)
        painter.restore()

    def _paint_words(self, painter: QPainter, area: QRectF, entry: Entry, font: QFont) -> None:
        colors, align = current_colors(), Qt.AlignmentFlag
        strong = QFont(font)
        strong.setWeight(QFont.Weight.DemiBold)
        metrics, result = QFontMetricsF(strong), self._games.result(entry)
        tone = colors.muted
        if entry.side and entry.result in self._games.game.sides:
            tone = colors.good if entry.result == entry.side else colors.bad
        painter.setFont(strong)
        painter.setPen(QColor(tone))
        painter.drawText(area, align.AlignRight | align.AlignVCenter, result)
        width = area.width() - metrics.horizontalAdvance(result) - _PADDING
        upper = QRectF(area.left(), area.top(), width, area.height() / 2 - 1)
        players = metrics.elidedText(self._games.players(entry), Qt.TextElideMode.ElideRight, width)
        painter.setPen(QColor(colors.text))
        painter.drawText(upper, align.AlignBottom, players)
        painter.setFont(font)
        painter.setPen(QColor(colors.muted))
        lower = upper.translated(0, area.height() / 2 + 1)
        painter.drawText(lower, align.AlignTop, self._games.details(entry))

    def _draw_position(self, text: str) -> QPixmap:
        try:
            self._scene.show(BoardState.of(self._scene.game.parse_position(text)))
        except GameError:
            return QPixmap()  # A rescued row may be garbled here.
        cells, ratio = self._cells.toRect(), self._list.devicePixelRatioF()

        def paint(painter: QPainter) -> None:
            painter.translate(-cells.topLeft())
            self._board.paint_board(painter)
            self._board.paint_pieces(painter)

        smooth = Qt.TransformationMode.SmoothTransformation
        picture = painted(cells.size(), 1, paint).scaled(self._size * ratio, mode=smooth)
        picture.setDevicePixelRatio(ratio)
        return picture
