"""The lesson, the puzzles and the player's results."""

from __future__ import annotations

from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.controllers.commands import Commands
from core.controllers.modes.lesson import LessonMode
from core.controllers.modes.puzzle import PuzzleMode
from core.controllers.modes.switch import ModeSwitch
from core.engine import Puzzle, load_puzzles, puzzle_of_the_day, tr
from core.model.coach import Coach
from core.model.storage.progress import Progress
from core.model.thinker import Thinker
from core.views.dialogs.puzzles import ask_for_puzzle
from core.views.dialogs.results import show_results
from core.views.game_app import GameApp
from core.views.menus import Section


class TrainingController(QObject):
    """Starts the modes that leave the game alone."""

    def __init__(
        self,
        commands: Commands,
        app: GameApp,
        modes: ModeSwitch,
        coach: Coach,
        thinker: Thinker,
        progress: Progress,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(commands)
        self._game, self._modes, self._coach, self._thinker = app.game, modes, coach, thinker
        self._progress, self._dialog_parent = progress, dialog_parent
        section = Section.TRAINING
        learn = commands.add(
            section,
            "learn",
            tr("&Learn"),
            lambda: modes.enter(LessonMode(app)),
            "Ctrl+L",
            image="learn",
        )
        puzzles = commands.add(
            section, "puzzles", tr("&Puzzles…"), self._choose_puzzle, "Ctrl+U", image="puzzles"
        )
        commands.add(section, "daily", tr("Puzzle of the &Day"), self._daily_puzzle, "Ctrl+D")
        for action in learn, puzzles:
            commands.menus.add_button(section, action)
        commands.add(
            Section.RESULTS,
            "results",
            tr("&Your Results"),
            self._show_results,
            "Ctrl+Shift+R",
        )

    def _show_results(self) -> None:
        self._progress.refresh()
        show_results(self._dialog_parent, self._game, self._progress)

    def _choose_puzzle(self) -> None:
        self._progress.refresh()
        puzzles = load_puzzles(self._game)
        index = ask_for_puzzle(self._dialog_parent, self._game, self._progress, puzzles)
        if index is not None:
            self._solve(puzzles, index)

    def _daily_puzzle(self) -> None:
        puzzles = load_puzzles(self._game)
        self._solve(puzzles, puzzles.index(puzzle_of_the_day(puzzles, date.today())))

    def _solve(self, puzzles: list[Puzzle], index: int) -> None:
        mode = PuzzleMode(self._game, self._coach, self._thinker, self._progress, puzzles, index)
        self._modes.enter(mode)
