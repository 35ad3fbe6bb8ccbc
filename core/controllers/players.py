"""Who plays the game in progress."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from core.controllers.commands import Commands, check
from core.engine import HUMAN, tr
from core.model.cards import Choice, Notices
from core.model.match import Match
from core.model.settings import Settings
from core.model.usual_game import MATCH, UsualGame
from core.model.words import seat_title
from core.views.dialogs.names import ask_for_names
from core.views.menus import Section
from core.views.panels.players import PlayersPanel

_NUMBER_KEYS = 9
_NEXT_OPPONENT = "next opponent"


class PlayersController(QObject):
    """The Level menu, Names, and the lists beside the board."""

    def __init__(
        self,
        commands: Commands,
        match: Match,
        usual: UsualGame,
        settings: Settings,
        notices: Notices,
        panel: PlayersPanel,
    ) -> None:
        super().__init__(commands)
        self._game, self._match, self._usual = match.game, match, usual
        self._settings, self._notices, self._panel = settings, notices, panel
        texts = {
            level.name: tr("{level} — {about}", level=level.title, about=level.description)
            for level in match.game.levels
        }
        matching = {MATCH: tr("&Match My Level")}
        self._levels = commands.add_choices(Section.LEVELS, "levels", matching, self._choose_level)
        menu = commands.menus.add_submenu(Section.LEVELS, tr("&Fixed Level"))
        commands.extend_choices(self._levels, menu, texts)
        for number, action in enumerate(menu.actions()[:_NUMBER_KEYS], 1):
            action.setShortcut(QKeySequence(f"Ctrl+{number}"))
        text = tr("&Say When the Computer Has a Proved Win")
        commands.add_setting(Section.PROOFS, "announce_proofs", text, settings.announce_proofs)
        self._names = commands.add(Section.PLAY, "names", tr("&Names…"), self._rename)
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
        level = seat_title(self._game, self._usual.seats_for({waiting: name})[waiting])
        offer = tr("Let {level} play {side}", level=level, side=self._game.side_titles[waiting])
        choice = Choice(offer, lambda: self._seat({waiting: name}))
        self._notices.post(tr("Both sides are played by humans."), choice, topic="level")

    def _choose_next(self, name: str) -> None:
        """Remember an opponent for the next game, since this one is over."""
        match, usual = self._match, self._usual
        side = self._computer_side() or self._game.sides[1]
        usual.remember_choices(usual.choices_for(match.seats) | {side: name})
        match.standing.next_seats = {side: name}
        text = tr("Your next opponent: {level}.", level=seat_title(self._game, name))
        self._notices.post(text, topic=_NEXT_OPPONENT)
        self._follow()

    def _seat_changed(self, seats: Mapping[str, str]) -> None:
        self._seat({side: seat for side, seat in seats.items() if seat != self._match.seats[side]})

    def _seat(self, choices: Mapping[str, str]) -> None:
        match, usual = self._match, self._usual
        if not choices or match.is_shared or match.is_over:
            return
        usual.remember_choices(usual.choices_for(match.seats) | dict(choices))
        match.seat(usual.seats_for(choices))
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
            self._usual.remember_names(match.tree)

    def _follow(self) -> None:
        side = self._computer_side()
        choices = self._usual.choices_for(self._match.seats)
        chosen = "".join(self._match.standing.next_seats.values()) if self._match.is_over else ""
        if not chosen:
            self._notices.withdraw(_NEXT_OPPONENT)
        check(self._levels, chosen or (choices[side] if side else self._usual.opponent()))
        is_own = not self._match.is_shared
        self._levels.setEnabled(is_own)
        self._panel.setEnabled(not self._match.is_over)
        has_people = HUMAN in self._match.tree.seats.values()
        self._names.setEnabled(is_own and has_people and not self._match.tree.finished)
