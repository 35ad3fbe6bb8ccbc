"""Who plays the game in progress, and when they may."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtGui import QKeySequence

from core.controllers.actions import Actions, check
from core.controllers.modes import ModeSwitch
from core.engine import HUMAN, tr
from core.model.common.settings import Setting, Settings
from core.model.common.status import Choice, Notices
from core.model.play.match import Match
from core.model.play.new_game import MATCH, NewGameDefaults
from core.model.play.players import Player
from core.model.play.referee import Referee
from core.views.common.menus import Section
from core.views.common.words import PACES, seat_title
from core.views.game_ui import GameUi, is_usual_start
from core.views.play.players import PlayersPanel, ask_for_names

_NUMBER_KEYS = 9
_NEXT_OPPONENT = "next opponent"


class PlayersController(QObject):
    """The Level menu, Names, and the lists beside the board."""

    def __init__(
        self,
        actions: Actions,
        match: Match,
        defaults: NewGameDefaults,
        settings: Settings,
        notices: Notices,
        panel: PlayersPanel,
    ) -> None:
        super().__init__(actions)
        self._game, self._match, self._defaults = match.game, match, defaults
        self._settings, self._notices, self._panel = settings, notices, panel
        texts = {
            level.name: tr("{level} — {about}", level=level.title, about=level.description)
            for level in match.game.levels
        }
        matching = {MATCH: tr("&Match My Level")}
        self._levels = actions.add_choices(Section.LEVELS, "levels", matching, self._choose_level)
        menu = actions.menus.add_submenu(Section.LEVELS, tr("&Fixed Level"))
        actions.extend_choices(self._levels, menu, texts)
        for number, action in enumerate(menu.actions()[:_NUMBER_KEYS], 1):
            action.setShortcut(QKeySequence(f"Ctrl+{number}"))
        text = tr("&Say When the Computer Has a Proved Win")
        actions.add_setting(Section.PROOFS, "announce_proofs", text, settings.announce_proofs)
        self._names = actions.add(Section.PLAY, "names", tr("&Names…"), self._rename)
        panel.chosen.connect(self._seat_changed)
        for signal in match.players_changed, match.lines_changed:
            signal.connect(self._follow)

    def _computer_side(self) -> str | None:
        """Return the side that the Level menu stands for: the second, if both are computers."""
        people = self._match.tree.record().seated(self._match.seats).humans
        return next((side for side in reversed(self._game.sides) if side not in people), None)

    def _choose_level(self, name: str) -> None:
        self._settings.level.set(name)
        if self._match.is_over:
            self._choose_next(name)
            return
        if side := self._computer_side():
            self._seat({side: name})
            return
        waiting = self._game.opponent(self._match.current.position.turn)
        level = seat_title(self._game, self._defaults.seats_for({waiting: name})[waiting])
        offer = tr("Let {level} play {side}", level=level, side=self._game.side_titles[waiting])
        choice = Choice(offer, lambda: self._seat({waiting: name}))
        self._notices.post(tr("Both sides are played by humans."), choice, topic="level")

    def _choose_next(self, name: str) -> None:
        """Remember an opponent for the next game, since this one is over."""
        match, defaults = self._match, self._defaults
        side = self._computer_side() or self._game.sides[1]
        defaults.remember_choices(defaults.choices_for(match.seats) | {side: name})
        match.state.next_seats = {side: name}
        text = tr("Your next opponent: {level}.", level=seat_title(self._game, name))
        self._notices.post(text, topic=_NEXT_OPPONENT)
        self._follow()

    def _seat_changed(self, seats: Mapping[str, str]) -> None:
        self._seat({side: seat for side, seat in seats.items() if seat != self._match.seats[side]})

    def _seat(self, choices: Mapping[str, str]) -> None:
        match, defaults = self._match, self._defaults
        if not choices or match.is_shared or match.is_over:
            return
        defaults.remember_choices(defaults.choices_for(match.seats) | dict(choices))
        match.seat(defaults.seats_for(choices))
        self._follow()
        if len(match.people) == 1 and not match.tree.finished:
            self._carry_name_to(match.people[0])

    def _carry_name_to(self, side: str) -> None:
        """Let the player's own name follow them when they change sides."""
        tree, other, name = (
            self._match.tree,
            self._game.opponent(side),
            self._settings.own_name.value,
        )
        if name and not tree.name(side) and tree.tags.get(tree.name_tag(other)) == name:
            self._match.seat({}, {side: name, other: ""})

    def _rename(self) -> None:
        match = self._match
        people = match.tree.record().humans
        names = {side: match.tree.name(side) for side in people}
        if changed := ask_for_names(self._panel.window(), self._game, names):
            match.seat({}, changed)
            self._defaults.remember_names(match.tree)

    def _follow(self) -> None:
        side = self._computer_side()
        choices = self._defaults.choices_for(self._match.seats)
        chosen = "".join(self._match.state.next_seats.values()) if self._match.is_over else ""
        if not chosen:
            self._notices.withdraw(_NEXT_OPPONENT)
        check(self._levels, chosen or (choices[side] if side else self._defaults.opponent()))
        is_own = not self._match.is_shared
        self._levels.setEnabled(is_own)
        self._panel.setEnabled(not self._match.is_over)
        has_people = HUMAN in self._match.tree.seats.values()
        self._names.setEnabled(is_own and has_people and not self._match.tree.finished)


_TOPIC = "unbeatable"


class UnbeatableNotice(QObject):
    """Says it once for each opponent, and only for as long as it is proved of what is on show."""

    def __init__(
        self,
        ui: GameUi,
        modes: ModeSwitch,
        match: Match,
        announce_proofs: Setting[bool],
        notices: Notices,
        swap_sides: Callable[[], None],
    ) -> None:
        super().__init__(modes)
        self._game, self._modes, self._match = ui.game, modes, match
        self._announce_proofs, self._notices, self._swap_sides = (
            announce_proofs,
            notices,
            swap_sides,
        )
        self._ui = ui
        self._warned_of: Player | None = None
        modes.changed.connect(self._follow)

    def _follow(self) -> None:
        match = self._match
        side = self._unbeatable_side()
        if side is None or match.players[side] is not self._warned_of:
            self._notices.withdraw(_TOPIC)
        if side is None or match.players[side] is self._warned_of:
            return
        if self._is_at_the_start(side) or self._announce_proofs.value:
            self._warned_of = player = match.players[side]
            title = self._game.side_titles[side]
            text = tr("Playing {side}, {level} cannot be beaten.", side=title, level=player.title)
            choice = Choice(tr("Play {side} yourself", side=title), self._swap_sides)
            self._notices.post(text, choice, topic=_TOPIC)

    def _unbeatable_side(self) -> str | None:
        match = self._match
        off_the_line = match.analysing or match.shown not in match.current.path()
        if len(match.people) != 1 or match.is_shared or off_the_line or not self._modes.in_game:
            return None
        side = self._game.opponent(match.people[0])
        if self._game.level(match.seats[side]).unbeatable_as != side:
            return None
        is_proved = self._is_at_the_start(side) or match.players[side].is_sure_to_win(match.current)
        return side if is_proved else None

    def _is_at_the_start(self, side: str) -> bool:
        """Whether a side has yet to move, in a game from a start that is a proved win for it."""
        start, *later = self._match.current.path()
        has_moved = any(node.position.turn != side for node in later)
        return not has_moved and is_usual_start(self._ui, start.position)


class WatchingController(QObject):
    """Pauses, steps and paces a game, and holds it while it is not in front."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        match: Match,
        referee: Referee,
        pace_ms: Setting[int],
        blocked: SignalInstance,
    ) -> None:
        super().__init__(actions)
        self._modes, self._match, self._referee = modes, match, referee
        self._pause = actions.add_toggle(
            Section.WATCHING, "pause", tr("&Pause"), referee.set_paused, "Ctrl+P", image="pause"
        )
        self._step = actions.add(
            Section.WATCHING, "step", tr("Play One &Move"), referee.step, "Ctrl+.", image="step"
        )
        menu = actions.menus.add_submenu(Section.WATCHING, tr("&Speed"))
        self._speed = menu.menuAction()
        texts = {pace: str(title) for pace, title in PACES.items()}
        actions.add_setting_choices(menu, "pace", texts, pace_ms)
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
