"""The course, and its offer to a newcomer."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from core.controllers.commands import Commands
from core.controllers.modes.lesson import LessonMode
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.cards import Choice, Notices
from core.model.match import Match
from core.model.settings import Settings
from core.model.storage.progress import Progress
from core.views.game_app import GameApp
from core.views.menus import Section

_TOPIC = "welcome"


class LessonController(QObject):
    """The Learn command."""

    puzzles_wanted = Signal()

    def __init__(
        self,
        commands: Commands,
        app: GameApp,
        modes: ModeSwitch,
        match: Match,
        progress: Progress,
        settings: Settings,
        notices: Notices,
    ) -> None:
        super().__init__(commands)
        self._app, self._modes, self._progress = app, modes, progress
        self._settings, self._notices = settings, notices
        learn = commands.add(
            Section.TRAINING, "learn", tr("&Learn"), self._learn, "Ctrl+L", image="learn"
        )
        commands.menus.add_button(Section.TRAINING, learn)
        # Not on a move, for the board would shift under the mouse.
        for signal in modes.switched, match.loaded, match.ended:
            signal.connect(lambda: notices.withdraw(_TOPIC))

    def offer_to_newcomer(self) -> None:
        """Offer the first lesson, once, if this game's window has never been closed."""
        settings = self._settings
        if not settings.welcomed.value and not settings.layout.value:
            settings.welcomed.set(True)
            text = tr(
                "New to {game}? Learn it in two minutes, or just play.", game=self._app.game.title
            )
            self._notices.post(text, Choice(tr("Start the lesson"), self._learn), topic=_TOPIC)

    def _learn(self) -> None:
        self._progress.refresh()
        mode = LessonMode(self._app, self._progress)
        mode.puzzles_wanted.connect(self.puzzles_wanted)
        self._modes.enter(mode)
