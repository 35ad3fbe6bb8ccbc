"""How a move's evaluation is drawn. A proof is solid words, and an estimate a dashed number."""

from __future__ import annotations

import math
from collections.abc import Collection
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from core.engine import DRAW, Game, Move, tr
from core.engine.analysis.wording import proof_texts, whole_percent
from core.engine.rules.analyst import Evaluation, best_first
from core.model.common.scene import BoardState
from core.views.board.markers import pen
from core.views.common.theme import current_colors

_LEADERS = 5
_MOST_TIED_LEADERS = 12
_CLOSE_BEHIND = 0.15
_LEAST_TEXT = 9
# In heights of the text:
_LABEL_HEIGHT = 1.5
_PADDING = 0.7
_SLANT = 0.16
_TICK = (-0.36, 0.02), (-0.1, 0.28), (0.36, -0.26)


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


def labelled(state: BoardState, pointed: Collection[Move]) -> dict[Move, Evaluation]:
    """Pick the best moves that do not lose and then, to be drawn on top, those pointed at."""
    if not state.position:
        return {}
    evaluations, side = evaluations_of(state), state.position.turn
    best = [move for move in leaders(evaluations, side) if not _loses(evaluations[move], side)]
    moves = [move for move in best if move not in pointed and move != state.hint]
    moves += [move for move in pointed if move in evaluations]
    return {move: evaluations[move] for move in moves}


def draw_label(
    painter: QPainter,
    at: QPointF,
    size: float,
    evaluation: Evaluation,
    game: Game,
    side: str,
    *,
    room: float = math.inf,
) -> None:
    """Say what a move does for `side`, as fully as fits a width of `room`."""
    colors, winner = current_colors(), evaluation.verdict.winner
    if winner:
        texts = proof_texts(game, evaluation.verdict, side)
        fill = {side: colors.good, DRAW: colors.muted}.get(winner, colors.bad)
        _draw_proof(painter, at, size, texts, fill, room, ticked=winner == side)
    elif (score := evaluation.score(side)) is not None:
        draw_estimate(painter, at, size, tr("{number}%", number=whole_percent(score)))


def draw_estimate(painter: QPainter, at: QPointF, size: float, text: str) -> None:
    """Centre slanted text, in a dashed and slanted frame, on a point."""
    colors, font = current_colors(), _font(painter, size, QFont.Weight.Normal)
    font.setItalic(True)
    box, slant = _box(font, text, at), QPointF(_SLANT * font.pixelSize(), 0)
    box.adjust(slant.x(), 0, -slant.x(), 0)
    upper = [box.topLeft() + slant, box.topRight() + slant]
    lower = [box.bottomRight() - slant, box.bottomLeft() - slant]
    painter.save()
    painter.setPen(QPen(QColor(colors.text), 1, Qt.PenStyle.DashLine))
    painter.setBrush(QColor(colors.surface))
    painter.drawPolygon(QPolygonF(upper + lower))
    painter.setFont(font)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def _draw_proof(
    painter: QPainter,
    at: QPointF,
    size: float,
    texts: list[str],
    fill: str,
    room: float,
    *,
    ticked: bool = False,
) -> None:
    """Draw the first of `texts` that fits in a solid pill, or else the last, or a tick."""
    font, ink = _font(painter, size, QFont.Weight.Bold), current_colors().surface
    fitting = (text for text in texts if _box(font, text, at).width() <= room)
    text = next(fitting, "" if ticked else texts[-1])
    box = _in_sight(painter, _box(font, text, at))
    painter.save()
    painter.setPen(pen(ink, 1))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    if text:
        painter.setFont(font)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    else:
        painter.setPen(pen(ink, font.pixelSize() / 5))
        painter.drawPolyline([at + QPointF(*point) * font.pixelSize() for point in _TICK])
    painter.restore()


def _loses(evaluation: Evaluation, side: str) -> bool:
    return evaluation.verdict.winner not in (None, DRAW, side)


def _font(painter: QPainter, size: float, weight: QFont.Weight) -> QFont:
    font = QFont(painter.font())
    font.setPixelSize(max(_LEAST_TEXT, round(size)))
    font.setWeight(weight)
    return font


def _box(font: QFont, text: str, at: QPointF) -> QRectF:
    width = QFontMetricsF(font).horizontalAdvance(text) + _PADDING * font.pixelSize()
    height = _LABEL_HEIGHT * font.pixelSize()
    box = QRectF(0, 0, max(width, height), height)
    box.moveCenter(at)
    return box


def _in_sight(painter: QPainter, box: QRectF) -> QRectF:
    """Move a label that would be cut off at the side of its view."""
    left = min(max(box.left(), 1), painter.window().width() - box.width() - 1)
    return box.translated(left - box.left(), 0)
