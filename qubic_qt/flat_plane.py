"""The plane of a named idea, laid flat beside the cube."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from core.engine import tr
from core.engine.qubic import QUBIC, SIZE
from core.engine.qubic.method.planes import PLANES
from core.engine.rules.idea import Idea
from core.engine.text import listed
from core.model.common.scene import Scene, cells_to_block
from core.views.board.markers import draw_badge, draw_star, draw_text, pen
from core.views.coach.idea_panel import IdeaView
from core.views.common.theme import current_colors, faded, scaled
from qubic_qt.marks import draw_shield
from qubic_qt.pieces import paint_icon, side_color

_TITLES = {plane.cells: plane.title for plane in PLANES}
_LEAST_HEIGHT, _HEIGHT, _ROOMY_HEIGHT = 100, 150, 250
_INSET = 0.22, 0.22, -0.22, -0.22  # Of a piece in its cell.
_LEAST_NAMED_CELL = 30  # In pixels.


class FlatPlane(IdeaView):
    """Shows what the cube shows on 16 of its cells, and takes clicks as the cube does."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        scene.changed.connect(self._describe)
        self._describe()

    def caption(self, idea: Idea) -> str:
        """Name the plane."""
        return tr("Laid flat: {plane}", plane=_TITLES[idea.area]) if idea.area else ""

    def is_cover(self, idea: Idea) -> bool:
        """Stand for pieces in a plane, which would be tiny in a picture of the cube."""
        return bool(idea.area and idea.cells)

    def set_roomy(self, is_roomy: bool) -> None:
        """Ask for little, and take up to so much of what the card has to spare."""
        self.setMinimumHeight(scaled(_LEAST_HEIGHT))
        self.setMaximumHeight(scaled(_ROOMY_HEIGHT if is_roomy else _HEIGHT))

    def cell_rects(self) -> dict[int, QRectF]:
        """Place the cells of the plane on show."""
        idea = self.scene.state.idea
        side = (min(self.width(), self.height()) - 4) // SIZE
        left, top = ((length - SIZE * side) // 2 for length in (self.width(), self.height()))
        return {
            cell: QRectF(left + place % SIZE * side, top + place // SIZE * side, side, side)
            for place, cell in enumerate(idea.area if idea else ())
        }

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Point at the same cell in the cube."""
        self.hovered.emit(self._cell_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        """Stop pointing."""
        self.hovered.emit(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Report a click on a cell."""
        cell = self._cell_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and cell is not None:
            self.activated.emit(cell)

    def paint_cover(self, painter: QPainter) -> None:
        """Draw the cells, the shape and any lines at stake, and then the pieces and marks."""
        rects = self.cell_rects()
        self._paint_cells(painter, rects)
        self._paint_lines(painter, rects)
        self._paint_pieces(painter, rects)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the plane, if the idea has one."""
        if self.cell_rects():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_cover(painter)

    def _cell_at(self, point: QPointF) -> int | None:
        return next((cell for cell, at in self.cell_rects().items() if at.contains(point)), None)

    def _paint_cells(self, painter: QPainter, rects: dict[int, QRectF]) -> None:
        """The cells on the two diagonals are the darker ones."""
        colors, state = current_colors(), self.scene.state
        covered = {*state.pieces, *(move.target for _, move in state.ghosts)}
        for place, (cell, rect) in enumerate(rects.items()):
            row, column = divmod(place, SIZE)
            painter.fillRect(rect, QColor(colors.cell))
            painter.setPen(pen(colors.rule, 1))
            painter.setBrush(faded(colors.good, 0.26 if column in (row, SIZE - 1 - row) else 0.1))
            painter.drawRect(rect)
            if cell in (self.scene.hover, self.scene.cursor):
                painter.fillRect(rect, faded(colors.accent, 0.25))
            if cell not in covered and state.position and rect.width() >= _LEAST_NAMED_CELL:
                size = min(scaled(12), rect.width() * 0.32)
                draw_text(painter, rect.center(), size, QUBIC.cell_names[cell], colors.muted)

    def _paint_lines(self, painter: QPainter, rects: dict[int, QRectF]) -> None:
        state, good = self.scene.state, current_colors().good
        if state.idea and len(state.idea.cells) == 3:
            painter.setPen(pen(good, 2))
            painter.setBrush(faded(good, 0.3))
            painter.drawPolygon(QPolygonF([rects[cell].center() for cell in state.idea.cells]))
        for _, side, _, line in state.threats:
            if line and rects.keys() >= set(line):
                painter.setPen(pen(faded(side_color(side), 0.6), 3))
                painter.drawLine(rects[line[0]].center(), rects[line[-1]].center())

    def _paint_pieces(self, painter: QPainter, rects: dict[int, QRectF]) -> None:
        state, colors = self.scene.state, current_colors()
        numbers = {move.target: number for number, (_, move) in enumerate(state.ghosts, 1)}
        pieces = dict(state.pieces) | {move.target: side for side, move in state.ghosts}
        for cell, rect in rects.items():
            unit = rect.width()
            if cell in pieces:
                painter.setOpacity(0.45 if cell in numbers else 1)
                paint_icon(painter, rect.adjusted(*(unit * by for by in _INSET)), pieces[cell])
                painter.setOpacity(1)
            elif state.hint and state.hint.target == cell:
                draw_star(painter, rect.center(), unit * 0.36)
            elif cell in cells_to_block(state):
                draw_shield(painter, rect.center(), unit * 0.3)
            if cell in numbers:
                at = rect.center() + QPointF(unit, -unit) * 0.24
                draw_badge(
                    painter, at, unit * 0.22, str(numbers[cell]), colors.text, colors.surface
                )

    def _describe(self) -> None:
        """Give a screen reader the plane, row by row."""
        state, names = self.scene.state, QUBIC.cell_names
        area = state.idea.area if state.idea else ()
        cells = [f"{names[cell]} {state.pieces.get(cell, '')}".strip() for cell in area]
        rows = (listed(cells[start : start + SIZE]) for start in range(0, len(cells), SIZE))
        self.setAccessibleDescription(". ".join(rows))
