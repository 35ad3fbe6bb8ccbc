"""The coach's card."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar, QVBoxLayout

from core.engine import Game, tr
from core.model.common.status import Card, Panel, StatusModel
from core.views.common.buttons import ChoiceButtons
from core.views.common.labels import CellText, Role, label
from core.views.common.theme import restyle

_TITLES: dict[Panel | None, Role] = {Panel.FINISHED: "hero", Panel.TASK: "title"}


class CoachCard(QFrame):
    """What the coach has to say, and what can be done about it."""

    def __init__(self, game: Game, status: StatusModel) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setAccessibleName(tr("What the coach says"))
        self.caption = label(role="small", muted=True)
        self.title = CellText(game, role="lead")
        self.text = CellText(game)
        self.next_step, self.buttons = ChoiceButtons(fills=True), ChoiceButtons(fills=True)
        self.next_step.setObjectName("next")
        self._progress = QProgressBar()
        self._progress.setTextVisible(False)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 12)
        column.setSpacing(6)
        for part in (
            self.caption,
            self._progress,
            self.title,
            self.text,
            self.next_step,
            self.buttons,
        ):
            part.setMinimumWidth(1)
            column.addWidget(part, int(part is self.text))
        self.picture_place = QVBoxLayout()
        """Takes its room from the text's, so that the buttons keep their places."""
        column.insertLayout(column.indexOf(self.next_step), self.picture_place, 100)
        self._status = status
        status.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        card, panel = self._status.card or Card(""), self._status.panel
        self.caption.setText(card.caption)
        self.caption.setVisible(bool(card.caption))
        self._progress.setVisible(card.progress is not None)
        self._progress.setValue(round(100 * (card.progress or 0)))
        self.title.setText(card.title)
        restyle(self.title, "tone", card.tone)
        restyle(self.title, "role", _TITLES.get(panel, "lead"))
        self.text.setText(card.text)
        restyle(self.text, "role", "large" if panel is Panel.TASK else "")
        policy = self.next_step.sizePolicy()  # Or a picture would slide under the next click.
        policy.setRetainSizeWhenHidden(panel is Panel.TASK)
        self.next_step.setSizePolicy(policy)
        step = card.next_step
        self.next_step.offer((step._replace(primary=True),) if step else ())
        self.buttons.offer(card.choices)
