"""The ways into the puzzles."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject

from core.controllers.commands import Commands
from core.controllers.modes.puzzle import PuzzleMode
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.coach import Coach
from core.model.thinker import Thinker
from core.model.trainer import ALL, DAILY, MISTAKES, Trainer
from core.views.menus import Section


class PuzzleController(QObject):
    """Puzzles, Puzzle of the Day, and Learn from Your Mistakes."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        coach: Coach,
        thinker: Thinker,
        trainer: Trainer,
    ) -> None:
        super().__init__(commands)
        self._modes, self._coach, self._thinker, self._trainer = modes, coach, thinker, trainer
        add = partial(commands.add, Section.TRAINING)
        puzzles = add("puzzles", tr("&Puzzles"), self.start, "Ctrl+U", image="puzzles")
        commands.menus.add_button(Section.TRAINING, puzzles)
        add("daily", tr("Puzzle of the &Day"), lambda: self.start(DAILY), "Ctrl+D")
        text = tr("Learn from Your &Mistakes")
        add("mistakes", text, lambda: self.start(MISTAKES), "Ctrl+Shift+M")

    def start(self, topic: str = ALL) -> None:
        """Give the board to the next puzzle of a topic."""
        self._trainer.open(topic)
        if not isinstance(self._modes.current, PuzzleMode):
            self._modes.enter(
                PuzzleMode(self._coach.game, self._coach, self._thinker, self._trainer)
            )
