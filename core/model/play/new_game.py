"""The game that the player last chose, which the next one starts from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import date

from core.engine import HUMAN, Game, GameError, Position, Record, tr
from core.engine.record.tree import GameTree
from core.engine.rules.game import Level
from core.engine.rules.time_control import TAG, TimeControl, parse_time_control
from core.model.common.settings import Settings
from core.model.play.read_only_match import ReadOnlyMatch

MATCH = "match"
"""The choice of whichever level suits the player's rating. No game has this as a seat."""


class NewGameDefaults:
    """Reads the level, seats, names, start and clock from the settings, whatever those hold."""

    def __init__(
        self,
        game: Game,
        settings: Settings,
        profile_names: Callable[[], list[str]],
        matched: Callable[[str], Level],
    ) -> None:
        """The player's own name is the first. `matched` picks a side's level for a close game."""
        self._game, self._settings, self._matched = game, settings, matched
        self._profile_names = profile_names

    @property
    def own_name(self) -> str:
        """The name of the profile, which someone who plays alone need not have."""
        return self._profile_names()[0]

    @property
    def known_names(self) -> list[str]:
        """The names of all profiles."""
        return list(filter(None, self._profile_names()))

    def opponent(self) -> str:
        """Return the level that the player last chose, or `MATCH`."""
        try:
            return self._game.level(self._settings.level.value).name
        except GameError:
            return MATCH

    def choices(self) -> dict[str, str]:
        """Return who the player last chose for each side: `HUMAN`, a level or `MATCH`."""
        known = [HUMAN, MATCH, *(level.name for level in self._game.levels)]
        stored = self._settings.seats.value
        defaults = zip(self._game.sides, (HUMAN, self.opponent()), strict=True)
        return {
            side: stored[side] if stored.get(side) in known else seat for side, seat in defaults
        }

    def seats_for(self, choices: Mapping[str, str]) -> dict[str, str]:
        """Put a level in the place of each `MATCH`."""
        return {
            side: self._matched(side).name if choice == MATCH else choice
            for side, choice in choices.items()
        }

    def choices_for(self, seats: Mapping[str, str]) -> dict[str, str]:
        """Undo `seats_for`, for as long as the player wants to be matched."""
        choices, remembered = dict(seats), self.choices()
        levels = [side for side in seats if side not in self._people(seats)]
        for side in levels:
            if (self.opponent() if len(levels) == 1 else remembered[side]) == MATCH:
                choices[side] = MATCH
        return choices

    def start(self) -> Position:
        """Return the start that the player last chose."""
        try:
            return self._game.parse_position(self._settings.start.value)
        except GameError:
            return self._game.start

    def time_control(self) -> TimeControl | None:
        """Return the clock that the player last chose."""
        return parse_time_control(self._settings.clock.value)

    def names(self, seats: Mapping[str, str]) -> dict[str, str]:
        """Name the people in some seats: the player alone, or the two who last played."""
        people = self._people(seats)
        if len(people) < 2:
            return dict.fromkeys(people, self.own_name)
        stored = self._settings.names.value
        names = {side: stored[side] for side in people if isinstance(stored.get(side), str)}
        if len(names) == len(people) and all(names.values()):
            return names
        others = (name for name in self.known_names if name != self.own_name)
        #: Word these two just as "Player {number}".
        usual = self.own_name or tr("Player 1"), next(others, tr("Player 2"))
        return dict(zip(people, usual, strict=True))

    def tree(self) -> GameTree:
        """Begin the game that the player last chose."""
        return self.new_tree(self.choices(), self.start(), control=self.time_control())

    def new_tree(
        self,
        choices: Mapping[str, str],
        start: Position,
        names: Mapping[str, str] | None = None,
        control: TimeControl | None = None,
    ) -> GameTree:
        """Begin a game today, by default between the people who usually play."""
        tree = GameTree(Record.new(self._game, self.seats_for(choices), start))
        for side, name in (self.names(tree.seats) if names is None else names).items():
            tree.set_name(side, name)
        tree.set_date(date.today())
        if control:
            tree.tags[TAG] = str(control)
        return tree

    def remember_choices(self, choices: Mapping[str, str]) -> None:
        """Offer these choices next time."""
        self._settings.seats.set(dict(choices))
        if levels := [choice for choice in choices.values() if choice != HUMAN]:
            self._settings.level.set(levels[-1])

    def remember_names(self, tree: GameTree) -> None:
        """Offer the two people in a game next time."""
        people = self._people(tree.seats)
        if len(people) > 1:
            self._settings.names.set({side: tree.name(side) for side in people})

    def _people(self, seats: Mapping[str, str]) -> list[str]:
        return Record.new(self._game, seats).humans


def choices_to_go_on(match: ReadOnlyMatch, defaults: NewGameDefaults) -> dict[str, str]:
    """Choose the players after a finished game: the same, but one level up after a win."""
    game, record = match.game, match.tree.record()
    choices = defaults.choices_for(match.tree.seats)
    if record.humans == [record.result]:
        side = game.opponent(record.result)
        fair = [level.name for level in game.levels if level.unbeatable_as != side]
        if choices[side] in fair[:-1]:
            choices[side] = fair[fair.index(choices[side]) + 1]
    return choices | dict(match.state.next_seats)
