"""Who plays the game in progress, and when they may."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QIcon, QKeySequence

from core.controllers.controller import Context, Controller
from core.controllers.play.new_game import RematchController
from core.engine import HUMAN, tr
from core.engine.text import excerpt
from core.model.common.status import Choice
from core.model.household import picture_of
from core.model.play.new_game import MATCH
from core.model.play.players import Player
from core.views.common.art import portrait
from core.views.common.labels import literal
from core.views.common.menus import Section, passing_menu, pop_up
from core.views.common.words import PACES, level_title, player_name, seat_title
from core.views.game_ui import is_usual_start

_NUMBER_KEYS = 9
_NEXT_OPPONENT, _UNBEATABLE = "next opponent", "unbeatable"


class PlayersController(Controller):
    """The Level menu, and the menu on each player's card."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._defaults, self._own_name = self.session.defaults, self.session.defaults.own_name
        texts = {MATCH: ""}
        for number, level in enumerate(self.game.levels, 1):
            texts[level.name] = tr(
                "{number}  {title} — {about}",
                number=number,
                title=level.title,
                about=level.description,
            )
        levels = self.actions.add_choices(
            Section.LEVELS,
            "levels",
            texts,
            self._choose_level,
            chosen=self._chosen_level,
            enabled=lambda: self.modes.in_game and not self.match.is_played_elsewhere,
        )
        automatic, *fixed = levels.actions()
        self.actions.menus.menu_of(Section.LEVELS).insertSeparator(fixed[0])
        self.actions.on_refresh(lambda: automatic.setText(self._automatic_text()))
        for number, action in enumerate(fixed[:_NUMBER_KEYS], 1):
            action.setShortcut(QKeySequence(f"Ctrl+{number}"))
        self.views.players.pressed.connect(self._offer_players)
        self.match.changed.connect(self._withdraw_notice)
        self.session.data.household.changed.connect(self._follow_own_name)

    def _automatic_text(self) -> str:
        """Name the level that plays now or, if it was not matched, the one that would."""
        match, side = self.match, self._computer_side() or self.game.sides[1]
        is_playing = self._chosen_level() == MATCH and match.seats[side] != HUMAN
        seats = match.seats if is_playing and not match.is_over else {side: MATCH}
        level = level_title(self.game, self._defaults.seats_for(seats)[side])
        return tr("&Automatic — now {level}", level=level)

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
        #: {level} is such as "Level 3", and {side} is X, O, Fox or Geese.
        offer = tr("Let {level} play {side}", level=level, side=self.game.side_titles[waiting])
        choice = Choice(offer, lambda: self._seat({waiting: name}))
        self.session.notices.post(tr("Two people are playing this game."), choice, topic="level")

    def _choose_next(self, name: str) -> None:
        """Remember an opponent for the next game, since this one is over."""
        match, defaults = self.match, self.session.defaults
        side = self._computer_side() or self.game.sides[1]
        defaults.remember_choices(defaults.choices_for(match.seats) | {side: name})
        match.choose_next_opponent(side, name)
        text = tr("Your next opponent: {level}.", level=seat_title(self.game, name))
        self.session.notices.post(text, topic=_NEXT_OPPONENT)

    def _offer_players(self, side: str) -> None:
        """Show who else could play a side."""
        if self.match.is_by_message:
            self._offer_message_commands(side)
            return
        match, menu = self.match, passing_menu(self.window)
        self.session.data.household.refresh()
        chosen = self._defaults.choices_for(match.seats)[side], match.players[side].name

        def offer(text: str, picture: str, seat: str, name: str = "") -> None:
            action = menu.addAction(literal(text), lambda: self._seat({side: seat}, name))
            action.setCheckable(True)
            action.setChecked((seat, name) == chosen)
            action.setIcon(portrait(picture) if picture else QIcon())

        for name, picture in self._people_for(side).items():
            offer(excerpt(name, 40) or tr("You"), picture, HUMAN, name)
        if len(match.people) > 1 and not match.tree.finished:
            menu.addAction(tr("&Names…"), self._rename)
        menu.addSeparator()
        offer(tr("Automatic level"), "", MATCH)
        for level in self.game.levels:
            offer(level_title(self.game, level.name), "", level.name)
        pop_up(menu, self.views.players.cards[side])

    def _offer_message_commands(self, side: str) -> None:
        menu = passing_menu(self.window)
        menu.addActions([self.actions["message_players"], self.actions["finish_here"]])
        pop_up(menu, self.views.players.cards[side])

    def _people_for(self, side: str) -> dict[str, str]:
        """Give the names and pictures. Against the computer, a game is always the profile's own."""
        data, other = self.session.data, self.game.opponent(side)
        if other not in self.match.people:
            return {data.profile.name: picture_of(data.profile)}
        taken = self.match.players[other].name or data.profile.name
        people = {profile.name: picture_of(profile) for profile in data.household.present}
        people.setdefault(tr("Guest"), "guest")
        return {name: picture for name, picture in people.items() if name and name != taken}

    def _seat(self, choices: Mapping[str, str], name: str = "") -> None:
        """Change who plays a side. `name` is for a person."""
        match, defaults = self.match, self._defaults
        if match.is_shared or match.is_over:
            return
        defaults.remember_choices(defaults.choices_for(match.seats) | dict(choices))
        seats = match.seats | defaults.seats_for(choices)
        people = [side for side in seats if seats[side] == HUMAN]
        names = {side: match.players[side].name if side in people else "" for side in seats}
        names |= {side: name for side in choices if side in people}
        for side in people:
            if len(people) > 1 and not names[side]:
                names[side] = defaults.own_name or tr("Player 1")
            elif len(people) == 1 and len(match.people) > 1:
                names[side] = defaults.own_name
        match.seat(seats, names)
        defaults.remember_names(match.tree)

    def _rename(self) -> None:
        from core.views.play.names import ask_for_names

        match, known = self.match, self._defaults.known_names
        names = {side: match.tree.name(side) for side in match.people}
        if changed := ask_for_names(self.window, self.game, names, known):
            match.seat({}, changed)
            self._defaults.remember_names(match.tree)

    def _follow_own_name(self) -> None:
        """Let the player's new name stand for the old one in an unfinished game."""
        match, old, new = self.match, self._own_name, self._defaults.own_name
        self._own_name = new
        called = (old,) if old else ("", tr("Player 1"))
        own = [side for side in match.people if match.tree.name(side) in called]
        if new != old and len(own) == 1 and not (match.tree.finished or match.state.pairing):
            match.seat({}, {own[0]: new})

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
        if (
            len(match.people) != 1
            or match.is_played_elsewhere
            or off_the_line
            or not self.modes.in_game
        ):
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
            "Ctrl+Shift+P",
            visible=lambda: referee.can_pause,
            checked=lambda: referee.paused,
        )
        text = tr("&One Move")
        add("step", text, referee.step, "Ctrl+.", visible=lambda: not match.people)
        self.actions.add_choices(
            Section.WATCHING,
            "pace",
            {ms: str(title) for ms, title in PACES.items()},
            pace.set,
            chosen=lambda: pace.value,
            submenu=tr("Sp&eed"),
            visible=lambda: not match.people,
        )
        self.window.blocked.connect(self._wait_for_dialog)

    def _wait_for_dialog(self, is_open: bool) -> None:
        """A move made behind New or Open would be dropped with the game, and never asked about."""
        self.session.referee.set_suspended(self, is_open)

    def _is_under_way(self) -> bool:
        return self.modes.in_game and not (self.match.current.outcome or self.match.analysing)
