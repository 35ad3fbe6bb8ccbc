"""Your Results."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.controllers.commands import Commands
from core.engine import Game, tr
from core.model.storage.progress import Progress
from core.model.storage.ratings import Ratings
from core.views.dialogs.results import show_results
from core.views.menus import Section


class ResultsController(QObject):
    """Shows the ratings and results."""

    game_wanted = Signal(str)
    """The player wants to see the game with this key in the library."""

    def __init__(
        self,
        commands: Commands,
        game: Game,
        progress: Progress,
        ratings: Ratings,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(commands)
        self._game, self._progress, self._ratings = game, progress, ratings
        self._dialog_parent = dialog_parent
        commands.add(Section.RESULTS, "results", tr("&Your Results"), self._show, "Ctrl+Shift+R")

    def _show(self) -> None:
        self._progress.refresh()
        self._ratings.refresh()
        if key := show_results(self._dialog_parent, self._game, self._progress, self._ratings):
            self.game_wanted.emit(key)
