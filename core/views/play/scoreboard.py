"""The two players face to face, with their clocks and the running score."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QSizePolicy, QWidget

from core.engine import tr
from core.engine.rules.results import format_points
from core.engine.text import excerpt
from core.model.common.status import StatusModel
from core.model.play.clock import LOW_SECONDS, Clock
from core.model.play.read_only_match import ReadOnlyMatch
from core.views.board.accessibility import announce
from core.views.common.art import PaintPiece
from core.views.common.labels import PieceLabel, label
from core.views.common.theme import restyle
from core.views.common.words import player_title

_LONGEST_NAME = 18


def clock_text(seconds: float) -> str:
    """Write the time left, rounded down, and with tenths once it is low."""
    minutes, tenths = divmod(int(seconds * 10), 600)
    text = f"{minutes}:{tenths // 10:02}"
    return f"{text}.{tenths % 10}" if seconds < LOW_SECONDS else text


class Scoreboard(QWidget):
    """Is on show only in a game with a clock, a friend or earlier rounds, and then throughout."""

    def __init__(
        self, match: ReadOnlyMatch, clock: Clock, status: StatusModel, paint_piece: PaintPiece
    ) -> None:
        super().__init__()
        self._match, self._clock, self._status = match, clock, status
        self.names = {side: label(scale=1, wrap=False) for side in match.game.sides}
        self.clocks = {side: _clock_face() for side in match.game.sides}
        self.score = label(scale=1.15, wrap=False)
        self._low: set[str] = set()
        first, second = match.game.sides
        self.names[second].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 4, 0)
        row.addLayout(self._half(first, QBoxLayout.Direction.LeftToRight, paint_piece), 1)
        row.addWidget(self.score)
        row.addLayout(self._half(second, QBoxLayout.Direction.RightToLeft, paint_piece), 1)
        self.hide()
        status.changed.connect(self._follow)
        clock.changed.connect(self._show_clocks)

    def _half(
        self, side: str, direction: QBoxLayout.Direction, paint_piece: PaintPiece
    ) -> QBoxLayout:
        half = QBoxLayout(direction)
        half.setSpacing(8)
        half.addWidget(self.clocks[side])
        half.addWidget(PieceLabel(paint_piece, 20, side))
        half.addWidget(self.names[side], 1)
        self.names[side].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return half

    def _follow(self) -> None:
        match, state = self._match, self._match.state
        is_wanted = bool(self._clock.control or state.score or state.pairing)
        never_stops = match.is_shared and self._clock.control is not None  # Not even for a puzzle.
        self.setVisible(is_wanted and (self._status.in_game or never_stops))
        if is_wanted:
            for side, name in self.names.items():
                name.setText(excerpt(player_title(match, side), _LONGEST_NAME))
            first, second = map(format_points, match.score.values())
            self.score.setText(f"{first} – {second}")
            self.score.setAccessibleName(
                tr("Score: {first} to {second}", first=first, second=second)
            )
            self.score.setVisible(bool(state.score or state.pairing))

    def _show_clocks(self) -> None:
        clock, titles = self._clock, self._match.game.side_titles
        was_low, self._low = self._low, set()
        for side, face in self.clocks.items():
            face.setVisible(clock.control is not None)
            if not clock.control:
                continue
            left = clock.left(side)
            face.setText(clock_text(left))
            words = tr("Clock of {side}: {time}", side=titles[side], time=face.text())
            face.setAccessibleName(words)
            restyle(face, "running", clock.running == side)
            restyle(face, "low", left < LOW_SECONDS)
            if left < LOW_SECONDS:
                self._low.add(side)
                if side not in was_low and clock.running == side:
                    announce(self, words)


def _clock_face() -> QLabel:
    face = label(scale=1.25, wrap=False)
    face.setObjectName("clock")
    face.setAlignment(Qt.AlignmentFlag.AlignCenter)
    face.setMinimumWidth(face.fontMetrics().horizontalAdvance("0:00.0") + 24)
    return face
