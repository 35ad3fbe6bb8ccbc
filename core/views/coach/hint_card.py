"""A hint, apart from the coach's card, so that it hides nothing that the coach has said."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout

from core.engine import tr
from core.model.coach.coach import Coach, HintStep
from core.views.common.buttons import CloseButton, note_layout
from core.views.common.labels import CellText, announce, label


class HintCard(QFrame):
    """Words as much of the hint as has been asked for."""

    dismissed = Signal()

    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self.setObjectName("hint")
        self.text = CellText(coach.game)
        self._more = label(tr("Press Hint again for more."), role="small", muted=True)
        self._coach = coach
        close = CloseButton(tr("Hide the hint"))
        close.clicked.connect(self.dismissed)
        self.setLayout(grid := note_layout(self.text, close, self._more))
        grid.setVerticalSpacing(2)
        self.picture_place = QVBoxLayout()
        grid.addLayout(self.picture_place, grid.rowCount(), 0, 1, -1)
        coach.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        words = self._words()
        if words != self.text.text():
            self.text.setText(words)
            if words:
                announce(self, words)
        self._more.setVisible(self._coach.hint_step < HintStep.MOVE)

    def _words(self) -> str:
        coach = self._coach
        if not coach.hint:
            return tr("Looking for a hint…") if coach.hint_step else ""
        move, reason, nudge = coach.hint.move, coach.hint.reason, coach.hint.nudge
        if coach.hint_step is HintStep.NUDGE:
            return tr("Hint: {nudge}", nudge=nudge)
        if coach.hint_step is HintStep.REGION and (region := coach.region):
            return tr("Hint: {region} {nudge}", region=region.text, nudge=nudge)
        return tr("Hint: ★ {move}. {reason}", move=coach.game.name_move(move), reason=reason)
