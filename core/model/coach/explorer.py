"""The opening explorer: the moves of one position, their values, and the player's results."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from core.engine import Game, Move, Position
from core.engine.rules.analyst import Evaluation, best_first
from core.engine.rules.symmetry import symmetric_moves
from core.model.coach.coach import Coach
from core.model.common.engine_client import EngineClient
from core.model.library.library import Library
from core.storage import openings
from core.storage.openings import Line, Tally

_SECONDS = 15
_AGAIN_MS = 100


class OwnResults(QObject):
    """Has the thinking process add up the player's results, after reading any new games."""

    changed = Signal()

    def __init__(self, game: Game, library: Library, engine: EngineClient) -> None:
        super().__init__(engine)
        self.tallies: dict[Move, Tally] | None = {}
        """None while some games cannot be counted."""
        self._game, self._library, self._engine = game, library, engine
        self._position: Position | None = None
        self._again = QTimer(self, singleShot=True, interval=_AGAIN_MS)
        self._again.timeout.connect(self._count)
        library.retry_due.connect(self._resume)

    def watch(self, position: Position | None) -> None:
        """Find the results for a position. With none, spare time goes to reading games."""
        self._position, self.tallies = position, None if self.tallies is None else {}
        self._count()

    def refresh(self) -> None:
        """Look in the library again."""
        if self._position:
            self._count()
        else:
            self._read_games()

    def _resume(self) -> None:
        if self.tallies is None:
            self.refresh()

    def _count(self) -> None:
        self._engine.cancel(self)
        if self._position:
            self._engine.submit(
                self,
                openings.own_results,
                self._library.path,
                self._position,
                receive=self._receive,
                seconds=_SECONDS,
                background=True,
            )
        elif self.tallies is None:
            self._read_games()

    def _receive(self, tallies: dict[Move, Tally] | None) -> None:
        self.tallies = tallies
        self.changed.emit()
        if tallies is None:
            self._read_games()

    def _read_games(self) -> None:
        """If the library fails here, it says why, and `retry_due` takes this up again."""
        files = self._library.read(lambda db: openings.without_lines(db, self._game.key))
        if files:
            self.tallies = None
            self._engine.submit(
                self,
                openings.read_lines,
                files,
                receive=self._store,
                seconds=_SECONDS,
                background=True,
                spare=not self._position,
            )
        elif files is not None and self._position:
            self._again.start()
        elif files is not None:
            self.tallies = {}

    def _store(self, lines: list[Line]) -> None:
        self._library.write(lambda db: openings.put(db, lines))
        if not self._library.is_behind:
            self._read_games()


class Explorer(QObject):
    """Follows the position that the coach evaluates."""

    changed = Signal()

    def __init__(self, coach: Coach, results: OwnResults) -> None:
        super().__init__(coach)
        self.game, self.results = coach.game, results
        self.position: Position | None = None
        self.groups: list[tuple[Move, ...]] = []
        """The position's moves, grouped with those that a symmetry makes the same."""
        self.ranks: dict[Move, int] = {}
        """Each move's place when the best comes first."""
        self._coach = coach
        results.changed.connect(self.changed)
        coach.changed.connect(self._follow)

    def evaluation(self, move: Move) -> Evaluation:
        """Return what is known of a move."""
        found = self._coach.move_evaluations
        return found.moves.get(move, Evaluation()) if found else Evaluation()

    def tally(self, moves: tuple[Move, ...]) -> Tally:
        """Return the player's results after any of some moves."""
        tallies = [(self.results.tallies or {}).get(move, Tally()) for move in moves]
        return Tally(*map(sum, zip(*tallies, strict=True)))

    def _follow(self) -> None:
        found = self._coach.move_evaluations
        position = self._coach.evaluated if found else None
        if found and position:
            order = best_first(found.moves, position.turn)
            self.ranks = {move: rank for rank, move in enumerate(order)}
        if position != self.position:
            self.position = position
            self.groups = symmetric_moves(self.game, position) if position else []
            self.results.watch(position)
        self.changed.emit()
