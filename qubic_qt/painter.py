"""Draws the cube in any layout. Both views use it, so they always show the same things."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from core.engine import Threat, ThreatKind
from core.engine.qubic import SIZE, X, lines_through
from core.model import Picture, Scene
from core.shell import current_colors
from core.shell.markers import (
    draw_badge,
    draw_shape,
    draw_star,
    draw_text,
    faded,
    painted,
    pen,
)
from core.views.outlook_marks import draw_label, draw_speck, leaders, outlooks_of
from qubic_qt.geometry import Layout
from qubic_qt.pieces import paint_piece, side_color

_RIM = 0.07


class CubePainter:
    """Paints for one layout, theme and pixel ratio."""

    def __init__(self, layout: Layout, ratio: float) -> None:
        self.layout = layout
        self._ratio = ratio
        self._colors = current_colors()
        self._sprites: dict[str, QPixmap] = {}
        self._unit = min(layout.width, layout.height * 1.25)  # The size that marks are scaled to.
        self._stroke = max(1.5, self._unit / 20)

    def paint_board(self, painter: QPainter) -> None:
        """Draw the planes and their labels."""
        layout, colors = self.layout, self._colors
        for plane in reversed(range(SIZE)):
            slab = layout.plane_outline(plane, _RIM if layout.depth else 0)
            painter.setPen(pen(colors.grid, 1.2))
            painter.setBrush(QColor(colors.grid))
            for drop in range(round(layout.depth), 0, -1):
                painter.drawPolygon(slab.translated(0, drop))
            painter.setBrush(QColor(colors.surface))
            painter.drawPolygon(slab)
            painter.setPen(pen(faded(colors.grid, 0.75), 1))
            reach = (-_RIM, SIZE + _RIM) if layout.depth else (0, SIZE)
            for index in range(1, SIZE):
                painter.drawLine(*(layout.point(plane, index, end) for end in reach))
                painter.drawLine(*(layout.point(plane, end, index) for end in reach))
            self._label(painter, plane)

    def paint_scene(self, painter: QPainter, scene: Scene, arrival: float) -> None:
        """Draw the pieces and every mark, from the bottom layer up."""
        picture, colors = scene.picture, self._colors
        last = picture.last_move.target if picture.last_move else None
        outcome = picture.position.outcome if picture.position else None
        if last is not None:
            self._mark_cell(painter, last, side_color(picture.pieces[last]), 0.16, 0.8)
        for cell in outcome.cells if outcome else ():
            self._mark_cell(painter, cell, side_color(picture.pieces[cell]), 0.28, 1)
        focus = scene.cursor if scene.hover is None else scene.hover
        if focus is not None and not outcome and not picture.ghosts:
            self._paint_lines_through(painter, picture, focus)
        for move in scene.indicated:
            self._mark_cell(painter, move.target, colors.accent, 0.14, 0.3)
        if scene.hover is not None:
            self._mark_cell(painter, scene.hover, colors.accent, 0.14, 0.6)
            if picture.playable and picture.position and scene.hover not in picture.pieces:
                self._piece(painter, scene.hover, picture.position.turn, opacity=0.3)
        for threat in picture.threats:
            if threat.line:
                self._line(
                    painter, threat.line, faded(side_color(threat.side), 0.7), 0.8, dashed=True
                )
        for cell, side in picture.pieces.items():
            self._piece(painter, cell, side, arrival if cell == last else 1, lift=cell == last)
        if outcome and outcome.cells:
            self._line(painter, outcome.cells, faded(colors.surface, 0.9), 2.6)
            self._line(painter, outcome.cells, QColor(colors.text), 1.4)
        self._paint_ghosts(painter, picture)
        self._paint_advice(painter, picture, focus)
        if scene.cursor is not None:
            painter.setPen(pen(colors.text, self._stroke * 1.4))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(self.layout.outline(scene.cursor))

    def _label(self, painter: QPainter, plane: int) -> None:
        """Number the plane, its rows along one edge, and its columns along another."""
        layout, colors = self.layout, self._colors
        size = min(max(self._unit * 0.3, 9), 22)
        bounds, first = layout.plane_outline(plane).boundingRect(), layout.point(0, 0, 0)
        stacked = layout.point(1, 0, 0).x() == first.x()
        at = QPointF(bounds.left() - 8 - size, bounds.center().y())
        if not stacked:
            at = QPointF(bounds.center().x(), bounds.bottom() + 6 + size)
        draw_badge(painter, at, size * 1.1, str(plane + 1), colors.muted, colors.window)
        out = min(0.42, (size * 0.75 + layout.depth) / layout.height) + _RIM * bool(layout.depth)
        aside = SIZE + (size * 0.8 + layout.depth * 2) / layout.width + _RIM * bool(layout.depth)
        for index in range(SIZE):
            if stacked or plane == SIZE - 1:
                draw_text(
                    painter,
                    layout.point(plane, index + 0.5, aside),
                    size,
                    str(index + 1),
                    colors.muted,
                )
            if plane == 0 or not stacked:
                draw_text(
                    painter,
                    layout.point(plane, -out, index + 0.5),
                    size,
                    str(index + 1),
                    colors.muted,
                )

    def _paint_lines_through(self, painter: QPainter, picture: Picture, cell: int) -> None:
        """Draw each line in the colour of the side that can still win it, or faded if blocked."""
        for line in lines_through(cell):
            sides = {picture.pieces[at] for at in line if at in picture.pieces}
            if len(sides) > 1:
                self._line(painter, line, faded(self._colors.muted, 0.3), 0.6, dashed=True)
                continue
            color = side_color(sides.pop()) if sides else self._colors.accent
            self._line(painter, line, faded(color, 0.55), 0.9)
            painter.setPen(pen(faded(color, 0.9), self._stroke * 3))
            painter.drawPoints([self.layout.centre(at) for at in line])

    def _paint_ghosts(self, painter: QPainter, picture: Picture) -> None:
        """Number a line of play, and draw each line that a move of it threatens or completes."""
        pieces = dict(picture.pieces)
        for number, (side, move) in enumerate(picture.ghosts, 1):
            pieces[move.target] = side
            recent = number >= len(picture.ghosts) - 1
            for line in lines_through(move.target):
                held = [pieces[at] for at in line if at in pieces]
                if len(held) >= SIZE - 1 and set(held) == {side}:
                    color = faded(side_color(side), 0.9 if recent else 0.45)
                    weight = 2.2 if len(held) == SIZE else 1.2 if recent else 0.8
                    self._line(painter, line, color, weight, dashed=len(held) < SIZE)
        for number, (side, move) in enumerate(picture.ghosts, 1):
            self._piece(painter, move.target, side, opacity=0.5)
            at = self.layout.centre(move.target) + QPointF(
                self.layout.width * 0.28, -self.layout.height * 0.24
            )
            fill, ink = self._colors.text, self._colors.surface
            if number < len(picture.ghosts):
                fill, ink = ink, fill
            draw_badge(painter, at, self._unit * 0.28, str(number), fill, ink)

    def _paint_advice(self, painter: QPainter, picture: Picture, focus: int | None) -> None:
        layout = self.layout
        hint = picture.hint.target if picture.hint else None
        if picture.position:
            self._paint_outlooks(painter, picture, picture.position.turn, focus)
        for threat in picture.threats:
            self._threat(painter, threat, crowded=bool(picture.verdicts) or threat.cell == hint)
        if hint is not None:
            draw_star(painter, layout.centre(hint), self._unit * 0.36)

    def _paint_outlooks(
        self, painter: QPainter, picture: Picture, side: str, focus: int | None
    ) -> None:
        """Label the best moves and the one that is pointed at, over specks for the others."""
        outlooks = outlooks_of(picture)
        labelled = leaders(outlooks, side)
        labelled += [move for move in outlooks if move.target == focus]
        for move, outlook in outlooks.items():
            if move not in labelled:
                draw_speck(
                    painter, self.layout.centre(move.target), self._unit * 0.29, outlook, side
                )
        for move in labelled:
            if move != picture.hint:
                draw_label(
                    painter,
                    self.layout.centre(move.target),
                    self._unit * 0.32,
                    outlooks[move],
                    side,
                )

    def _threat(self, painter: QPainter, threat: Threat, *, crowded: bool) -> None:
        """Mark X's threats on the left and solid, and O's on the right and hollow."""
        layout, color, solid = self.layout, side_color(threat.side), threat.side == X
        shift = QPointF(
            layout.width * (0.33 if crowded else 0.18),
            -layout.height * 0.3 * (crowded and not layout.depth),
        )
        at = layout.centre(threat.cell) + QPointF(-shift.x() if solid else shift.x(), shift.y())
        radius = self._unit * (0.13 if crowded else 0.17)
        radii = [radius * 1.25] * 3 if threat.kind is ThreatKind.WIN else [radius] * 4
        draw_shape(
            painter, at, radii, color if solid else self._colors.surface, color, self._stroke * 0.9
        )

    def _mark_cell(
        self, painter: QPainter, cell: int, color: str, wash: float, edge: float
    ) -> None:
        painter.setPen(pen(faded(color, edge), self._stroke * 0.8))
        painter.setBrush(faded(color, wash))
        painter.drawPolygon(self.layout.outline(cell, 0.03))

    def _line(
        self,
        painter: QPainter,
        cells: tuple[int, ...],
        color: QColor,
        weight: float,
        *,
        dashed: bool = False,
    ) -> None:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        painter.setPen(pen(color, self._stroke * weight, style))
        painter.drawLine(self.layout.centre(cells[0]), self.layout.centre(cells[-1]))

    def _piece(
        self, painter: QPainter, cell: int, side: str, opacity: float = 1, *, lift: bool = False
    ) -> None:
        """Draw a piece. One that is still arriving is both faint and lifted."""
        layout = self.layout
        middle = QPointF(round(layout.width / 2) + 2, round(layout.height / 2 + layout.depth) + 2)
        if side not in self._sprites:

            def paint(sprite: QPainter) -> None:
                sprite.translate(middle)
                paint_piece(sprite, side, layout.cell_shape, layout.depth)

            self._sprites[side] = painted(
                QSize(int(middle.x()), int(middle.y())) * 2, self._ratio, paint
            )
        drop = QPointF(0, lift * (1 - opacity) * layout.height * 0.4)
        painter.setOpacity(max(opacity, 0.3))
        painter.drawPixmap(layout.centre(cell) - middle - drop, self._sprites[side])
        painter.setOpacity(1)
