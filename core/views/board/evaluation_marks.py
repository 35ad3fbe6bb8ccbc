"""How a move's evaluation is drawn. A proof is solid, and an estimate is dashed, and has a ~."""

from __future__ import annotations

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from core.engine import DRAW, Move, tr
from core.engine.analysis.wording import percent
from core.engine.rules.analyst import Evaluation, best_first
from core.engine.rules.position import own_moves
from core.model.common.scene import BoardState
from core.views.board.markers import draw_badge, draw_text, pen
from core.views.common.theme import current_colors

_LEADERS = 5
_MOST_TIED_LEADERS = 12
_CLOSE_BEHIND = 0.15
_ROOMY = 9  # The least size of text at which a cell has room for a percent sign.


def evaluations_of(state: BoardState) -> dict[Move, Evaluation]:
    """Join the board's verdicts and estimates."""
    return {m: Evaluation(verdict, state.estimates.get(m)) for m, verdict in state.verdicts.items()}


def leaders(evaluations: dict[Move, Evaluation], side: str) -> list[Move]:
    """Pick the few best moves. Equal moves stand or recede together, and a crowd recedes."""
    found: list[Move] = []
    ties = groupby(
        best_first(evaluations, side),
        lambda move: (evaluations[move].score(side), evaluations[move].verdict.plies),
    )
    for (score, _), tied in ties:
        moves, best = list(tied), evaluations[found[0]].score(side) if found else score
        if score is None or best is None or score < best - _CLOSE_BEHIND:
            break
        if score != best and (best == 1 or score == 0):  # A proved win or loss is a class apart.
            break
        if len(found) + len(moves) > (_LEADERS if found else _MOST_TIED_LEADERS):
            break
        found += moves
    return found


def draw_label(
    painter: QPainter, at: QPointF, size: float, evaluation: Evaluation, side: str
) -> None:
    """Spell out what a move does for `side`."""
    colors, (winner, plies, _) = current_colors(), evaluation.verdict
    moves = "" if plies is None else own_moves(plies)
    if winner == side:
        draw_badge(painter, at, size, tr("W{moves}", moves=moves), colors.good, colors.surface)
    elif winner == DRAW:
        draw_badge(painter, at, size, "=", colors.muted, colors.surface)
    elif winner:
        draw_badge(painter, at, size, tr("L{moves}", moves=moves), colors.bad, colors.surface)
    elif (score := evaluation.score(side)) is not None:
        text = percent(score)
        draw_estimate(painter, at, size * 0.92, text if size >= _ROOMY else text.rstrip("% "))


def draw_estimate(painter: QPainter, at: QPointF, size: float, text: str) -> None:
    """Centre slanted text, in a dashed frame, on a point."""
    colors, font = current_colors(), painter.font()
    painter.save()
    font.setItalic(True)
    font.setPixelSize(max(8, round(size)))
    painter.setFont(font)
    box = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 6, font.pixelSize() * 1.5)
    box.moveCenter(at)
    painter.setPen(pen(colors.accent, 1, Qt.PenStyle.DashLine))
    painter.setBrush(QColor(colors.surface))
    painter.drawRoundedRect(box, 4, 4)
    draw_text(painter, at, size, text, colors.text)
    painter.restore()


def draw_speck(
    painter: QPainter, at: QPointF, size: float, evaluation: Evaluation, side: str
) -> None:
    """Hint at what one of the other moves does for `side`."""
    colors, winner, score = current_colors(), evaluation.verdict.winner, evaluation.score(side)
    if winner == side:
        draw_text(painter, at, size * 0.75, tr("W{moves}", moves=""), colors.good)
    elif winner == DRAW:
        draw_text(painter, at, size * 0.8, "=", colors.muted)
    elif winner:
        painter.setOpacity(0.5)
        draw_text(painter, at, size * 0.7, tr("L{moves}", moves=""), colors.muted)
    elif score is not None:
        painter.setOpacity(0.45 + 0.55 * score)
        draw_text(painter, at, max(size, 10) * (0.8 + 0.6 * score), "~", colors.accent)
    painter.setOpacity(1)
