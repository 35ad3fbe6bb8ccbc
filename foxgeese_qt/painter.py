"""Draws the checkerboard, the animals and the marks."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

from core.engine import Move, ThreatKind
from core.engine.foxgeese import SIZE, SQUARES, file_and_rank, square_at
from core.model.common.scene import BoardState, Scene
from core.views.board.markers import GOLD, draw_badge, draw_star, draw_text, draw_verdict, pen
from core.views.common.art import drawing, painted
from core.views.common.theme import faded
from foxgeese_qt.marks import ORANGE, draw_gap, draw_path, draw_reach

# The board keeps its own colours in every theme.
_RED = "#a8322d"
_BLACK = "#23252c"
_FRAME = "#3a2622"
_IVORY = "#f3e7d3"
_BLUE = "#4aa8ff"
_FRAME_SQUARES = 0.4
_GHOST_TRAIL = 4


def paint_piece(painter: QPainter, rect: QRectF, side: str) -> None:
    """Draw the fox or a goose to fill a square."""
    drawing(side).render(painter, rect)


class BoardPainter:
    """Paints for one size and pixel ratio, with rank 1 at the bottom unless it is `flipped`."""

    def __init__(self, area: QRectF, ratio: float, *, flipped: bool = False) -> None:
        self._side = max(
            1, int((min(area.width(), area.height()) - 8) / (SIZE + 2 * _FRAME_SQUARES))
        )
        self._corner = QPointF((area.center() - QPointF(1, 1) * self._side * SIZE / 2).toPoint())
        self._ratio, self._flipped = ratio, flipped
        self._sprites: dict[str, QPixmap] = {}
        self._stroke = max(2, self._side / 22)

    def rect(self, square: int) -> QRectF:
        """Place a square."""
        file, rank = file_and_rank(self._as_seen(square))
        corner = self._corner + QPointF(file, SIZE - 1 - rank) * self._side
        return QRectF(corner.x(), corner.y(), self._side, self._side)

    def square_at(self, point: QPointF) -> int | None:
        """Find the square, red or black, under a point."""
        inside = (point - self._corner) / self._side
        if 0 <= inside.x() < SIZE and 0 <= inside.y() < SIZE:
            return self._as_seen(square_at(int(inside.x()), SIZE - 1 - int(inside.y())))
        return None

    def paint_board(self, painter: QPainter) -> None:
        """Draw the frame, its coordinates and the squares."""
        board, rim = self.rect(0) | self.rect(SIZE**2 - 1), self._side * _FRAME_SQUARES
        painter.setPen(pen("#6b4a41", 1))
        painter.setBrush(QColor(_FRAME))
        painter.drawRoundedRect(board.adjusted(-rim, -rim, rim, rim), rim / 2, rim / 2)
        painter.fillRect(board.adjusted(-1, -1, 1, 1), faded(_IVORY, 0.5))
        painter.fillRect(board, QColor(_RED))
        for square in SQUARES:
            painter.fillRect(self.rect(square), QColor(_BLACK))
        for index in range(SIZE):
            middle = self.rect(square_at(index, index)).center()
            size = max(10, rim * 0.52)
            draw_text(
                painter,
                QPointF(middle.x(), board.bottom() + rim / 2),
                size,
                "abcdefgh"[index],
                _IVORY,
            )
            draw_text(
                painter, QPointF(board.left() - rim / 2, middle.y()), size, str(index + 1), _IVORY
            )

    def paint_scene(
        self, painter: QPainter, scene: Scene, arrival: float, held: QPointF | None
    ) -> None:
        """Draw the marks and pieces. `held` is where the selected piece is being dragged."""
        state, last = scene.state, scene.state.last_move
        position = state.position
        if state.ghosts:
            self._paint_threats(painter, state)
            self._paint_ghosts(painter, state)
            self._paint_indicated(painter, scene)
            return
        for square in (last.origin, last.target) if last else ():
            painter.fillRect(self.rect(square or 0), faded(_IVORY, 0.22))
        for square in position.outcome.cells if position and position.outcome else ():
            self._outline(painter, square, _IVORY)
        if scene.hover in SQUARES and not scene.indicated and (state.playable or not position):
            self._corners(painter, scene.hover, _BLUE)
        for square in state.region:
            painter.fillRect(self.rect(square), faded(GOLD, 0.3))
            self._outline(painter, square, GOLD)
        self._paint_threats(painter, state)
        if position and scene.selection is not None:
            painter.fillRect(self.rect(scene.selection), faded(_BLUE, 0.3))
            self._outline(painter, scene.selection, _BLUE)
            for move in position.moves():
                if move.origin == scene.selection:
                    self._outline(painter, move.target, _BLUE)
        places = {square: self._centre(square) for square in state.pieces}
        if last:
            places[last.target] = QLineF(self._centre(last.origin), places[last.target]).pointAt(
                arrival
            )
        if held is not None and scene.selection is not None:
            del places[scene.selection]
            places[scene.selection] = held  # Last, so that it is drawn on top.
        for square, at in places.items():
            self._piece(painter, at, state.pieces[square])
        self._paint_advice(painter, state)
        self._paint_indicated(painter, scene)
        if scene.cursor is not None:
            self._outline(painter, scene.cursor, "#ffffff", Qt.PenStyle.DotLine)

    def _paint_threats(self, painter: QPainter, state: BoardState) -> None:
        for threat in state.threats:
            at = self._centre(threat.cell)
            if threat.kind is not ThreatKind.GAP:
                draw_reach(painter, at, self._side)
                continue
            if threat.line:
                painter.fillRect(self.rect(threat.cell), faded(ORANGE, 0.3))
                self._outline(painter, threat.cell, ORANGE)
                draw_path(painter, [self._centre(square) for square in threat.line], self._side)
            draw_gap(painter, at, self._side, upward=self._flipped)

    def _paint_indicated(self, painter: QPainter, scene: Scene) -> None:
        for move in scene.indicated:
            if move.origin is None:
                self._outline(painter, move.target, _BLUE)
            else:
                self._arrow(painter, move, QColor(_BLUE))

    def _paint_advice(self, painter: QPainter, state: BoardState) -> None:
        """Draw the hint, and each move's verdict on the corner that the move crosses."""
        if state.hint:
            self._arrow(painter, state.hint, QColor(GOLD))
            draw_star(painter, self._centre(state.hint.target), self._side * 0.24)
        for move, verdict in state.verdicts.items():
            at = (self._centre(move.origin) + self._centre(move.target)) / 2
            if state.position:
                draw_verdict(
                    painter, at, self._side * 0.17, verdict, state.position.turn, boxed=True
                )

    def _paint_ghosts(self, painter: QPainter, state: BoardState) -> None:
        """Show where a line of play has brought the pieces, with its latest steps numbered."""
        pieces = dict(state.pieces)
        for side, move in state.ghosts:
            pieces.pop(move.origin or 0)
            pieces[move.target] = side
        moved = {move.target for _, move in state.ghosts}
        for square, side in pieces.items():
            painter.setOpacity(0.6 if square in moved else 1)
            self._piece(painter, self._centre(square), side)
        painter.setOpacity(1)
        for number, (_, move) in list(enumerate(state.ghosts, 1))[-_GHOST_TRAIL:]:
            latest = number == len(state.ghosts)
            self._arrow(painter, move, faded(_IVORY, 1 if latest else 0.45))
            at = QLineF(self._centre(move.origin), self._centre(move.target)).pointAt(0.3)
            fill, ink = (_IVORY, _BLACK) if latest else (_BLACK, _IVORY)
            draw_badge(painter, at, self._side * 0.2, str(number), fill, ink)

    def _as_seen(self, square: int) -> int:
        """Exchange a square with the one in whose place it is drawn."""
        file, rank = file_and_rank(square)
        return square_at(SIZE - 1 - file, SIZE - 1 - rank) if self._flipped else square

    def _centre(self, square: int | None) -> QPointF:
        return self.rect(square or 0).center()

    def _outline(
        self, painter: QPainter, square: int, color: str, style: Qt.PenStyle = Qt.PenStyle.SolidLine
    ) -> None:
        inset = self._stroke * 0.6
        painter.setPen(pen(color, self._stroke, style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(
            self.rect(square).adjusted(inset, inset, -inset, -inset), inset * 2, inset * 2
        )

    def _corners(self, painter: QPainter, square: int, color: str) -> None:
        inset = self._stroke * 1.2
        frame = self.rect(square).adjusted(inset, inset, -inset, -inset)
        painter.setPen(pen(color, self._stroke * 0.8))
        for corner in frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft():
            arm = (frame.center() - corner) * 0.36
            painter.drawLine(corner, corner + QPointF(arm.x(), 0))
            painter.drawLine(corner, corner + QPointF(0, arm.y()))

    def _arrow(self, painter: QPainter, move: Move, color: QColor) -> None:
        course = QLineF(self._centre(move.origin), self._centre(move.target))
        tip, base = course.pointAt(0.8), course.pointAt(0.66)
        across = QPointF(-course.dy(), course.dx()) * 0.08
        painter.setPen(QColor(Qt.GlobalColor.transparent))
        painter.setBrush(color)
        tail, shaft = course.pointAt(0.28), across * 0.32
        points = (
            tail + shaft,
            base + shaft,
            base + across,
            tip,
            base - across,
            base - shaft,
            tail - shaft,
        )
        painter.drawPolygon(QPolygonF(list(points)))

    def _piece(self, painter: QPainter, at: QPointF, side: str) -> None:
        size = round(self._side * 0.86)
        if side not in self._sprites:
            rect = QRectF(0, 0, size, size)
            self._sprites[side] = painted(
                QSize(size, size), self._ratio, lambda p: paint_piece(p, rect, side)
            )
        painter.drawPixmap(at - QPointF(size, size) / 2, self._sprites[side])
