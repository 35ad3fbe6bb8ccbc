"""When the computer may move, and the clocks run."""

from __future__ import annotations

from PySide6.QtCore import QObject, SignalInstance

from core.controllers.commands import Commands
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.match import Match
from core.model.referee import Referee
from core.model.settings import Setting
from core.model.words import PACES
from core.views.menus import Section


class WatchingController(QObject):
    """Pauses, steps and paces a game, and holds it while it is not in front."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        match: Match,
        referee: Referee,
        pace_ms: Setting[int],
        blocked: SignalInstance,
    ) -> None:
        super().__init__(commands)
        self._modes, self._match, self._referee = modes, match, referee
        self._pause = commands.add_toggle(
            Section.WATCHING, "pause", tr("&Pause"), referee.set_paused, "Ctrl+P", image="pause"
        )
        self._step = commands.add(
            Section.WATCHING, "step", tr("Play One &Move"), referee.step, "Ctrl+.", image="step"
        )
        menu = commands.menus.add_submenu(Section.WATCHING, tr("&Speed"))
        self._speed = menu.menuAction()
        texts = {pace: str(title) for pace, title in PACES.items()}
        commands.add_setting_choices(menu, "pace", texts, pace_ms)
        modes.switched.connect(lambda: referee.set_suspended(modes, not modes.in_game))
        # A move made behind New or Open would be dropped with the game, and never asked about.
        blocked.connect(lambda is_blocked: referee.set_suspended(self, is_blocked))
        modes.changed.connect(self._enable)

    def _enable(self) -> None:
        match = self._match
        is_on = self._modes.in_game and not (match.current.outcome or match.analysing)
        self._pause.setEnabled(is_on and self._referee.can_pause)
        self._step.setEnabled(is_on and not match.people)
        self._pause.setVisible(self._referee.can_pause)  # Most games have no use for these.
        for action in self._step, self._speed:
            action.setVisible(not match.people)
        self._pause.setChecked(self._referee.paused)
