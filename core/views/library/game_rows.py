"""Words and draws the rows of My Games, each with a picture of its last position."""

from __future__ import annotations

from contextlib import suppress

from PySide6.QtCore import (
    QAbstractListModel,
    QDate,
    QModelIndex,
    QObject,
    QPointF,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem

from core.engine import DRAW, HUMAN, GameError, tr
from core.engine.text import excerpt, listed
from core.model.common.scene import BoardState
from core.model.library.game_list import GameList
from core.storage.games import Entry
from core.views.board.markers import pen
from core.views.board.pictures import BoardPictures
from core.views.common.dialogs import Index
from core.views.common.theme import current_colors, scaled
from core.views.common.words import date_text, seat_title
from core.views.game_ui import GameUi

_ROOT = QModelIndex()
_PICTURE = 210, 58
_VIEW = QSize(960, 280)
_PADDING = 8


class GameRows(QAbstractListModel):
    """Words each game of a `GameList`."""

    def __init__(self, games: GameList, parent: QObject) -> None:
        super().__init__(parent)
        self.game, self.entries, self._games = games.game, games.entries, games
        games.changed.connect(self._follow)

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Count the games."""
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        """Describe a game in a line."""
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        entry = self.entries[index.row()]
        return listed([self.players(entry), self.result(entry), self.details(entry)])

    def players(self, entry: Entry) -> str:
        """Say who played which side."""
        titles: list[str] = []
        seats, names = entry.seats.split("\n"), entry.names.split("\n")
        for side, seat, name in zip(self.game.sides, seats, names, strict=False):
            player = tr("Player {number}", number=len(titles) + 1)
            if seat != HUMAN or side == entry.side:
                player = tr("You") if side == entry.side else seat_title(self.game, seat)
            player = excerpt(name, 20) or player
            titles.append(tr("{player} ({side})", player=player, side=self.game.side_titles[side]))
        return " – ".join(titles)

    def result(self, entry: Entry) -> str:
        """Say how a game ended, for the one person who played it if there was one."""
        if entry.result == DRAW:
            return tr("Drawn", "one game")
        if entry.result not in self.game.sides:
            return tr("Unfinished", "one game")
        if entry.side:
            return tr("Won", "one game") if entry.result == entry.side else tr("Lost", "one game")
        return tr("{side} won", side=self.game.side_titles[entry.result])

    def details(self, entry: Entry) -> str:
        """Give a game's date and length."""
        turns = (entry.plies + 1) // 2  # As the list of moves numbers them.
        day = QDate.fromString(entry.date, "yyyy.MM.dd")
        when = date_text(day) if day.isValid() else tr("No date")
        return tr("{date} · %n move", "{date} · %n moves", turns, date=when)

    def _follow(self) -> None:
        self.beginResetModel()
        self.entries = self._games.entries
        self.endResetModel()


class GamePainter(QStyledItemDelegate):
    """The pictures are drawn by the game's first view, unseen, and only for the rows on show."""

    def __init__(self, ui: GameUi, rows: GameRows, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._rows, self._list = rows, view
        self._pictures = BoardPictures(ui.game, ui.views[0], _VIEW, view, cropped=True)

    @property
    def _size(self) -> QSize:
        return self._pictures.size_within(QSize(*map(scaled, _PICTURE)))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Leave room for the picture, and for two lines of text."""
        return QSize(0, max(self._size.height(), 2 * option.fontMetrics.height()) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Draw the picture, the players over the date, and the result."""
        entry, colors = self._rows.entries[index.row()], current_colors()
        row = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._list.selectionModel().isSelected(index):
            painter.setPen(pen(colors.accent, 1))
            painter.setBrush(QColor(colors.tint))
            painter.drawRoundedRect(row.adjusted(1.5, 1.5, -1.5, -1.5), 7, 7)
        corner = QPointF(row.left() + _PADDING, row.center().y() - self._size.height() / 2)
        with suppress(GameError):  # A rescued row may be garbled here.
            position = self._rows.game.parse_position(entry.position)
            painter.drawPixmap(
                corner.toPoint(), self._pictures.picture(BoardState.of(position), self._size)
            )
        words = row.adjusted(self._size.width() + 3 * _PADDING, 0, -2 * _PADDING, 0)
        self._paint_words(painter, words, entry, option.font)
        painter.restore()

    def _paint_words(self, painter: QPainter, area: QRectF, entry: Entry, font: QFont) -> None:
        colors, align = current_colors(), Qt.AlignmentFlag
        strong = QFont(font)
        strong.setWeight(QFont.Weight.DemiBold)
        metrics, result = QFontMetricsF(strong), self._rows.result(entry)
        tone = colors.muted
        if entry.side and entry.result in self._rows.game.sides:
            tone = colors.good if entry.result == entry.side else colors.bad
        painter.setFont(strong)
        painter.setPen(QColor(tone))
        painter.drawText(area, align.AlignRight | align.AlignVCenter, result)
        width = area.width() - metrics.horizontalAdvance(result) - _PADDING
        upper = QRectF(area.left(), area.top(), width, area.height() / 2 - 1)
        players = metrics.elidedText(self._rows.players(entry), Qt.TextElideMode.ElideRight, width)
        painter.setPen(QColor(colors.text))
        painter.drawText(upper, align.AlignBottom, players)
        painter.setFont(font)
        painter.setPen(QColor(colors.muted))
        lower = upper.translated(0, area.height() / 2 + 1)
        painter.drawText(lower, align.AlignTop, self._rows.details(entry))
