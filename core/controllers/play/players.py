"""Who plays the game in progress, and when they may."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QKeySequence

from core.controllers.controller import Context, Controller
from core.controllers.play.new_game import RematchController
from core.engine import HUMAN, tr
from core.model.common.status import Choice
from core.model.play.new_game import MATCH
from core.model.play.players import Player
from core.views.common.menus import Section
from core.views.common.words import PACES, player_name, seat_title
from core.views.game_ui import is_usual_start
from core.views.play.players import ask_for_names

_NUMBER_KEYS = 9
_NEXT_OPPONENT, _UNBEATABLE = "next opponent", "unbeatable"


class PlayersController(Controller):
    """The Level menu, Names, and the lists beside the board."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        texts = {MATCH: tr("&Match My Level")}
        for level in self.game.levels:
            texts[level.name] = tr("{level} — {about}", level=level.title, about=level.description)
        levels = self.actions.add_choices(
            Section.LEVELS,
            "levels",
            tr("&Fixed Level"),
            texts,
            self._choose_level,
            chosen=self._chosen_level,
            outside=1,
            enabled=lambda: not self.match.is_shared,
        )
        for number, action in enumerate(levels.actions()[1 : _NUMBER_KEYS + 1], 1):
            action.setShortcut(QKeySequence(f"Ctrl+{number}"))
        text = tr("&Say When the Computer Has a Proved Win")
        setting = self.session.settings.announce_proofs
        self.actions.add_setting(Section.PROOFS, "announce_proofs", text, setting)
        self.actions.add(Section.PLAY, "names", tr("&Names…"), self._rename, enabled=self._may_name)
        self.views.players.chosen.connect(self._seat_changed)
        self.match.changed.connect(self._withdraw_notice)

    def _computer_side(self) -> str | None:
        """Return the side that the Level menu stands for: the second, if both are computers."""
        seats = self.match.seats
        return next((side for side in reversed(self.game.sides) if seats[side] != HUMAN), None)

    def _choose_level(self, name: str) -> None:
        self.session.settings.level.set(name)
        if self.match.is_over:
            self._choose_next(name)
            return
        if side := self._computer_side():
            self._seat({side: name})
            return
        waiting = self.game.opponent(self.match.current.position.turn)
        level = seat_title(self.game, self.session.defaults.seats_for({waiting: name})[waiting])
        offer = tr("Let {level} play {side}", level=level, side=self.game.side_titles[waiting])
        choice = Choice(offer, lambda: self._seat({waiting: name}))
        self.session.notices.post(tr("Both sides are played by humans."), choice, topic="level")

    def _choose_next(self, name: str) -> None:
        """Remember an opponent for the next game, since this one is over."""
        match, defaults = self.match, self.session.defaults
        side = self._computer_side() or self.game.sides[1]
        defaults.remember_choices(defaults.choices_for(match.seats) | {side: name})
        match.choose_next_opponent(side, name)
        text = tr("Your next opponent: {level}.", level=seat_title(self.game, name))
        self.session.notices.post(text, topic=_NEXT_OPPONENT)

    def _seat_changed(self, seats: Mapping[str, str]) -> None:
        self._seat({side: seat for side, seat in seats.items() if seat != self.match.seats[side]})

    def _seat(self, choices: Mapping[str, str]) -> None:
        match, defaults = self.match, self.session.defaults
        if not choices or match.is_shared or match.is_over:
            return
        defaults.remember_choices(defaults.choices_for(match.seats) | dict(choices))
        match.seat(defaults.seats_for(choices))
        if len(match.people) == 1 and not match.tree.finished:
            self._carry_name_to(match.people[0])

    def _carry_name_to(self, side: str) -> None:
        """Let the player's own name follow them when they change sides."""
        tree, other = self.match.tree, self.game.opponent(side)
        name = self.session.settings.own_name.value
        if name and not tree.name(side) and tree.tags.get(tree.name_tag(other)) == name:
            self.match.seat({}, {side: name, other: ""})

    def _rename(self) -> None:
        match = self.match
        people = match.tree.record().humans
        names = {side: match.tree.name(side) for side in people}
        if changed := ask_for_names(self.window, self.game, names):
            match.seat({}, changed)
            self.session.defaults.remember_names(match.tree)

    def _may_name(self) -> bool:
        match = self.match
        return HUMAN in match.tree.seats.values() and not (match.is_shared or match.tree.finished)

    def _next_opponent(self) -> str:
        return "".join(self.match.state.next_seats.values()) if self.match.is_over else ""

    def _chosen_level(self) -> str:
        side, defaults = self._computer_side(), self.session.defaults
        playing = defaults.choices_for(self.match.seats)[side] if side else defaults.opponent()
        return self._next_opponent() or playing

    def _withdraw_notice(self) -> None:
        if not self._next_opponent():
            self.session.notices.withdraw(_NEXT_OPPONENT)


class UnbeatableNotice(Controller):
    """Says it once for each opponent, and only for as long as it is proved of what is on show."""

    def __init__(self, context: Context, rematch: RematchController) -> None:
        super().__init__(context)
        self._swap_sides = rematch.swap_sides
        self._warned_of: Player | None = None
        self.modes.changed.connect(self._follow)

    def _follow(self) -> None:
        match = self.match
        side = self._unbeatable_side()
        if side is None or match.players[side] is not self._warned_of:
            self.session.notices.withdraw(_UNBEATABLE)
        if side is None or match.players[side] is self._warned_of:
            return
        if self._is_at_the_start(side) or self.session.settings.announce_proofs.value:
            self._warned_of = match.players[side]
            title, level = self.game.side_titles[side], player_name(match, side)
            text = tr("Playing {side}, {level} cannot be beaten.", side=title, level=level)
            choice = Choice(tr("Play {side} yourself", side=title), self._swap_sides)
            self.session.notices.post(text, choice, topic=_UNBEATABLE)

    def _unbeatable_side(self) -> str | None:
        match = self.match
        off_the_line = match.analysing or match.shown not in match.current.path()
        if len(match.people) != 1 or match.is_shared or off_the_line or not self.modes.in_game:
            return None
        side = self.game.opponent(match.people[0])
        if self.game.level(match.seats[side]).unbeatable_as != side:
            return None
        is_proved = self._is_at_the_start(side) or match.players[side].is_sure_to_win(match.current)
        return side if is_proved else None

    def _is_at_the_start(self, side: str) -> bool:
        """Whether a side has yet to move, in a game from a start that is a proved win for it."""
        start, *later = self.match.current.path()
        has_moved = any(node.position.turn != side for node in later)
        return not has_moved and is_usual_start(self.views.ui, start.position)


class WatchingController(Controller):
    """Pauses, steps and paces a game. Most games have no use for these, and do not show them."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match, referee, pace = self.match, self.session.referee, self.session.settings.pace_ms
        add = partial(self.actions.add, Section.WATCHING, enabled=self._is_under_way)
        add(
            "pause",
            tr("&Pause"),
            lambda: referee.set_paused(not referee.paused),
            "Ctrl+P",
            image="pause",
            visible=lambda: referee.can_pause,
            checked=lambda: referee.paused,
        )
        text = tr("Play One &Move")
        add("step", text, referee.step, "Ctrl+.", image="step", visible=lambda: not match.people)
        self.actions.add_choices(
            Section.WATCHING,
            "pace",
            tr("&Speed"),
            {ms: str(title) for ms, title in PACES.items()},
            pace.set,
            chosen=lambda: pace.value,
            visible=lambda: not match.people,
        )
        # A move made behind New or Open would be dropped with the game, and never asked about.
        self.window.blocked.connect(lambda is_blocked: referee.set_suspended(self, is_blocked))

    def _is_under_way(self) -> bool:
        return self.modes.in_game and not (self.match.current.outcome or self.match.analysing)
