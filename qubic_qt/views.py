"""The flat view and the 3D view."""

from __future__ import annotations

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from core.engine.qubic import SIZE, cell_at, coordinates
from core.model.common.scene import Scene
from core.views.board.board_view import BoardView, Look
from qubic_qt import fitting
from qubic_qt.fitting import Angle
from qubic_qt.geometry import Layout
from qubic_qt.painter import CubePainter
from qubic_qt.planes import paint_planes

_STEPS: dict[int, tuple[int, int, int]] = {
    Qt.Key.Key_PageUp: (-1, 0, 0),
    Qt.Key.Key_PageDown: (1, 0, 0),
    Qt.Key.Key_Up: (0, -1, 0),
    Qt.Key.Key_Down: (0, 1, 0),
    Qt.Key.Key_Left: (0, 0, -1),
    Qt.Key.Key_Right: (0, 0, 1),
}
_DEGREES_A_PIXEL = 0.4
_TILT_A_PIXEL = 0.004
_TILTS = 0.8, 1  # Seen from any higher, the planes would hide each other.
_PIXELS_A_KEY = 20


class FlatView(BoardView):
    """The four planes as squares."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._cube: tuple[Look, CubePainter] | None = None
        self.setMinimumSize(130, 170)

    @property
    def cube(self) -> CubePainter:
        """The painter for the current look."""
        look = self.look
        if not self._cube or self._cube[0] != look:
            self._cube = look, CubePainter(self.arrange(QRectF(self.rect())), look.ratio)
        return self._cube[1]

    def arrange(self, area: QRectF) -> Layout:
        """Lay out the planes."""
        return fitting.flat(area, self.look.font)

    def share_of(self, room: QSizeF) -> float:
        """Take no more than the planes can use."""
        return fitting.flat_share(room, self.look.font)

    def cell_at(self, point: QPointF) -> int | None:
        """Find the cell under a point."""
        return self.cube.layout.cell_at(point)

    def cell_rect(self, cell: int) -> QRectF:
        """Bound a cell."""
        return self.cube.layout.outline(cell).boundingRect()

    def step(self, cell: int, key: int) -> int | None:
        """Move along one axis, stopping at the edge."""
        if key not in _STEPS:
            return None
        moved = zip(coordinates(cell), _STEPS[key], strict=True)
        return cell_at(*(min(max(at + by, 0), SIZE - 1) for at, by in moved))

    def paint_board(self, painter: QPainter) -> None:
        """Draw the planes."""
        paint_planes(painter, self.cube.layout)

    def paint_pieces(self, painter: QPainter) -> None:
        """Draw the scene."""
        self.cube.paint_scene(painter, self.scene, self.arrival, self.triumph)


class IsometricView(FlatView):
    """The four planes slanted and stacked. Dragging turns them, and never plays."""

    turnable = True
    easing = QEasingCurve.Type.Linear  # The painter makes a fall of it.

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.angle = Angle()
        self._grip: QPointF | None = None
        self._dragging = False
        self.setMinimumWidth(220)

    def arrange(self, area: QRectF) -> Layout:
        """Lay out the planes at the current angle."""
        return fitting.isometric(area, self.angle, self.look.font)

    def share_of(self, room: QSizeF) -> float:
        """Take all that the flat view leaves."""
        return room.width() - fitting.flat_share(room, self.look.font)

    def reset_angle(self) -> None:
        """Go back to the default angle."""
        self._set_angle(Angle())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a click or a drag."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._grip, self._dragging = event.position(), False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Reset the angle on a double click beside the cube."""
        if self.cell_at(event.position()) is None:
            self.reset_angle()
        else:
            super().mouseDoubleClickEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Turn the cube once the mouse has gone too far for a click."""
        if self._grip is not None:
            pull = event.position() - self._grip
            if self._dragging or pull.manhattanLength() >= QApplication.startDragDistance():
                self._grip, self._dragging = event.position(), True
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.hovered.emit(None)
                self._turn(pull)
                return
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Finish a drag, or else a click."""
        if not self._dragging:
            super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._grip, self._dragging = None, False
            self.unsetCursor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Turn the cube with Shift and an arrow."""
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and event.key() in _STEPS:
            _, down, right = _STEPS[event.key()]
            self._turn(QPointF(right, down) * _PIXELS_A_KEY)
        else:
            super().keyPressEvent(event)

    def _turn(self, pull: QPointF) -> None:
        tilt = min(max(self.angle.tilt + pull.y() * _TILT_A_PIXEL, _TILTS[0]), _TILTS[1])
        self._set_angle(Angle((self.angle.turn - pull.x() * _DEGREES_A_PIXEL) % 360, tilt))

    def _set_angle(self, angle: Angle) -> None:
        self.angle, self._cube = angle, None
        self.redraw_board()
