"""The checkerboard view."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from core.engine import Move
from core.engine.foxgeese import SIZE, file_and_rank, square_at
from core.model.common.scene import Scene
from core.views.board.board_view import BoardView
from foxgeese_qt.painter import BoardPainter

_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class CheckerboardView(BoardView):
    """Acts when the button goes down, so that the same press can go on to drag the piece."""

    flippable = True

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._board_painter: tuple[object, BoardPainter] | None = None
        self._grip: QPointF | None = None
        self._held: QPointF | None = None
        self.setMinimumSize(280, 170)

    @property
    def board(self) -> BoardPainter:
        """The painter for the current look and side."""
        key = self.look, self.flipped
        if not self._board_painter or self._board_painter[0] != key:
            self._board_painter = key, BoardPainter(self.look, flipped=self.flipped)
        return self._board_painter[1]

    def cell_at(self, point: QPointF) -> int | None:
        """Find the square under a point."""
        return self.board.square_at(point)

    def cell_rect(self, cell: int) -> QRectF:
        """Place a square."""
        return self.board.rect(cell)

    def step(self, cell: int, key: int) -> int | None:
        """Move by one square, stopping at the edge."""
        if key not in _STEPS:
            return None
        sign = -1 if self.flipped else 1
        moved = zip(file_and_rank(cell), _STEPS[key], strict=True)
        return square_at(*(min(max(at + sign * by, 0), SIZE - 1) for at, by in moved))

    def paint_board(self, painter: QPainter) -> None:
        """Draw the squares."""
        self.board.paint_board(painter)

    def paint_pieces(self, painter: QPainter) -> None:
        """Draw the scene."""
        self.board.paint_scene(painter, self.scene, self.arrival, self._held)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Select, deselect or move."""
        square = self.cell_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and square is not None:
            self.cursor_moved.emit(None)
            self.activated.emit(square)
            self._grip = event.position() if self.scene.selection == square else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Carry the selected piece once the mouse has gone too far for a click."""
        super().mouseMoveEvent(event)
        if self._grip is not None:
            pull = (event.position() - self._grip).manhattanLength()
            if self._held is not None or pull >= QApplication.startDragDistance():
                self._held = event.position()
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Drop the piece on a legal target, or let it go back, still selected."""
        if event.button() != Qt.MouseButton.LeftButton:
            return
        dragged, self._grip, self._held = self._held is not None, None, None
        square, position = self.cell_at(event.position()), self.scene.state.position
        if (
            dragged
            and position
            and square is not None
            and Move(square, self.scene.selection) in position.moves()
        ):
            self.activated.emit(square)
            self.finish_animation()
        self.update()
