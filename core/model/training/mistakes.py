"""The player's own faults, as puzzles that come back until they are learnt."""

from __future__ import annotations

from datetime import date, timedelta

from PySide6.QtCore import QObject, Signal

from core.engine import Game, Move, Puzzle, tasks
from core.model.common.engine_client import EngineClient
from core.model.library.library import Library
from core.storage import mistakes
from core.storage.mistakes import LEARNT, Mistake

_MOST_GAMES_AT_ONCE = 20
_SECONDS_A_GAME = 60
_DAYS_UNTIL_DUE = 1, 3, 7  # After a miss, and after each success since.


class Mistakes(QObject):
    """Has the thinking process search the games in the library, when asked, and each only once."""

    changed = Signal()

    def __init__(self, game: Game, library: Library, engine: EngineClient) -> None:
        super().__init__(engine)
        self.waiting: list[Mistake] = []
        """Those that are not learnt yet, whether they are due or not."""
        self._game, self._library, self._engine = game, library, engine
        self._unstudied: list[tuple[str, str, str]] = []

    @property
    def due(self) -> list[Mistake]:
        """Those to be tried today, in order."""
        return [mistake for mistake in self.waiting if mistake.due <= date.today().isoformat()]

    @property
    def studying(self) -> bool:
        """Whether more may be found soon."""
        return bool(self._unstudied)

    def refresh(self) -> None:
        """Read what every window has written."""
        self.waiting = self._library.read(lambda db: mistakes.waiting(db, self._game.key)) or []
        self.changed.emit()

    def study(self) -> None:
        """Search the newest games that have not been searched."""
        key = self._game.key
        found = self._library.read(lambda db: mistakes.unstudied(db, key, _MOST_GAMES_AT_ONCE))
        self._unstudied = found or []
        self._study_next()

    def stop(self) -> None:
        """Leave the rest of the games for another time."""
        self._engine.cancel(self)
        self._unstudied = []

    def puzzle(self, mistake: Mistake) -> Puzzle:
        """Set a mistake as a puzzle."""
        return Puzzle(self._game.parse_position(mistake.position), mistake.plies, mistake.theme)

    def record(self, mistake: Mistake, *, solved: bool) -> None:
        """Put a mistake off. One solved at first sight, or often enough since, is learnt."""
        streak = mistake.streak + 1 if solved else 0
        due = LEARNT
        if (mistake.due or not solved) and streak < len(_DAYS_UNTIL_DUE):
            due = (date.today() + timedelta(_DAYS_UNTIL_DUE[streak])).isoformat()
        later = mistake._replace(due=due, streak=streak)
        self._library.write(lambda db: mistakes.update(db, self._game.key, later))
        self.refresh()

    def _study_next(self) -> None:
        if self._unstudied:
            _, side, text = self._unstudied[0]
            self._engine.submit(
                self,
                tasks.faults,
                text,
                side,
                receive=self._receive,
                seconds=_SECONDS_A_GAME,
                background=True,
            )
        self.refresh()

    def _receive(self, faults: list[tuple[Puzzle, Move]]) -> None:
        game, (key, _, _) = self._game, self._unstudied.pop(0)
        found = [
            Mistake(str(position), plies, theme, game.name_move(move), key)
            for (position, plies, theme), move in faults
        ]
        self._library.write(lambda db: mistakes.add(db, game.key, key, found))
        self._study_next()
