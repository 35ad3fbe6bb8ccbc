"""The game that the player last chose, which the next one starts from."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date

from core.engine import HUMAN, Game, GameError, Level, Position, Record
from core.engine.tree import GameTree
from core.model.settings import Settings


class UsualGame:
    """Reads the level, seats, names and start from the settings, whatever those hold."""

    def __init__(self, game: Game, settings: Settings) -> None:
        self._game, self._settings = game, settings

    def level(self) -> Level:
        """Return the level that the player last chose."""
        try:
            return self._game.level(self._settings.level.value)
        except GameError:
            return self._game.levels[(len(self._game.levels) - 1) // 2]

    def seats(self) -> dict[str, str]:
        """Return the seats that the player last chose."""
        known = [HUMAN, *(level.name for level in self._game.levels)]
        stored = self._settings.seats.value
        defaults = zip(self._game.sides, (HUMAN, self.level().name), strict=True)
        return {
            side: stored[side] if stored.get(side) in known else seat for side, seat in defaults
        }

    def start(self) -> Position:
        """Return the start that the player last chose."""
        try:
            return self._game.parse_position(self._settings.start.value)
        except GameError:
            return self._game.start

    def names(self, seats: Mapping[str, str]) -> dict[str, str]:
        """Name the people in some seats: the player alone, or the two who last played."""
        people = self._people(seats)
        stored = self._settings.names.value if len(people) > 1 else {}
        names = {side: stored[side] for side in people if isinstance(stored.get(side), str)}
        if people and not any(names.values()):
            names[people[0]] = self._settings.own_name.value
        return names

    def tree(self) -> GameTree:
        """Begin the game that the player last chose."""
        return self.new_tree(self.seats(), self.start())

    def new_tree(
        self, seats: Mapping[str, str], start: Position, names: Mapping[str, str] | None = None
    ) -> GameTree:
        """Begin a game today, by default between the people who usually play."""
        tree = GameTree(Record.new(self._game, seats, start))
        for side, name in (self.names(tree.seats) if names is None else names).items():
            tree.set_name(side, name)
        tree.set_date(date.today())
        return tree

    def remember_seats(self, seats: Mapping[str, str]) -> None:
        """Offer these seats next time."""
        self._settings.seats.set(dict(seats))
        if levels := [seat for seat in seats.values() if seat != HUMAN]:
            self._settings.level.set(levels[-1])

    def remember_names(self, tree: GameTree) -> None:
        """Offer the names in a game next time."""
        people = self._people(tree.seats)
        if len(people) == 1:
            self._settings.own_name.set(tree.name(people[0]))
        elif people:
            self._settings.names.set({side: tree.name(side) for side in people})

    def _people(self, seats: Mapping[str, str]) -> list[str]:
        return Record.new(self._game, seats).humans
