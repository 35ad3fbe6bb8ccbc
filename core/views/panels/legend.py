"""The key to the coach's marks, under the board."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.engine import tr
from core.model.cards import Captions
from core.model.scene import Scene
from core.model.settings import Settings
from core.views.game_app import GameApp, Mark
from core.views.labels import label
from core.views.theme import current_colors

_GAP = 14


class _MarkRow(QWidget):
    """Draws and names the marks that are on the board now. It keeps its room even when empty."""

    def __init__(self, marks: tuple[Mark, ...], scene: Scene) -> None:
        super().__init__()
        self.shown: list[Mark] = []
        self._marks, self._scene = marks, scene
        self.setFixedHeight(self.fontMetrics().height() + 2)
        self.setAccessibleName(tr("Key to the marks"))
        scene.changed.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw each mark before its name."""
        left, side = 4.0, self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for mark in self.shown:
                painter.save()
                mark.paint(painter, QRectF(left, 0, side, side))
                painter.restore()
                name = str(mark.name)
                width = self.fontMetrics().horizontalAdvance(name) + _GAP
                painter.setPen(QColor(current_colors().muted))
                place = QRectF(left + side + 3, 0, width, side)
                painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, name)
                left = place.right()

    def _follow(self) -> None:
        shown = [mark for mark in self._marks if mark.is_on(self._scene.picture)]
        if shown != self.shown:
            self.shown = shown
            self.setAccessibleDescription(" ".join(str(mark.meaning) for mark in shown))
            self.update()


class Legend(QWidget):
    """The marks, and a line about the verdicts while they are on."""

    def __init__(self, app: GameApp, scene: Scene, settings: Settings, captions: Captions) -> None:
        super().__init__()
        self.marks, self.text = (
            _MarkRow(app.marks, scene),
            label(str(app.verdicts_legend), muted=True),
        )
        self._settings, self._captions = settings, captions
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.marks)
        column.addWidget(self.text)
        for signal in settings.verdicts.changed, captions.changed:
            signal.connect(self._follow)

    def _follow(self) -> None:
        self.text.setVisible(self._captions.coached and self._settings.verdicts.value)
