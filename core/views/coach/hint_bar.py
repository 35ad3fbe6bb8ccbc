"""A hint, in the banner's place, so that it hides nothing that the coach has said."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QStackedWidget

from core.engine import tr
from core.model.coach.coach import Coach, HintStep
from core.model.common.status import Choice, StatusModel
from core.views.board.accessibility import announce
from core.views.common.banner import Banner, ChoiceButtons
from core.views.common.labels import CellText

_LINES = 3


class HintBar(QFrame):
    """Words as much of the hint as has been asked for."""

    more_wanted = Signal()
    dismissed = Signal()

    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self.setObjectName("hint")
        self.text = CellText(coach.game)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.buttons = ChoiceButtons(columns=4)
        self._coach = coach
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 0, 6, 0)
        row.addWidget(self.text, 1)
        row.addWidget(self.buttons)
        coach.changed.connect(self._follow)

    def _follow(self) -> None:
        step, words = self._coach.hint_step, self._words()
        if words != self.text.text():
            self.text.setText(words)
            if words:
                announce(self, words)
        more = Choice(tr("More"), self.more_wanted.emit if step < HintStep.MOVE else None, True)
        self.buttons.offer((more, Choice(tr("Hide"), self.dismissed.emit)) if step else ())

    def _words(self) -> str:
        coach = self._coach
        if not coach.hint or not coach.region:
            return tr("Looking for a hint…") if coach.hint_step else ""
        move, reason, _, idea = coach.hint
        if coach.hint_step is HintStep.IDEA:
            return tr("Hint: {idea}", idea=idea)
        if coach.hint_step is HintStep.REGION:
            return tr("Hint: {region} {idea}", region=coach.region.text, idea=idea)
        return tr("Hint: ★ {move}. {reason}", move=coach.game.name_move(move), reason=reason)


class Headline(QStackedWidget):
    """The banner or, while there is one and no move is being typed, the hint. It keeps its size."""

    def __init__(self, banner: Banner, hint: HintBar, coach: Coach, status: StatusModel) -> None:
        super().__init__()
        self._banner, self._hint, self._coach, self._status = banner, hint, coach, status
        self.addWidget(banner)
        self.addWidget(hint)
        lines = _LINES * self.fontMetrics().lineSpacing() + 2
        self.setFixedHeight(max(lines, banner.sizeHint().height()))
        coach.changed.connect(self._follow)
        status.flashed.connect(self._follow)

    def _follow(self) -> None:
        is_hinting = self._coach.hint_step and not self._status.message
        self.setCurrentWidget(self._hint if is_hinting else self._banner)
