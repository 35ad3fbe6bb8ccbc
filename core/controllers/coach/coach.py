"""Asking the coach about the game: hints, threats, the review and Explore."""

from __future__ import annotations

from core.controllers.controller import Context, Controller
from core.engine import Move, Position, tr
from core.model.play.match_state import MatchChange
from core.views.common.menus import Section


class CoachController(Controller):
    """Points the coach at the position on show, and notes when a game has had its help."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match, coach, add = self.match, self.session.coach, self.actions.add
        add(
            Section.ADVICE,
            "hint",
            tr("&Hint"),
            self._hint,
            "H",
            image="hint",
            enabled=lambda: self._position() or self.modes.current.own_hint(),
        )
        threats, text = self.session.settings.threats, tr("Show &Threats")
        self.actions.add_setting(
            Section.ADVICE, "threats", text, threats, "Ctrl+T", enabled=self._is_coached
        )
        add(
            Section.STUDY,
            "review",
            tr("&Review", "look back over a game"),
            self._review,
            "Ctrl+R",
            enabled=lambda: self._may_study() and len(match.line) > 1,
        )
        add(
            Section.STUDY,
            "explore",
            tr("&Explore"),
            self._explore,
            *("Ctrl+E", "Ctrl+B", "Ctrl+Shift+A"),
            image="explore",
            enabled=self._may_study,
            checked=lambda: match.analysing,
        )
        add(
            Section.BUTTONS,
            "show_win",
            tr("Show the Win"),
            self._show_win,
            "Ctrl+G",
            image="win",
            enabled=lambda: self._may_study() and self._position(),
        )
        self.views.hint.when_built(lambda hint: hint.dismissed.connect(coach.drop_hint))
        self.views.graph.when_built(lambda graph: graph.picked.connect(self.session.reviewer.show))
        self.views.explorer.when_built(lambda explorer: explorer.chosen.connect(self._play))
        match.changed.connect(self._drop_earlier_hint)
        self.modes.changed.connect(self._follow)

    def _is_coached(self) -> bool:
        return self.modes.current.is_coached()

    def _may_study(self) -> bool:
        """A shared game can have hints, but cannot wait while it is studied."""
        return self._is_coached() and not self.match.is_shared

    def _position(self) -> Position | None:
        return self.modes.current.coached_position()

    def _hint(self) -> None:
        self.show_side_panel()
        (self.modes.current.own_hint() or self.session.coach.ask_hint)()

    def _show_win(self) -> None:
        from core.controllers.coach.win_line import WinLineMode

        mode = WinLineMode(self.game, self.match.shown.position, self.session.engine)
        mode.found.connect(self.match.mark_assisted)
        self.modes.enter(mode)

    def _review(self) -> None:
        self.show_side_panel()
        self.session.coach.drop_hint()
        self.match.mark_assisted()
        if self.match.analysing:
            explored = self.match.line[-1]
            self.match.set_analysing(False)
            self.match.show(explored)
        self.session.reviewer.start()

    def _explore(self) -> None:
        self.match.set_analysing(not self.match.analysing)
        if self.match.analysing:
            self.show_side_panel()
            self.session.coach.drop_hint()

    def _play(self, move: Move) -> None:
        if self.session.scene.state.playable:
            self.modes.current.play(move)

    def _drop_earlier_hint(self, change: MatchChange) -> None:
        """A new game may begin in the position of a hint, and would count as helped."""
        if change.loaded:
            self.session.coach.drop_hint()

    def _follow(self) -> None:
        coach, coached = self.session.coach, self._is_coached()
        coach.watch(
            self._position(),
            threats=coached and self.session.settings.threats.value,
            evaluations=coached and self.match.analysing,
        )
        is_reassured = coach.sees_no_threat and self.match.current.ply > 1
        is_told = coach.hint or coach.threats or coach.move_evaluations or is_reassured
        if self.modes.in_game and is_told:
            self.match.mark_assisted()
