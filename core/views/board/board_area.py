"""A game's views of the board, side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QEvent, QSizeF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter

from core.engine import Phrase
from core.model.common.scene import Scene
from core.model.common.settings import Settings
from core.views.board.board_view import BoardView
from core.views.common.labels import without_key
from core.views.common.motion import on_preference_change, prefers_stillness


class ViewSpec(NamedTuple):
    """A way to draw the board."""

    name: str
    title: Phrase
    create: Callable[[Scene], BoardView]


class BoardArea(QSplitter):
    """Shows the views that the settings do not hide, and always one at least.

    They share the width as suits its shape, until the player drags the handle between them.
    """

    def __init__(self, specs: tuple[ViewSpec, ...], scene: Scene, settings: Settings) -> None:
        super().__init__()
        self.views = {spec.name: spec.create(scene) for spec in specs}
        self._settings = settings
        self._is_shared_by_hand = False
        self.setChildrenCollapsible(False)
        self.setHandleWidth(6)
        for spec in specs:
            self.addWidget(self.views[spec.name])
            self.views[spec.name].setAccessibleName(without_key(str(spec.title)))
        self.splitterMoved.connect(self._keep_shares)
        settings.hidden_panels.changed.connect(self._follow)
        settings.animations.changed.connect(self._follow)
        on_preference_change(self._follow)
        settings.flipped.changed.connect(self._follow)
        self._follow()

    @property
    def shown(self) -> list[str]:
        """The names of the views on show."""
        hidden = self._settings.hidden_panels.value
        return [name for name in self.views if name not in hidden] or list(self.views)[-1:]

    @property
    def main_view(self) -> BoardView:
        """The last of the views on show."""
        return self.views[self.shown[-1]]

    def focus(self) -> None:
        """Send the keyboard to the board, unless another game's is on show."""
        has_focus = any(view.hasFocus() for view in self.views.values())
        if self.isVisibleTo(self.window()) and not has_focus:
            self.main_view.setFocus()

    def saveState(self) -> QByteArray:
        """Give the shares to be stored, if the player has chosen them."""
        return super().saveState() if self._is_shared_by_hand else QByteArray()

    def restoreState(self, state: QByteArray | bytes | bytearray | memoryview) -> bool:
        """Take up the shares that the player chose, if any."""
        self._is_shared_by_hand = super().restoreState(state)
        return self._is_shared_by_hand

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share the new width."""
        super().resizeEvent(event)
        self._share()

    def changeEvent(self, event: QEvent) -> None:
        """Make room for larger coordinates."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._share()

    def _keep_shares(self) -> None:
        self._is_shared_by_hand = True

    def _share(self) -> None:
        if not self._is_shared_by_hand:
            room = QSizeF(self.width() - self.handleWidth(), self.height())
            self.setSizes([round(view.share_of(room)) for view in self.views.values()])

    def _follow(self) -> None:
        for name, view in self.views.items():
            view.animated = self._settings.animations.value and not prefers_stillness()
            if view.flippable and view.flipped != self._settings.flipped.value:
                view.flipped = self._settings.flipped.value
                view.redraw_board()
            view.setHidden(name not in self.shown)
        self._share()
