"""The bar that shows who is ahead."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from core.engine import DRAW, Game, tr
from core.engine.analysis.wording import evaluation_text
from core.engine.rules.analyst import Evaluation
from core.model.coach.coach import Coach
from core.model.common.scene import Scene
from core.model.common.settings import Setting
from core.model.common.status import StatusModel
from core.views.board.markers import draw_text, pen
from core.views.common.labels import label
from core.views.common.theme import current_colors, faded

_HEIGHT = 18
_TEXT_LETTERS = 44  # Room for the longest words, so that the bar keeps its length.
_LEAST_NAMED_WIDTH = 44


class _Track(QWidget):
    """A proof fills it with one solid colour. An estimate divides it, and is hatched."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.evaluation = Evaluation()
        self._game = game
        self.setFixedHeight(_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the first side's share, the draw's and the second side's."""
        colors, (first, second) = current_colors(), self._game.sides
        winner = self.evaluation.verdict.winner
        shares = {winner: 1.0} if winner else self.evaluation.estimate or {}
        whole, outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), QPainterPath()
        outline.addRoundedRect(whole, 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.fillRect(whole, QColor(colors.surface))
            left = whole.left()
            for result, color in (
                (first, colors.first),
                (DRAW, colors.muted),
                (second, colors.second),
            ):
                part = QRectF(left, 0, whole.width() * shares.get(result, 0), _HEIGHT)
                self._paint_part(painter, part, result, color, proved=bool(winner))
                left = part.right()
            painter.setClipping(False)
            style = Qt.PenStyle.DashLine if shares and not winner else Qt.PenStyle.SolidLine
            painter.strokePath(outline, pen(colors.grid, 1, style))

    def _paint_part(
        self, painter: QPainter, part: QRectF, result: str, color: str, *, proved: bool
    ) -> None:
        colors = current_colors()
        if proved:
            painter.fillRect(part, QColor(color))
        else:
            painter.fillRect(part, faded(color, 0.2))
            painter.fillRect(part, QBrush(faded(color, 0.6), Qt.BrushStyle.BDiagPattern))
            if part.left() > 1 and part.width():
                painter.setPen(pen(colors.text, 1))
                painter.drawLine(part.topLeft(), part.bottomLeft())
        if part.width() > _LEAST_NAMED_WIDTH:
            name = tr("Draw") if result == DRAW else str(self._game.side_titles[result])
            ink = colors.surface if proved else colors.text
            draw_text(painter, part.center(), 12, name, ink, bold=True)


class EvaluationBar(QWidget):
    """The position's proved result or its chances, in a bar and in words, while verdicts are on."""

    def __init__(
        self, scene: Scene, coach: Coach, wanted: Setting[bool], status: StatusModel
    ) -> None:
        super().__init__()
        self.track, self.text = _Track(scene.game), label(wrap=False)
        self._scene, self._coach, self._wanted, self._status = scene, coach, wanted, status
        self.text.setFixedWidth(self.fontMetrics().averageCharWidth() * _TEXT_LETTERS)
        self.setAccessibleName(tr("Who is ahead"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(self.track, 1)
        row.addWidget(self.text)
        for signal in coach.changed, wanted.changed, status.changed:
            signal.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        evaluation = self._coach.evaluation_of(self._scene.state.position)
        self.track.evaluation = evaluation
        self.track.update()
        is_found = self._coach.move_evaluations is not None
        self.text.setText(evaluation_text(self._scene.game, evaluation) if is_found else "")
        font = self.text.font()
        font.setItalic(not evaluation.verdict.winner)
        self.text.setFont(font)
        self.setVisible(self._wanted.value and self._status.coached)
