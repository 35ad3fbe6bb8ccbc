"""The named idea that is on the board: its picture, and the way to its lesson."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.engine import tr
from core.engine.rules.idea import Idea
from core.model.common.scene import Scene
from core.model.common.status import Choice, Page, Panel, StatusModel
from core.views.common.buttons import ChoiceButtons
from core.views.common.labels import label


class IdeaView(QWidget):
    """A game's own picture of the scene's idea, beside the board. This one draws nothing."""

    hovered = Signal(object)
    """The mouse is over a cell, or None."""
    activated = Signal(int)
    """A cell has been clicked."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        scene.changed.connect(self.update)
        scene.pointed.connect(self.update)

    def caption(self, idea: Idea) -> str:
        """Say what the picture of an idea shows, or return "" if it has none."""
        return ""

    def is_cover(self, idea: Idea) -> bool:
        """Say whether this picture of an idea is better on a lesson's tile than the board's."""
        return False

    def paint_cover(self, painter: QPainter) -> None:
        """Draw the scene, for an idea that `is_cover`."""

    def set_roomy(self, is_roomy: bool) -> None:
        """Be told whether the panel has only a card besides, as in a lesson or a puzzle."""


class IdeaPanel(QWidget):
    """Hints, reviews, solutions and lessons all put their idea in the scene, and so get this."""

    lesson_wanted = Signal(str)

    def __init__(self, view: IdeaView, status: StatusModel) -> None:
        super().__init__()
        self.view, self._status = view, status
        self.caption, self.link = label(role="small", muted=True), ChoiceButtons(fills=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 4)
        column.setSpacing(4)
        column.addStretch()
        for part in self.caption, view, self.link:
            column.addWidget(part, int(part is view))
        status.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        idea = self.view.scene.state.idea
        if not idea:
            return
        caption, in_lesson = self.view.caption(idea), self._status.page is Page.LEARN
        self.caption.setText(caption)
        self.caption.setVisible(bool(caption))
        self.view.setAccessibleName(caption)
        self.view.setVisible(bool(caption))
        self.view.set_roomy(self._status.panel is Panel.TASK)
        title = tr("Lesson: {title}", title=idea.title)
        link = Choice(title, lambda: self.lesson_wanted.emit(idea.lesson))
        self.link.offer(() if in_lesson else (link,))
