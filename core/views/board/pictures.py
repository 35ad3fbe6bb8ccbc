"""Small pictures of positions."""

from __future__ import annotations

from functools import lru_cache, reduce

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from core.engine import Game, Position
from core.engine.rules.idea import Idea
from core.model.common.scene import BoardState, Scene
from core.views.board.board_area import ViewSpec
from core.views.common.art import painted
from core.views.common.theme import Colors, current_colors


class BoardPictures:
    """Has one of the game's views draw them, unseen. The latest are kept."""

    def __init__(
        self, game: Game, spec: ViewSpec, room: QSize, parent: QWidget, *, cropped: bool
    ) -> None:
        """`room` is the size at which the view draws, which decides how it lays itself out.

        A `cropped` picture has only the cells, and no frame or coordinates.
        """
        self._parent, self._scene = parent, Scene(game, parent)
        self._view = spec.create(self._scene)
        self._view.setParent(parent)
        self._view.hide()
        self._view.resize(room)
        cells = reduce(QRectF.united, map(self._view.cell_rect, game.cell_names))
        self._cells = cells.adjusted(-2, -2, 2, 2).toRect() if cropped else self._view.rect()
        self._drawn = lru_cache(maxsize=60)(self._draw)

    def size_within(self, room: QSize) -> QSize:
        """Return the size of the largest picture that fits."""
        return self._cells.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)

    def picture(self, state: BoardState, room: QSize) -> QPixmap:
        """Draw some pieces, and any idea among them, as large as fits."""
        pieces, ratio = tuple(state.pieces.items()), self._parent.devicePixelRatioF()
        size = self.size_within(room)
        return self._drawn(state.position, pieces, state.idea, size, ratio, current_colors())

    def _draw(
        self,
        position: Position | None,
        pieces: tuple[tuple[int, str], ...],
        idea: Idea | None,
        size: QSize,
        ratio: float,
        colors: Colors,
    ) -> QPixmap:
        self._scene.show(BoardState(pieces=dict(pieces), position=position, idea=idea))

        def paint(painter: QPainter) -> None:
            painter.translate(-self._cells.topLeft())
            self._view.paint_board(painter)
            self._view.paint_pieces(painter)

        smooth = Qt.TransformationMode.SmoothTransformation
        picture = painted(self._cells.size(), ratio, paint).scaled(size * ratio, mode=smooth)
        picture.setDevicePixelRatio(ratio)
        return picture
