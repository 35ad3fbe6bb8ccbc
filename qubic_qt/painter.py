"""Draws the cube in any layout. Both views use it, so they always show the same things."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from core.engine import Threat
from core.engine.qubic import SIZE, X, lines_through
from core.model import Picture, Scene
from core.model.scene import cells_to_block
from core.shell import current_colors
from core.shell.markers import (
    draw_badge,
    draw_star,
    draw_text,
    faded,
    painted,
    pen,
)
from core.views.markers import GOLD
from core.views.outlook_marks import draw_label, draw_speck, leaders, outlooks_of
from qubic_qt.geometry import Layout
from qubic_qt.marks import draw_shield, draw_sign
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
        is_named = bool(scene.indicated)  # Then the cell alone is wanted, and not its lines.
        if focus is not None and not outcome and not picture.ghosts and not is_named:
            self._paint_lines_through(painter, picture, focus)
        for cell in picture.region:
            self._mark_cell(painter, cell, GOLD, 0.3, 1)
        self._light_lines(painter, picture)
        if scene.hover is not None and not is_named:
            self._mark_cell(painter, scene.hover, colors.accent, 0.14, 0.6)
            if picture.playable and picture.position and scene.hover not in picture.pieces:
                self._piece(painter, scene.hover, picture.position.turn, opacity=0.3)
        for cell, side in picture.pieces.items():
            self._piece(painter, cell, side, arrival if cell == last else 1, lift=cell == last)
        if outcome and outcome.cells:
            self._line(painter, outcome.cells, faded(colors.surface, 0.9), 2.6)
            self._line(painter, outcome.cells, QColor(colors.text), 1.4)
        self._paint_ghosts(painter, picture)
        self._paint_advice(painter, picture, focus)
        for move in scene.indicated:
            painter.setPen(pen(colors.accent, self._stroke * 1.8))
            painter.setBrush(faded(colors.accent, 0.2))
            painter.drawPolygon(self.layout.outline(move.target))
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
                self._line(painter, line, faded(self._colors.muted, 0.2), 0.5)
                continue
            color = side_color(sides.pop()) if sides else self._colors.accent
            self._line(painter, line, faded(color, 0.55), 0.9)
            painter.setPen(pen(faded(color, 0.9), self._stroke * 3))
            painter.drawPoints([self.layout.centre(at) for at in line])

    def _light_lines(self, painter: QPainter, picture: Picture) -> None:
        """Light each line at stake with its cells, and ring in red those that must be blocked."""
        lines = {threat.line: side_color(threat.side) for threat in picture.threats if threat.line}
        for line, color in lines.items():
            for cell in line:
                self._mark_cell(painter, cell, color, 0.24, 0)
        for line, color in lines.items():
            self._line(painter, line, faded(color, 0.2), 3.4)
            self._line(painter, line, faded(color, 0.85), 1.1)
        for cell in cells_to_block(picture) - picture.pieces.keys():
            painter.setPen(pen(self._colors.bad, self._stroke * 1.6))
            painter.setBrush(faded(self._colors.bad, 0.28))
            painter.drawPolygon(self.layout.outline(cell, 0.02))

    def _paint_ghosts(self, painter: QPainter, picture: Picture) -> None:
        """Number a line of play, and draw the line that it completes."""
        pieces = dict(picture.pieces) | {move.target: side for side, move in picture.ghosts}
        for side, move in picture.ghosts[-1:]:
            for line in lines_through(move.target):
                if all(pieces.get(at) == side for at in line):
                    self._line(painter, line, faded(side_color(side), 0.9), 2.2)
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
        to_block = cells_to_block(picture) - picture.pieces.keys()
        signs = {threat[:3] for threat in picture.threats if threat.cell not in picture.pieces}
        for kind, side, cell in sorted(signs, key=lambda sign: -sign[0].value):
            if cell not in to_block and cell != hint:
                is_alone = not picture.verdicts and sum(other == cell for *_, other in signs) == 1
                self._sign(painter, Threat(kind, side, cell), is_alone=is_alone)
        for cell in to_block - {hint}:
            draw_shield(painter, layout.centre(cell), self._unit * 0.33)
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

    def _sign(self, painter: QPainter, threat: Threat, *, is_alone: bool) -> None:
        """A sign that has to share its cell stands aside: X's to the left, and O's to the right."""
        layout, at, radius = self.layout, self.layout.centre(threat.cell), self._unit * 0.22
        if not is_alone:
            aside = layout.width * (-0.3 if threat.side == X else 0.3)
            at = at + QPointF(aside, 0 if layout.depth else -layout.height * 0.28)
            radius = self._unit * 0.14
        draw_sign(painter, at, radius, threat.kind, threat.side)

    def _mark_cell(
        self, painter: QPainter, cell: int, color: str, wash: float, edge: float
    ) -> None:
        painter.setPen(pen(faded(color, edge), self._stroke * 0.8))
        painter.setBrush(faded(color, wash))
        painter.drawPolygon(self.layout.outline(cell, 0.03))

    def _line(
        self, painter: QPainter, cells: tuple[int, ...], color: QColor, weight: float
    ) -> None:
        painter.setPen(pen(color, self._stroke * weight))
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
