"""Asking the coach about the game: hints, marks, the explorer and the review."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from core.controllers.actions import Actions
from core.controllers.coach.win_line import WinLineMode
from core.controllers.modes import ModeSwitch
from core.engine import Move, tr
from core.model.coach.coach import Coach
from core.model.coach.reviewer import Reviewer
from core.model.common.engine_client import EngineClient
from core.model.common.scene import Scene
from core.model.common.settings import Setting, Settings
from core.model.common.status import StatusModel
from core.model.play.match import Match
from core.views.coach.explorer import ExplorerPanel
from core.views.coach.hint_bar import HintBar
from core.views.coach.review_graph import ReviewGraph
from core.views.common.menus import Section


class CoachController(QObject):
    """Points the coach at the position on show, and notes when a game has had its help."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        match: Match,
        coach: Coach,
        engine: EngineClient,
        settings: Settings,
        hint_bar: HintBar,
    ) -> None:
        super().__init__(actions)
        self._modes, self._match, self._coach = modes, match, coach
        self._engine, self._settings = engine, settings
        section = Section.ADVICE
        self.hint = actions.add(section, "hint", tr("&Hint"), coach.ask_hint, "H", image="hint")
        self._threats = actions.add_setting(
            section, "threats", tr("&Threats"), settings.threats, "Ctrl+T", image="threats"
        )
        self._verdicts = actions.add_setting(
            section, "verdicts", tr("Live &Verdicts"), settings.verdicts, "Ctrl+E", image="verdicts"
        )
        self._verdicts.setIconText(tr("Verdicts"))
        self._show_win = actions.add(
            section, "show_win", tr("Show Me the &Win"), self.show_win, "Ctrl+G", image="win"
        )
        for action in self.hint, self._threats, self._verdicts:
            actions.menus.add_button(section, action)
        hint_bar.more_wanted.connect(coach.ask_hint)
        hint_bar.dismissed.connect(coach.drop_hint)
        modes.changed.connect(self._follow)
        for setting in settings.threats, settings.verdicts, settings.explorer:
            setting.changed.connect(self._follow)
        coach.changed.connect(self._note_help)

    def show_win(self) -> None:
        """Step through a winning line from the position being looked at."""
        match = self._match
        mode = WinLineMode(match.game, match.shown.position, self._engine)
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
            move_evaluations=coached and self._settings.explorer.value,
        )

    def _note_help(self) -> None:
        coach = self._coach
        if self._modes.in_game and (coach.hint or coach.threats or coach.move_evaluations):
            self._match.mark_assisted()


class ExplorerController(QObject):
    """Marks the explorer's moves on the board, and plays them."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        scene: Scene,
        wanted: Setting[bool],
        status: StatusModel,
        panel: ExplorerPanel,
        side_toggle: QAction,
    ) -> None:
        super().__init__(actions)
        self._modes, self._scene, self._status, self._panel = modes, scene, status, panel
        self._toggle = actions.add_setting(
            Section.ADVICE, "explorer", tr("Opening &Explorer"), wanted, "Ctrl+B"
        )
        self._toggle.triggered.connect(self._open)
        self._wanted = wanted
        side_toggle.triggered.connect(self._close_with_side)
        panel.indicated.connect(scene.set_indicated)
        panel.chosen.connect(self._play)
        modes.changed.connect(self._enable)

    def _open(self, opened: bool) -> None:
        if opened:
            self._status.side_wanted.emit()
            self._panel.table.setFocus()

    def _close_with_side(self, side_is_shown: bool) -> None:
        """Out of sight it would still search, and make the game count as helped."""
        if not side_is_shown:
            self._wanted.set(False)

    def _play(self, move: Move) -> None:
        if self._scene.state.playable:
            self._modes.current.play(move)
        else:
            self._status.flash(tr("You cannot move now."), briefly=True)

    def _enable(self) -> None:
        self._toggle.setEnabled(self._modes.current.is_coached())


class ReviewController(QObject):
    """The Review command, and clicks on its graph."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        match: Match,
        reviewer: Reviewer,
        status: StatusModel,
        graph: ReviewGraph,
    ) -> None:
        super().__init__(actions)
        self._modes, self._match, self._reviewer, self._status = modes, match, reviewer, status
        self._review = actions.add(
            Section.ADVICE, "review", tr("&Review"), self.start, "Ctrl+R", image="review"
        )
        actions.menus.add_button(Section.ADVICE, self._review)
        graph.picked.connect(reviewer.show)
        match.shown_changed.connect(self._enable)

    def start(self) -> None:
        """Review the line being looked at."""
        self._modes.leave()
        self._status.side_wanted.emit()
        self._match.mark_assisted()
        self._reviewer.start()

    def _enable(self) -> None:
        self._review.setEnabled(len(self._match.line) > 1 and not self._match.is_shared)
