"""Draws the cube in any layout. Both views use it, so they always show the same things."""

from __future__ import annotations

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from core.engine import Move
from core.engine.qubic import QUBIC, O, X, lines_through
from core.model.common.scene import BoardState, Scene, cells_to_block
from core.views.board.evaluation_marks import draw_label, labelled
from core.views.board.markers import GOLD, draw_badge, draw_star, pen
from core.views.common.art import stamp
from core.views.common.theme import current_colors, faded
from qubic_qt.geometry import Layout
from qubic_qt.lighting import paint_idea
from qubic_qt.lines import paint_lines_at_stake, paint_lines_through, paint_win
from qubic_qt.marks import draw_shield, draw_sign, signs_of
from qubic_qt.pieces import PaintPart, paint_piece, paint_shadow, side_color, sprite

_DIMMED = 0.5  # The pieces that are not on a winning line.
_FALL_CELLS = 1.7
_LANDING = 0.68  # The share of an arrival that is the fall. The rest is one small bounce.


class CubePainter:
    """Paints for one layout, theme and pixel ratio."""

    def __init__(self, layout: Layout, ratio: float) -> None:
        self.layout = layout
        self._ratio = ratio
        self._colors = current_colors()
        self._side_colors = {side: side_color(side) for side in (X, O)}
        self._unit, self._stroke = layout.unit, layout.stroke

    def paint_scene(self, painter: QPainter, scene: Scene, arrival: float, triumph: float) -> None:
        """Draw the pieces and every mark, from the bottom layer up."""
        state, colors, layout = scene.state, self._colors, self.layout
        last = state.last_move.target if state.last_move else None
        outcome = state.position.outcome if state.position else None
        won = outcome.cells if outcome else ()
        if state.idea:
            paint_idea(painter, layout, state.idea)
        if last is not None:
            self._mark_cell(painter, last, side_color(state.pieces[last]), 0.16, 0.8)
        focus = scene.cursor if scene.hover is None else scene.hover
        is_named = bool(scene.indicated)  # Then the cell alone is wanted, and not its lines.
        if focus is not None and not outcome and not state.ghosts and not is_named:
            paint_lines_through(painter, layout, state.pieces, focus)
        for cell in state.region:
            self._mark_cell(painter, cell, GOLD, 0.3, 1)
        self._light_lines(painter, state)
        if won:
            paint_win(painter, layout, won, side_color(state.pieces[won[0]]), triumph)
        if scene.hover is not None and not is_named:
            self._mark_cell(painter, scene.hover, colors.accent, 0.14, 0.6)
            if state.playable and state.position and scene.hover not in state.pieces:
                self._piece(painter, scene.hover, state.position.turn, opacity=0.3)
        for cell, side in state.pieces.items():
            opacity = 1 - (1 - _DIMMED) * triumph if won and cell not in won else 1
            self._piece(painter, cell, side, opacity, arrival if cell == last else 1)
        for number, move in state.numbered:
            self._number(painter, move.target, number, is_latest=move.target == last)
        self._paint_ghosts(painter, state)
        self._paint_advice(painter, state, focus)
        for move in scene.indicated:
            painter.setPen(pen(colors.accent, self._stroke * 1.8))
            painter.setBrush(faded(colors.accent, 0.2))
            painter.drawPolygon(self.layout.outline(move.target))
        if scene.cursor is not None:
            painter.setPen(pen(colors.text, self._stroke * 1.4))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(self.layout.outline(scene.cursor))

    def _light_lines(self, painter: QPainter, state: BoardState) -> None:
        """Light each line at stake with its cells, and ring in red those that must be blocked."""
        lines = {threat.line: side_color(threat.side) for threat in state.threats if threat.line}
        paint_lines_at_stake(painter, self.layout, lines)
        for cell in cells_to_block(state) - state.pieces.keys():
            painter.setPen(pen(self._colors.bad, self._stroke * 1.6))
            painter.setBrush(faded(self._colors.bad, 0.28))
            painter.drawPolygon(self.layout.outline(cell, 0.02))

    def _paint_ghosts(self, painter: QPainter, state: BoardState) -> None:
        """Number the moves that are only shown, and draw the line that they complete."""
        pieces = dict(state.pieces) | {move.target: side for side, move in state.ghosts}
        for side, move in state.ghosts[-1:]:
            for line in lines_through(move.target):
                if all(pieces.get(at) == side for at in line):
                    paint_win(painter, self.layout, line, side_color(side), 1)
        for number, (side, move) in enumerate(state.ghosts, 1):
            self._piece(painter, move.target, side, opacity=0.5)
            self._number(painter, move.target, number, is_latest=number == len(state.ghosts))

    def _number(self, painter: QPainter, cell: int, number: int, *, is_latest: bool) -> None:
        layout, colors = self.layout, self._colors
        at = layout.centre(cell) + QPointF(layout.width * 0.28, -layout.height * 0.24)
        fill = colors.text if is_latest else colors.muted
        draw_badge(painter, at, self._unit * 0.3, str(number), fill, colors.surface)

    def _paint_advice(self, painter: QPainter, state: BoardState, focus: int | None) -> None:
        """Put one mark on a cell: a star, a shield, diamonds, or what the move there does."""
        layout, hint = self.layout, state.hint.target if state.hint else None
        pointed = [] if focus is None else [Move(focus)]
        labels, signs = labelled(state, pointed), signs_of(state)
        for cell, side in signs:
            if Move(cell) not in labels:
                self._sign(painter, cell, side, is_shared={(cell, X), (cell, O)} <= set(signs))
        for cell in cells_to_block(state) - state.pieces.keys() - {hint}:
            if Move(cell) not in labels:
                draw_shield(painter, layout.centre(cell), self._unit * 0.36)
        if hint is not None:
            draw_star(painter, layout.centre(hint), self._unit * 0.42)
        if state.position:
            for move, evaluation in labels.items():
                size, room = min(layout.text, self._unit * 0.33), layout.width
                if move in pointed:
                    size, room = min(layout.text, self._unit * 0.42), math.inf
                at = layout.centre(move.target)
                draw_label(painter, at, size, evaluation, QUBIC, state.position.turn, room=room)

    def _sign(self, painter: QPainter, cell: int, side: str, *, is_shared: bool) -> None:
        """A sign that has to share its cell stands aside: X's to the left, and O's to the right."""
        at, radius = self.layout.centre(cell), self._unit * 0.42
        if is_shared:
            radius = min(radius, self.layout.width * 0.29)
            at = at + QPointF(radius * (-0.8 if side == X else 0.8), 0)
        draw_sign(painter, at, radius, side)

    def _mark_cell(
        self, painter: QPainter, cell: int, color: str, wash: float, edge: float
    ) -> None:
        painter.setPen(pen(faded(color, edge), self._stroke * 0.8))
        painter.setBrush(faded(color, wash))
        painter.drawPolygon(self.layout.outline(cell, 0.03))

    def _piece(
        self, painter: QPainter, cell: int, side: str, opacity: float = 1, arrival: float = 1
    ) -> None:
        """Draw a piece. One that is arriving fades in and, in the 3D view, drops on its shadow."""
        layout, at = self.layout, self.layout.centre(cell)
        if layout.depth:
            painter.setOpacity(opacity * arrival)
            self._stamp(painter, at, side, paint_shadow)
            at = at - QPointF(0, _height_of_fall(arrival) * _FALL_CELLS * layout.height)
        painter.setOpacity(opacity * min(1, 0.5 + 2 * arrival))
        self._stamp(painter, at, side, paint_piece)
        painter.setOpacity(1)

    def _stamp(self, painter: QPainter, at: QPointF, side: str, part: PaintPart) -> None:
        picture = sprite(part, side, self._side_colors[side], self.layout.piece, self._ratio)
        stamp(painter, at, picture)


def _height_of_fall(arrival: float) -> float:
    """Say how high an arriving piece is, from 1 to 0."""
    if arrival < _LANDING:
        return 1 - (arrival / _LANDING) ** 2
    bounce = (arrival - _LANDING) / (1 - _LANDING)
    return 0.3 * bounce * (1 - bounce)
