"""The lists from which a new game's start and clock are chosen."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from core.engine import Position, tr
from core.engine.time_control import PRESETS, TimeControl, parse_time_control
from core.views.game_app import GameApp
from core.views.labels import label


class ClockChoice(QComboBox):
    """No clock, or one of the presets."""

    def __init__(self, usual: TimeControl | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Clock"))
        self.addItem(tr("No clock"), "")
        for preset in PRESETS:
            title = tr(
                "{minutes} min each, plus {seconds} s a move",
                minutes=preset.seconds // 60,
                seconds=preset.increment,
            )
            self.addItem(title, str(preset))
        self.setCurrentIndex(max(0, self.findData(str(usual or ""))))

    @property
    def control(self) -> TimeControl | None:
        """The time control chosen."""
        return parse_time_control(self.currentData())


class StartChoice(QWidget):
    """The start, and who moves first where the pieces do not settle that."""

    def __init__(self, app: GameApp, usual: Position) -> None:
        super().__init__()
        self._game = game = app.game
        self._starts, self._first = QComboBox(), QComboBox()
        self._starts.setAccessibleName(tr("Start"))
        self._first.setAccessibleName(tr("First move"))
        for title, position in app.starts:
            self._starts.addItem(str(title), position)
            if position.pieces() == usual.pieces():
                self._starts.setCurrentIndex(self._starts.count() - 1)
        for side in game.sides:
            if game.arrange(game.start.pieces(), side).turn == side:
                self._first.addItem(tr("First move: {side}", side=game.side_titles[side]), side)
        self._first.setCurrentIndex(max(0, self._first.findData(usual.turn)))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        if app.starts:
            row.addWidget(self._starts)
        row.addWidget(self._first if self._first.count() > 1 else self._fixed_order())

    @property
    def position(self) -> Position:
        """The position chosen."""
        start: Position = self._starts.currentData() or self._game.start
        if self._first.count() == 1:
            return start
        return self._game.arrange(start.pieces(), self._first.currentData())

    def _fixed_order(self) -> QWidget:
        side = self._game.side_titles[self._game.sides[0]]
        return label(tr("The first move goes to {side}.", side=side), muted=True)
