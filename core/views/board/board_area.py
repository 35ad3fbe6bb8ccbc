"""A game's views of the board, side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QSplitter

from core.engine import Phrase
from core.model.common.scene import Scene
from core.model.common.settings import Settings
from core.views.board.board_view import BoardView
from core.views.common.motion import on_preference_change, prefers_stillness


class ViewSpec(NamedTuple):
    """A way to draw the board. `stretch` is its share of the width."""

    name: str
    title: Phrase
    create: Callable[[Scene], BoardView]
    stretch: int = 1


class BoardArea(QSplitter):
    """Shows the views that the settings do not hide, and always one at least."""

    def __init__(self, specs: tuple[ViewSpec, ...], scene: Scene, settings: Settings) -> None:
        super().__init__()
        self.views = {spec.name: spec.create(scene) for spec in specs}
        self._settings = settings
        self.setChildrenCollapsible(False)
        self.setHandleWidth(10)
        for index, spec in enumerate(specs):
            self.addWidget(self.views[spec.name])
            self.setStretchFactor(index, spec.stretch)
            self.views[spec.name].setAccessibleName(str(spec.title).replace("&", ""))
        self.setSizes([spec.stretch * 1000 for spec in specs])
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

    def _follow(self) -> None:
        for name, view in self.views.items():
            view.animated = self._settings.animations.value and not prefers_stillness()
            if view.flippable and view.flipped != self._settings.flipped.value:
                view.flipped = self._settings.flipped.value
                view.redraw_board()
            view.setHidden(name not in self.shown)
