"""The cheer for a win."""

from __future__ import annotations

import math
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from core.model.play.events import GameEvent, GameEvents
from core.views.board.board_area import BoardArea
from core.views.board.markers import GOLD
from core.views.common.motion import Motion
from core.views.common.theme import current_colors

# Scraps, and milliseconds.
_SHOWERS = {GameEvent.WIN: (60, 1900), GameEvent.FIRST_WIN: (190, 3000)}
_LATEST_THROW = 0.3
_SCRAP = QRectF(-5, -3, 10, 6)


class _Scrap(NamedTuple):
    """Lengths are shares of the board, and times are shares of the shower."""

    thrown: float
    from_left: bool
    reach: float
    height: float
    spin: float

    def place(self, age: float, board: QSizeF) -> QTransform:
        """Shoot up, be slowed by the air, and flutter down."""
        flown = 1 - math.exp(-6 * age)
        across = self.reach * flown + 0.012 * math.sin(self.spin * age)
        up = self.height * flown - 0.55 * age**2
        x = board.width() * (across if self.from_left else 1 - across)
        turned = QTransform.fromTranslate(x, board.height() * (1 - up))
        turned.rotate(self.spin * (30 * age + 20))
        return turned.scale(1, math.cos(self.spin * age))


class Confetti(QWidget):
    """Is thrown over the board from its lower corners. Clicks pass through it."""

    def __init__(self, board: BoardArea, events: GameEvents) -> None:
        super().__init__(board.parentWidget())
        self._board = board
        self._scraps: list[_Scrap] = []
        self._motion = Motion(self, 0, QEasingCurve.Type.Linear)
        self._motion.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        events.happened.connect(self._throw)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw each scrap that is in the air."""
        colors = current_colors()
        inks = [QColor(ink) for ink in (colors.first, GOLD, colors.second, colors.good, GOLD)]
        progress, size = self._motion.progress, QSizeF(self.size())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, scrap in enumerate(self._scraps):
                age = (progress - scrap.thrown) / (1 - _LATEST_THROW)
                if 0 < age < 1:
                    painter.setTransform(scrap.place(age, size))
                    painter.setOpacity(min(1, 4 * (1 - age)))
                    painter.fillRect(_SCRAP, inks[number % len(inks)])

    def _throw(self, event: GameEvent) -> None:
        if event not in _SHOWERS or not self._board.main_view.animated:
            return
        (count, milliseconds), uniform = _SHOWERS[event], Random().uniform
        self._scraps = [
            _Scrap(
                thrown=uniform(0, _LATEST_THROW),
                from_left=number % 2 == 0,
                reach=uniform(0.04, 0.6),
                height=uniform(0.45, 1.1),
                spin=uniform(8, 22),
            )
            for number in range(count)
        ]
        self.setGeometry(self._board.geometry())
        self.show()
        self._motion.stop()
        self._motion.setDuration(milliseconds)
        self._motion.start()
