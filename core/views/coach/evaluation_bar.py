"""Who is ahead, in words and, for an estimate, in a bar."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from core.engine import Game, tr
from core.engine.analysis.wording import evaluation_text
from core.engine.rules.position import DRAW
from core.model.coach.coach import Coach
from core.model.common.scene import Scene
from core.views.board.markers import draw_text, pen
from core.views.common.labels import label
from core.views.common.theme import current_colors, faded, restyle, scaled

_HEIGHT = 16
_LEAST_NAMED_WIDTH = 40


class _Chances(QWidget):
    """Divides a hatched bar among the first side, the draw and the second side."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.shares: Mapping[str, float] = {}
        self._game = game
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        """Grow with the text."""
        return QSize(100, scaled(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the three shares."""
        colors, (first, second) = current_colors(), self._game.sides
        whole, outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), QPainterPath()
        outline.addRoundedRect(whole, 6, 6)
        inks = {first: colors.first, DRAW: colors.muted, second: colors.second}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            left = whole.left()
            for result, ink in inks.items():
                part = QRectF(left, 0, whole.width() * self.shares.get(result, 0), self.height())
                painter.fillRect(part, faded(ink, 0.2))
                painter.fillRect(part, QBrush(faded(ink, 0.5), Qt.BrushStyle.BDiagPattern))
                if part.width() > scaled(_LEAST_NAMED_WIDTH):
                    name = (
                        tr("Draw", "the result of a game")
                        if result == DRAW
                        else str(self._game.side_titles[result])
                    )
                    draw_text(painter, part.center(), scaled(11), name, colors.text, bold=True)
                left = part.right()
            painter.setClipping(False)
            painter.strokePath(outline, pen(colors.muted, 1, Qt.PenStyle.DashLine))


class EvaluationBar(QWidget):
    """A proof is a plain statement. An estimate is slanted, and has its chances drawn."""

    def __init__(self, scene: Scene, coach: Coach) -> None:
        super().__init__()
        self.chances, self.text = _Chances(scene.game), label()
        self._scene, self._coach = scene, coach
        self.setAccessibleName(tr("Who is ahead"))
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setObjectName("evaluation")
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 0, 6, 0)
        column.setSpacing(4)
        column.addWidget(self.text, 1)
        column.addWidget(self.chances)
        for signal in coach.changed, scene.changed:
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        evaluation = self._coach.evaluation_of(self._scene.state.position)
        is_proved = bool(evaluation.verdict.winner)
        is_found = is_proved or self._coach.move_evaluations is not None
        text = evaluation_text(self._scene.game, evaluation) if is_found else tr("Thinking…")
        self.text.setText(text)
        restyle(self.text, "proved", is_proved)
        self.chances.shares = {} if is_proved else evaluation.estimate or {}
        self.chances.setVisible(bool(self.chances.shares))
        self.chances.update()
