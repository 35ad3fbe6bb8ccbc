"""Asking the coach about the game."""

from __future__ import annotations

from PySide6.QtCore import QObject

from core.controllers.commands import Commands
from core.controllers.modes.switch import ModeSwitch
from core.controllers.modes.win_line import WinLineMode
from core.engine import tr
from core.model.coach import Coach
from core.model.match import Match
from core.model.settings import Settings
from core.model.thinker import Thinker
from core.views.menus import Section
from core.views.panels.hint_bar import HintBar


class CoachController(QObject):
    """Points the coach at the position on show, and notes when a game has had its help."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        match: Match,
        coach: Coach,
        thinker: Thinker,
        settings: Settings,
        hint_bar: HintBar,
    ) -> None:
        super().__init__(commands)
        self._modes, self._match, self._coach = modes, match, coach
        self._thinker, self._settings = thinker, settings
        section = Section.ADVICE
        self.hint = commands.add(section, "hint", tr("&Hint"), coach.ask_hint, "H", image="hint")
        self._threats = commands.add_setting(
            section, "threats", tr("&Threats"), settings.threats, "Ctrl+T", image="threats"
        )
        self._verdicts = commands.add_setting(
            section, "verdicts", tr("Live &Verdicts"), settings.verdicts, "Ctrl+E", image="verdicts"
        )
        self._verdicts.setIconText(tr("Verdicts"))
        self._show_win = commands.add(
            section, "show_win", tr("Show Me the &Win"), self.show_win, "Ctrl+G", image="win"
        )
        for action in self.hint, self._threats, self._verdicts:
            commands.menus.add_button(section, action)
        hint_bar.more_wanted.connect(coach.ask_hint)
        hint_bar.dismissed.connect(coach.drop_hint)
        modes.changed.connect(self._follow)
        for setting in settings.threats, settings.verdicts, settings.explorer:
            setting.changed.connect(self._follow)
        coach.changed.connect(self._note_help)

    def show_win(self) -> None:
        """Step through a winning line from the position being looked at."""
        match = self._match
        mode = WinLineMode(match.game, match.shown.position, self._thinker)
        mode.found.connect(match.mark_assisted)
        self._modes.enter(mode)

    def _follow(self) -> None:
        position, coached = self._modes.current.coached_position(), self._modes.current.is_coached()
        self.hint.setEnabled(position is not None)
        self._show_win.setEnabled(coached and position is not None)
        for action in self._threats, self._verdicts:
            action.setEnabled(coached)
        self._coach.watch(
            position,
            threats=coached and self._settings.threats.value,
            verdicts=coached and self._settings.verdicts.value,
            survey=coached and self._settings.explorer.value,
        )

    def _note_help(self) -> None:
        coach = self._coach
        if self._modes.in_game and (coach.hint or coach.threats or coach.survey):
            self._match.mark_assisted()
