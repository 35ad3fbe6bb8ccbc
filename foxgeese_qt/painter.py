"""Draws the checkerboard, the animals and the marks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6 import QtGui  # Gradients are slow to import, and a first frame has none.
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

from core.engine import Move, ThreatKind
from core.engine.foxgeese import FOXGEESE, GEESE, SIZE, SQUARES, file_and_rank, square_at
from core.model.common.scene import BoardState, Scene
from core.views.board.board_view import Look
from core.views.board.evaluation_marks import draw_label, labelled
from core.views.board.markers import GOLD, draw_badge, draw_star, draw_text, pen
from core.views.common.art import drawing, painted, stamp
from core.views.common.theme import PAPER, faded
from foxgeese_qt.marks import (
    ORANGE,
    TEAL,
    VIOLET,
    draw_alarm,
    draw_formation,
    draw_gap,
    draw_path,
    draw_trap,
    is_formation,
)


class _Finish(NamedTuple):
    """The colours of the board."""

    unused: str
    used: str
    """Of the squares that are played on."""
    frame: str
    trim: str
    ink: str
    hint: str = GOLD
    formation: str = TEAL
    trap: str = VIOLET
    alarm: float = 0.16
    """The radius of the sign, in squares."""


# The board keeps its own colours in every theme.
_ON_SCREEN = _Finish("#9d4034", "#282120", frame="#4f3123", trim="#c9a36a", ink="#f3e7d3")
_ON_PAPER = _Finish("#ffffff", "#d6d6d6", frame="#ffffff", trim="#444444", ink="#000000")._replace(
    hint="#000000", formation="#0b5c4c", trap="#4b2a80", alarm=0.28
)
_LAMP, _EMBER = "#ffb83d", "#ff7417"
_UNDER_A_GOOSE = "#3a3f4a"
_BLUE = "#4aa8ff"
_FRAME = 1.6  # In heights of the coordinates.
_MARGIN = 3
_TRAIL = 4


def paint_piece(painter: QPainter, rect: QRectF, side: str) -> None:
    """Draw the fox or a goose to fill a square."""
    drawing(side).render(painter, rect)


class BoardPainter:
    """Paints for one look, with rank 1 at the bottom unless it is `flipped`."""

    def __init__(self, look: Look, *, flipped: bool = False) -> None:
        area = QRectF(QPointF(), look.size)
        room = min(area.width(), area.height()) - 2 * _MARGIN
        self._text = max(9, min(max(look.font, room / 52), room / 32))
        self._side = max(1, int((room - 2 * _FRAME * self._text) / SIZE))
        self._corner = QPointF((area.center() - QPointF(1, 1) * self._side * SIZE / 2).toPoint())
        self._ratio, self._flipped = look.ratio, flipped
        self._finish = _ON_PAPER if look.colors is PAPER else _ON_SCREEN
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
        board, rim = self.rect(0) | self.rect(SIZE**2 - 1), round(self._text * _FRAME)
        painter.setPen(pen(faded(self._finish.trim, 0.45), 1))
        painter.setBrush(QColor(self._finish.frame))
        painter.drawRoundedRect(board.adjusted(-rim, -rim, rim, rim), rim / 2, rim / 2)
        painter.setPen(pen(self._finish.trim, 2))
        painter.drawRect(board)
        painter.fillRect(board, QColor(self._finish.unused))
        for square in SQUARES:
            painter.fillRect(self.rect(square), QColor(self._finish.used))
        for index, file in enumerate("abcdefgh"):
            middle = self.rect(square_at(index, index)).center()
            below = QPointF(middle.x(), board.bottom() + rim / 2)
            beside = QPointF(board.left() - rim / 2, middle.y())
            draw_text(painter, below, self._text, file, self._finish.ink)
            draw_text(painter, beside, self._text, str(index + 1), self._finish.ink)

    def paint_scene(
        self, painter: QPainter, scene: Scene, arrival: float, held: QPointF | None
    ) -> None:
        """Draw the marks and pieces. `held` is where the selected piece is being dragged."""
        state, last = scene.state, scene.state.last_move
        position = state.position
        if state.ghosts:
            self._paint_threats(painter, state)
            self._paint_idea(painter, state)
            self._paint_ghosts(painter, state)
            self._paint_alarms(painter, state)
            self._paint_indicated(painter, scene)
            return
        if last and self._finish is _ON_SCREEN:
            self._light(painter, last.origin or 0, 0.7)
            self._light(painter, last.target, 0.95)
        for square in position.outcome.cells if position and position.outcome else ():
            self._outline(painter, square, self._finish.ink)
        if scene.hover in SQUARES and not scene.indicated and (state.playable or not position):
            self._corners(painter, scene.hover, _BLUE)
        for square in state.region:
            painter.fillRect(self.rect(square), faded(GOLD, 0.3))
            self._outline(painter, square, GOLD)
        self._paint_threats(painter, state)
        self._paint_idea(painter, state)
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
        if last and self._finish is _ON_PAPER:  # A lamp cannot be printed.
            self._arrow(painter, last, QColor(self._finish.ink), reach=0.62)
        self._paint_trail(painter, state.numbered)
        self._paint_alarms(painter, state)
        self._paint_indicated(painter, scene)
        self._paint_advice(painter, scene)
        if scene.cursor is not None:
            self._outline(painter, scene.cursor, "#ffffff", Qt.PenStyle.DotLine)

    def _paint_threats(self, painter: QPainter, state: BoardState) -> None:
        for threat in state.threats:
            if threat.kind is not ThreatKind.GAP:
                continue
            if threat.line:
                painter.fillRect(self.rect(threat.cell), faded(ORANGE, 0.3))
                self._outline(painter, threat.cell, ORANGE)
                draw_path(painter, [self._centre(square) for square in threat.line], self._side)
            draw_gap(painter, self._centre(threat.cell), self._side, upward=self._flipped)

    def _paint_idea(self, painter: QPainter, state: BoardState) -> None:
        points = [self._centre(square) for square in state.idea.cells] if state.idea else []
        if is_formation(state.idea):
            draw_formation(painter, points, self._side, self._finish.formation)
            return
        for point in points:
            draw_trap(painter, point, self._side, self._finish.trap)

    def _paint_alarms(self, painter: QPainter, state: BoardState) -> None:
        """Put each sign in a corner of its square, where it hides neither the fox nor a star."""
        for square in state.idea.area if state.idea else ():
            corner = self._centre(square) + QPointF(0.3, -0.3) * self._side
            draw_alarm(painter, corner, self._side * self._finish.alarm)

    def _paint_indicated(self, painter: QPainter, scene: Scene) -> None:
        for move in scene.indicated:
            if move.origin is None:
                self._outline(painter, move.target, _BLUE)
            else:
                self._arrow(painter, move, QColor(_BLUE), reach=0.95)

    def _paint_advice(self, painter: QPainter, scene: Scene) -> None:
        """Draw the hint, and what some moves do: each on the corner that it crosses."""
        state = scene.state
        if state.hint:
            self._arrow(painter, state.hint, QColor(self._finish.hint))
            draw_star(painter, self._centre(state.hint.target), self._side * 0.24)
        if not state.position:
            return
        pointed = _pointed_at(scene)
        labels = labelled(state, pointed)
        for move in labels.keys() - {state.hint, *scene.indicated}:
            self._arrow(painter, move, QColor(self._finish.ink), reach=0.95)
        for move, evaluation in labels.items():
            at = (self._centre(move.origin) + self._centre(move.target)) / 2
            size = min(self._text, self._side * 0.18)
            room = self._side * (1.7 if pointed == [move] else 1.02)
            draw_label(painter, at, size, evaluation, FOXGEESE, state.position.turn, room=room)

    def _paint_ghosts(self, painter: QPainter, state: BoardState) -> None:
        """Show where some moves would bring the pieces, with the latest of them numbered."""
        pieces = dict(state.pieces)
        for side, move in state.ghosts:
            pieces.pop(move.origin or 0)
            pieces[move.target] = side
        moved = {move.target for _, move in state.ghosts}
        for square, side in pieces.items():
            painter.setOpacity(0.7 if square in moved else 1)
            self._piece(painter, self._centre(square), side)
        painter.setOpacity(1)
        self._paint_trail(painter, list(enumerate((move for _, move in state.ghosts), 1)))

    def _paint_trail(self, painter: QPainter, numbered: Sequence[tuple[int, Move]]) -> None:
        """Draw the latest of some moves as arrows. All of them would hide each other."""
        light, dark = self._finish.ink, self._finish.used
        for number, move in numbered[-_TRAIL:]:
            is_latest = (number, move) == numbered[-1]
            self._arrow(painter, move, faded(light, 1 if is_latest else 0.45))
            at = QLineF(self._centre(move.origin), self._centre(move.target)).pointAt(0.3)
            fill, ink = (light, dark) if is_latest else (dark, light)
            draw_badge(painter, at, self._side * 0.2, str(number), fill, ink)

    def _as_seen(self, square: int) -> int:
        """Exchange a square with the one in whose place it is drawn."""
        file, rank = file_and_rank(square)
        return square_at(SIZE - 1 - file, SIZE - 1 - rank) if self._flipped else square

    def _centre(self, square: int | None) -> QPointF:
        return self.rect(square or 0).center()

    def _light(self, painter: QPainter, square: int, brightness: float) -> None:
        """Shine a warm lamp on a square."""
        glow = QtGui.QRadialGradient(0.5, 0.5, 0.72)
        glow.setCoordinateMode(QtGui.QGradient.CoordinateMode.ObjectMode)
        glow.setStops([(0, faded(_LAMP, brightness)), (1, faded(_EMBER, brightness * 0.2))])
        painter.fillRect(self.rect(square), glow)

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

    def _arrow(self, painter: QPainter, move: Move, color: QColor, reach: float = 0.8) -> None:
        course = QLineF(self._centre(move.origin), self._centre(move.target))
        tip, base = course.pointAt(reach), course.pointAt(reach - 0.17)
        across = QPointF(-course.dy(), course.dx()) * 0.1
        painter.setPen(QColor(Qt.GlobalColor.transparent))
        painter.setBrush(color)
        tail, shaft = course.pointAt(0.28), across * 0.36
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
        if self._finish is _ON_PAPER and side == GEESE:  # White would be lost on white.
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_UNDER_A_GOOSE))
            painter.drawEllipse(at, self._side * 0.47, self._side * 0.47)
        stamp(painter, at, self._sprites[side])


def _pointed_at(scene: Scene) -> list[Move]:
    """List the moves to the square that is pointed at, or else those of the piece in question."""
    if scene.indicated:
        return list(scene.indicated)
    focus = scene.cursor if scene.hover is None else scene.hover
    moves = [move for move in scene.state.verdicts if scene.selection in (None, move.origin)]
    piece = focus if scene.selection is None else scene.selection
    arriving = [move for move in moves if move.target == focus]
    return arriving or [move for move in moves if move.origin == piece]
