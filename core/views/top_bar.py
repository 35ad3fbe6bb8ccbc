"""The bar across the top: the games, the pages, and who is playing."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from core.engine import tr
from core.engine.text import excerpt
from core.model.household import UserData, picture_of
from core.views.common.art import portrait
from core.views.common.buttons import CommandButton
from core.views.common.labels import literal
from core.views.common.words import profile_title

_LONGEST_NAME = 16


class TopBar(QFrame):
    """Where room is short, the names go: first the profile's, then the games', then the pages'."""

    profile_wanted = Signal()
    """The player has pressed their picture."""

    def __init__(self, data: UserData) -> None:
        super().__init__()
        self.setObjectName("top")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._data = data
        self.profile = CommandButton(QAction(self), named=True)
        self.profile.setObjectName("profile")
        self.profile.clicked.connect(self.profile_wanted)
        self._games, self._pages = list[CommandButton](), list[CommandButton]()
        switch = QFrame()
        switch.setObjectName("switch")
        self._switch = QHBoxLayout(switch)
        self._switch.setContentsMargins(2, 2, 2, 2)
        self._switch.setSpacing(2)
        self._tabs = QHBoxLayout()
        self._tabs.setSpacing(2)
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(10, 0, 10, 0)
        row.addWidget(switch, alignment=Qt.AlignmentFlag.AlignVCenter)
        row.addSpacing(8)
        row.addLayout(self._tabs)
        row.addStretch()
        row.addWidget(self.profile)
        data.household.changed.connect(self._show_profile)
        self._show_profile()

    def add_game(self, action: QAction) -> None:
        """Put a game last in the switch."""
        self._games.append(button := CommandButton(action, named=True))
        self._switch.addWidget(button)

    def add_page(self, action: QAction) -> None:
        """Put a page last among the tabs."""
        self._pages.append(button := CommandButton(action, named=True))
        button.setObjectName("tab")
        self._tabs.addWidget(button)

    def event(self, event: QEvent) -> bool:
        """Keep the names that there is room for."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        groups = self._pages, self._games, [self.profile]
        room = self.width() - self._row.sizeHint().width()
        room += sum(_name_width(b) for group in groups for b in group if _is_named(b))
        for group in groups:
            room -= sum(map(_name_width, group))
            for button in group:
                button.show_name(room >= 0)

    def _show_profile(self) -> None:
        profile, action = self._data.profile, self.profile.defaultAction()
        name = profile_title(profile)
        action.setIcon(portrait(picture_of(profile)))
        action.setIconText(f" {literal(excerpt(name, _LONGEST_NAME))} ▾")
        action.setToolTip(tr("Change who is playing"))
        self.profile.setAccessibleName(tr("Profile: {name}", name=name))


def _is_named(button: CommandButton) -> bool:
    return button.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon


def _name_width(button: CommandButton) -> int:
    """Measure what a name adds to a button, as `QToolButton.sizeHint` does."""
    return button.fontMetrics().horizontalAdvance(f" {button.text()} ") + 4
