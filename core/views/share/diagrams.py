"""Boards for pages, pictures and paper. The window's own views draw them, unseen."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter

from core.model.common.scene import BoardState, Scene
from core.views.board.board_area import ViewSpec
from core.views.game_ui import GameUi

_TEXT = 13  # In pixels.
# Pieces are stamped from pixmaps, with so many dots to a pixel.
_SCREEN_RATIO, _PAPER_RATIO = 3, 5
_CLOSE_UP = QSize(200, 200)


class Diagrams:
    """One view of the board, at one size."""

    def __init__(self, ui: GameUi, spec: ViewSpec, size: QSize, ratio: int, flipped: bool) -> None:
        self.size, self._ui, self._scene = size, ui, Scene(ui.game)
        self._view = view = spec.create(self._scene)
        view.ratio, view.flipped = ratio, flipped and view.flippable
        font = QFont()
        font.setPixelSize(_TEXT)
        view.setFont(font)
        view.setFixedSize(size)

    @classmethod
    def for_screen(cls, ui: GameUi, *, flipped: bool = False) -> Diagrams:
        """Use the game's main view."""
        return cls(ui, ui.views[-1], QSize(*ui.picture_size), _SCREEN_RATIO, flipped)

    @classmethod
    def for_paper(cls, ui: GameUi, *, flipped: bool = False) -> Diagrams:
        """Use its plainest view."""
        return cls(ui, ui.views[0], QSize(*ui.diagram_size), _PAPER_RATIO, flipped)

    def paint_board(self, painter: QPainter) -> None:
        """Draw the empty board."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._view.paint_board(painter)

    def paint_pieces(self, painter: QPainter, state: BoardState) -> None:
        """Draw the pieces and marks alone."""
        self._scene.show(state)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._view.paint_pieces(painter)

    def paint(self, painter: QPainter, room: QRectF, state: BoardState) -> None:
        """Draw a board as large as fits."""
        painter.save()
        _fit(painter, self.size, room)
        self.paint_board(painter)
        self.paint_pieces(painter, state)
        painter.restore()

    def paint_idea(self, painter: QPainter, room: QRectF, state: BoardState) -> None:
        """Draw only the part of the board that an idea lies in, if the game can."""
        close_up = self._ui.idea_view(scene := Scene(self._ui.game))
        if not (state.idea and close_up.is_cover(state.idea)):
            self.paint(painter, room, state)
            return
        scene.show(state)
        close_up.resize(_CLOSE_UP)
        painter.save()
        _fit(painter, _CLOSE_UP, room)
        close_up.paint_cover(painter)
        painter.restore()


def _fit(painter: QPainter, size: QSize, room: QRectF) -> None:
    """Make what is drawn at some size land in the middle of a room."""
    place = QRectF(room)
    place.setSize(QSizeF(size).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(room.center())
    painter.translate(place.topLeft())
    painter.scale(place.width() / size.width(), place.height() / size.height())
