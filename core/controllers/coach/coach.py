"""Asking the coach about the game: hints, marks, the explorer and the review."""

from __future__ import annotations

from functools import partial

from core.controllers.actions import Button
from core.controllers.coach.win_line import WinLineMode
from core.controllers.controller import Context, Controller
from core.engine import Move, Position, tr
from core.model.play.match_state import MatchChange
from core.views.common.menus import Section


class CoachController(Controller):
    """Points the coach at the position on show, and notes when a game has had its help."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match, coach, settings = self.match, self.session.coach, self.session.settings
        add = partial(self.actions.add, Section.ADVICE)
        add_mark = partial(
            self.actions.add_setting, Section.ADVICE, button=Button.NAMED, enabled=self._is_coached
        )
        add(
            "hint",
            tr("&Hint"),
            coach.ask_hint,
            "H",
            image="hint",
            button=Button.NAMED,
            enabled=self._position,
        )
        add_mark("threats", tr("&Threats"), settings.threats, "Ctrl+T", image="threats")
        add_mark("verdicts", tr("Live &Verdicts"), settings.verdicts, "Ctrl+E", image="verdicts")
        self.actions["verdicts"].setIconText(tr("Verdicts"))
        add(
            "show_win",
            tr("Show Me the &Win"),
            self._show_win,
            "Ctrl+G",
            image="win",
            enabled=lambda: self._is_coached() and self._position(),
        )
        add(
            "review",
            tr("&Review"),
            self._review,
            "Ctrl+R",
            image="review",
            button=Button.NAMED,
            enabled=lambda: len(match.line) > 1 and not match.is_shared,
        )
        self.views.hint.more_wanted.connect(coach.ask_hint)
        self.views.hint.dismissed.connect(coach.drop_hint)
        self.views.graph.picked.connect(self.session.reviewer.show)
        self.session.friend.heard.connect(coach.drop_hint)  # It would hide an offer.
        match.changed.connect(self._drop_earlier_hint)
        self.modes.changed.connect(self._follow)

    def _is_coached(self) -> bool:
        return self.modes.current.is_coached()

    def _position(self) -> Position | None:
        return self.modes.current.coached_position()

    def _show_win(self) -> None:
        mode = WinLineMode(self.game, self.match.shown.position, self.session.engine)
        mode.found.connect(self.match.mark_assisted)
        self.modes.enter(mode)

    def _review(self) -> None:
        self.modes.leave()
        self.window.side.show()
        self.match.mark_assisted()
        self.session.reviewer.start()

    def _drop_earlier_hint(self, change: MatchChange) -> None:
        """A new game may begin in the position of a hint, and would count as helped."""
        if change.loaded:
            self.session.coach.drop_hint()

    def _follow(self) -> None:
        coach, settings, coached = self.session.coach, self.session.settings, self._is_coached()
        coach.watch(
            self._position(),
            threats=coached and settings.threats.value,
            verdicts=coached and settings.verdicts.value,
            move_evaluations=coached and settings.explorer.value,
        )
        if self.modes.in_game and (coach.hint or coach.threats or coach.move_evaluations):
            self.match.mark_assisted()


class ExplorerController(Controller):
    """Opens the explorer, and plays its moves."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._wanted = self.session.settings.explorer
        self.actions.add(
            Section.ADVICE,
            "explorer",
            tr("Opening &Explorer"),
            self._switch,
            "Ctrl+B",
            enabled=lambda: self.modes.current.is_coached(),
            checked=lambda: self._wanted.value,
        )
        self.window.side.toggleViewAction().triggered.connect(self._close_with_side)
        self.session.came_to_front.connect(self._close_with_side)
        self.views.explorer.chosen.connect(self._play)

    def _switch(self) -> None:
        self._wanted.set(not self._wanted.value)
        if self._wanted.value:
            self.window.side.show()
            self.views.explorer.table.setFocus()

    def _close_with_side(self) -> None:
        """Out of sight it would still search, and make the game count as helped."""
        if self._wanted.value and self.window.side.isHidden():
            self._wanted.set(False)

    def _play(self, move: Move) -> None:
        if self.session.scene.state.playable:
            self.modes.current.play(move)
        else:
            self.session.status.flash(tr("You cannot move now."), briefly=True)
