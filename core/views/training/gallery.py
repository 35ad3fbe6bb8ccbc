"""The Learn and Puzzles pages: tiles with a picture, and how far the player has come in each."""

from __future__ import annotations

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QListView,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from core.engine.text import listed
from core.model.common.scene import BoardState, Scene
from core.model.common.status import Heading, StatusModel, Tile
from core.views.board.board_view import CONFIRM_KEYS
from core.views.board.markers import pen
from core.views.board.pictures import BoardPictures
from core.views.common.art import painted
from core.views.common.buttons import ChoiceButtons
from core.views.common.dialogs import Index
from core.views.common.labels import label, page_heading
from core.views.common.theme import current_colors, faded, scaled
from core.views.game_ui import GameUi

_ROOT = QModelIndex()
_NARROWEST_TILE = 200
_PICTURE_HEIGHT = 140
_HEADING_HEIGHT = 46
_VIEW = QSize(520, 400)
_GAP, _PADDING, _BAR = 6, 12, 5


class TileRows(QAbstractListModel):
    """Words the tiles of the page on show."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tiles: tuple[Tile | Heading, ...] = ()

    def show(self, tiles: tuple[Tile | Heading, ...]) -> None:
        """Take other tiles. While they have the same titles, the keyboard keeps its place."""
        if [tile.title for tile in tiles] != [tile.title for tile in self.tiles]:
            self.beginResetModel()
            self.tiles = tiles
            self.endResetModel()
        elif tiles:
            self.tiles = tiles
            self.dataChanged.emit(self.index(0), self.index(len(tiles) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        """Count the tiles."""
        return 0 if parent.isValid() else len(self.tiles)

    def flags(self, index: Index) -> Qt.ItemFlag:
        """Let the keyboard pass over a heading."""
        is_heading = index.isValid() and isinstance(self.tiles[index.row()], Heading)
        return Qt.ItemFlag.NoItemFlags if is_heading else super().flags(index)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        """Describe a tile in a line."""
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        tile = self.tiles[index.row()]
        return listed([tile.title, tile.note])


class _TilePainter(QStyledItemDelegate):
    def __init__(self, ui: GameUi, rows: TileRows, view: QListView) -> None:
        super().__init__(view)
        self._rows, self._list = rows, view
        self._pictures = BoardPictures(ui.game, ui.views[-1], _VIEW, view, cropped=False)
        self._close_up = ui.idea_view(Scene(ui.game, self))
        self._close_up.setParent(view)
        self._close_up.hide()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Share the width among as many as fit. The room for a scroll bar is always left."""
        room = self._list.width() - self._list.verticalScrollBar().sizeHint().width() - _GAP
        if isinstance(self._rows.tiles[index.row()], Heading):
            return QSize(room, scaled(_HEADING_HEIGHT))
        columns = max(1, room // scaled(_NARROWEST_TILE))
        rest = scaled(_PICTURE_HEIGHT + 3 * _PADDING + 2 * _GAP + 2 * _BAR)
        return QSize(room // columns, rest + 2 * option.fontMetrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Draw the picture over the title, the note and the progress."""
        tile, colors = self._rows.tiles[index.row()], current_colors()
        gap, padding = scaled(_GAP), scaled(_PADDING)
        if isinstance(tile, Heading):
            self._paint_heading(
                painter, QRectF(option.rect).adjusted(gap, 0, 0, -2), tile, option.font
            )
            return
        frame = QRectF(option.rect).adjusted(gap, gap, -gap, -gap)
        is_current = self._list.hasFocus() and index == self._list.currentIndex()
        is_pointed_at = bool(option.state & QStyle.StateFlag.State_MouseOver)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colors.accent, 2) if is_current else pen(colors.border, 1))
        painter.setBrush(QColor(colors.tint if is_pointed_at else colors.surface))
        painter.drawRoundedRect(frame, 12, 12)
        inside = frame.adjusted(padding, padding, -padding, -padding)
        room = QSize(round(inside.width()), scaled(_PICTURE_HEIGHT))
        picture = self._picture(tile.picture, room)
        place = QRect(QPoint(), picture.deviceIndependentSize().toSize())
        place.moveCenter(QRect(inside.topLeft().toPoint(), room).center())
        painter.drawPixmap(place.topLeft(), picture)
        inside.setTop(inside.top() + scaled(_PICTURE_HEIGHT) + padding)
        self._paint_words(painter, inside, tile, option.font)
        if tile.done is not None:
            inside.setTop(inside.bottom() - scaled(_BAR))
            self._paint_progress(painter, inside, tile.done)
        painter.restore()

    def _picture(self, state: BoardState, room: QSize) -> QPixmap:
        view = self._close_up
        if not (state.idea and view.is_cover(state.idea)):
            return self._pictures.picture(state, room)
        view.scene.show(state)
        view.resize(room)
        return painted(room, self._list.devicePixelRatioF(), view.paint_cover)

    def _paint_heading(
        self, painter: QPainter, area: QRectF, heading: Heading, font: QFont
    ) -> None:
        colors, strong = current_colors(), QFont(font)
        strong.setWeight(QFont.Weight.DemiBold)
        strong.setPixelSize(scaled(18))
        left = area.left()
        painter.save()
        for text, face, ink in (
            (heading.title, strong, colors.text),
            (heading.note, font, colors.muted),
        ):
            painter.setFont(face)
            painter.setPen(QColor(ink))
            painter.drawText(QPointF(left, area.bottom() - scaled(_GAP)), text)
            left += QFontMetricsF(face).horizontalAdvance(text) + scaled(_PADDING)
        painter.restore()

    def _paint_words(self, painter: QPainter, area: QRectF, tile: Tile, font: QFont) -> None:
        colors, strong = current_colors(), QFont(font)
        strong.setWeight(QFont.Weight.DemiBold)
        note_ink = colors.good if tile.done == 1 else colors.muted
        for text, face, ink in (tile.title, strong, colors.text), (tile.note, font, note_ink):
            metrics = QFontMetricsF(face)
            painter.setFont(face)
            painter.setPen(QColor(ink))
            painter.drawText(
                area, metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            )
            area = area.adjusted(0, metrics.height() + 1, 0, 0)

    def _paint_progress(self, painter: QPainter, bar: QRectF, done: float) -> None:
        colors, radius = current_colors(), bar.height() / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colors.grid, 0.45))
        painter.drawRoundedRect(bar, radius, radius)
        if done:
            bar.setWidth(max(bar.height(), bar.width() * done))
            painter.setBrush(QColor(colors.good))
            painter.drawRoundedRect(bar, radius, radius)


class _Tiles(QListView):
    """One click, Enter or Space goes to a tile, on every system."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Press the tile that has the keyboard."""
        if event.key() in CONFIRM_KEYS and self.currentIndex().isValid():
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class GalleryPage(QWidget):
    """A heading with the next thing to do, over the tiles."""

    def __init__(self, ui: GameUi, status: StatusModel) -> None:
        super().__init__()
        self.title, self.text = label(role="hero"), label(muted=True)
        self.next_step = ChoiceButtons()
        self.next_step.setObjectName("next")
        self.rows, self.tiles = TileRows(self), _Tiles()
        self._status, self._top = status, 0
        self.tiles.setObjectName("tiles")
        self.tiles.setFlow(QListView.Flow.LeftToRight)
        self.tiles.setWrapping(True)
        self.tiles.setResizeMode(QListView.ResizeMode.Adjust)
        self.tiles.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.tiles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tiles.setItemDelegate(_TilePainter(ui, self.rows, self.tiles))
        self.tiles.setModel(self.rows)
        self.tiles.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.tiles.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.tiles.clicked.connect(self._go)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 14, 4, 0)
        column.addLayout(page_heading(self.title, self.text, self.next_step))
        column.addWidget(self.tiles, 1)
        status.changed.connect(self._follow)
        self._follow()

    def take_focus(self) -> None:
        """Put the keyboard on the next step."""
        self.next_step.findChildren(QPushButton)[0].setFocus()

    def _go(self, index: QModelIndex) -> None:
        if isinstance(tile := self.rows.tiles[index.row()], Tile):
            tile.act()

    def _follow(self) -> None:
        if gallery := self._status.gallery:
            self.title.setText(gallery.title)
            self.text.setText(gallery.text)
            self.next_step.offer((gallery.next_step._replace(primary=True), *gallery.choices))
            self.tiles.setAccessibleName(gallery.title)
            self.rows.show(gallery.rows)
            if gallery.top != self._top:
                self._top = gallery.top
                QTimer.singleShot(0, self, self._scroll_to_top_row)  # Once the page has its size.

    def _scroll_to_top_row(self) -> None:
        self.tiles.scrollTo(self.rows.index(self._top), QListView.ScrollHint.PositionAtTop)
