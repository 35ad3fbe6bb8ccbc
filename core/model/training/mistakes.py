"""The player's own faults, as puzzles."""

from __future__ import annotations

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from core.engine import Game, GameError, Move, Puzzle, tasks
from core.model.common.engine_client import EngineClient
from core.model.library.library import Library
from core.storage import mistakes
from core.storage.mistakes import Mistake

_MOST_GAMES_AT_ONCE = 20
_SECONDS_A_GAME = 60


class Mistakes(QObject):
    """Has the thinking process search the games in the library, when asked, and each only once."""

    changed = Signal()

    def __init__(self, game: Game, library: Library, engine: EngineClient) -> None:
        super().__init__(engine)
        self.puzzles: dict[Mistake, Puzzle] = {}
        """Shortest first."""
        self.has_studied = self.has_unstudied = False
        """Whether any finished game has been searched, and whether any is yet to be."""
        self._game, self._library, self._engine = game, library, engine
        self._unstudied: list[tuple[str, str, str]] = []
        library.retry_due.connect(self.refresh)

    @property
    def studying(self) -> bool:
        """Whether more may be found soon."""
        return bool(self._unstudied)

    def refresh(self) -> None:
        """Read what every window has written."""
        key = self._game.key
        if stored := self._library.read(
            lambda db: (mistakes.unlearnt(db, key), mistakes.count_games(db, key))
        ):
            found, (finished, studied) = stored
            self.has_studied, self.has_unstudied = studied > 0, studied < finished
            self.puzzles = {each: puzzle for each in found if (puzzle := self._puzzle(each))}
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

    def _puzzle(self, mistake: Mistake) -> Puzzle | None:
        """Set a mistake as a puzzle, unless its row is damaged."""
        if any(theme.name == mistake.theme for theme in self._game.puzzle_themes):
            with suppress(GameError, TypeError, ValueError):
                position = self._game.parse_position(str(mistake.position))
                if not position.outcome:
                    return Puzzle(position, int(mistake.plies), mistake.theme)
        return None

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
