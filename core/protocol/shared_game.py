"""The game that both computers hold, and the rules for changing it."""

from __future__ import annotations

from dataclasses import replace

from core.engine import DRAW, Game, GameError, Record
from core.engine.record.tree import GameTree
from core.engine.rules.results import (
    AGREEMENT,
    CAUSES,
    RESIGNATION,
    TIME_FORFEIT,
    Ending,
    score_for_rematch,
)
from core.engine.rules.time_control import parse_time_control
from core.protocol.messages import Change, Move, Snapshot, Wish
from core.protocol.reasons import Reason, RefusedError

_ROUNDING = 0.11  # A clock is rounded to a tenth of a second.


class SharedGame:
    """A change is either made whole, or refused with `RefusedError`."""

    def __init__(self, game: Game, snapshot: Snapshot) -> None:
        """Play a snapshot through, checking it as each of its changes would have been."""
        self.game, self.host_side, self.count = game, snapshot.host_side, snapshot.count
        self.series, self.coached = snapshot.series, snapshot.coached
        self.control = parse_time_control(snapshot.time_control)
        self.score = {side: snapshot.score.get(side, 0.0) for side in game.sides if snapshot.score}
        self.clocks: list[float | None] = []
        try:
            self.record = Record.new(game, start=game.parse_position(snapshot.start))
        except GameError:
            raise RefusedError(Reason.ILLEGAL) from None
        _require(self.host_side in game.sides and not self.is_over)
        for move, clock in snapshot.moves:
            self._play(move, clock)
        if ending := snapshot.ending:
            _require(ending.winner in (*game.sides, DRAW) and ending.cause in CAUSES)
            self._end(ending)

    @property
    def is_over(self) -> bool:
        """Whether the game has a result."""
        return self.record.result != "*"

    @property
    def turn(self) -> str:
        """The side to move. It alone changes the game, even after the end, so no changes cross."""
        return self.record.position.turn

    def snapshot(self) -> Snapshot:
        """Write the whole game down."""
        record = self.record
        return Snapshot(
            host_side=self.host_side,
            start=str(record.start),
            time_control=str(self.control or ""),
            moves=list(zip(map(self.game.name_move, record.moves), self.clocks, strict=True)),
            ending=record.ending,
            score=self.score,
            count=self.count,
            series=self.series,
            coached=self.coached,
        )

    def is_coached(self, side: str) -> bool:
        """Whether a side's player may ask the coach."""
        return ("host" if side == self.host_side else "guest") in self.coached

    def is_played_in(self, tree: GameTree) -> bool:
        """Whether a tree stands just where this game does."""
        played = tree.record()
        is_same = (played.positions, played.ending) == (self.record.positions, self.record.ending)
        return is_same and tree.current is tree.root.end() and played.seats == self.record.seats

    def allows(self, wish: Wish) -> bool:
        """Whether a wish could be granted now, given consent."""
        if wish == Wish("rematch"):
            return self.is_over
        if self.is_over:
            return False
        if wish == Wish("draw"):
            return self.game.has_draws
        if wish.what == "takeback":
            return self._last_move_of(wish.side) is not None
        if wish.what == "time":
            return self.control is not None and wish.side == self.turn
        return wish.what == "resign" and wish.side in self.game.sides

    def needs(self, wish: Wish) -> set[str]:
        """Name the sides whose consent a wish needs."""
        return {wish.side} if wish.what in ("resign", "time") else set(self.game.sides)

    def apply(self, change: Change) -> None:
        """Make the next change. Who sent it, and who consented, is for the caller to check."""
        if isinstance(change, Move):
            self._play(change.move, change.clock)
        else:
            _require(self.allows(change.wish))
            self._grant(change.wish)
        self.count += 1

    def _play(self, name: str, clock: float | None) -> None:
        _require(not self.is_over and (clock is None) == (self.control is None))
        if self.control and clock is not None:
            before = self.clocks[-2] if len(self.clocks) > 1 else self.control.seconds
            _require(clock <= (before or 0) + self.control.increment + _ROUNDING)
        try:
            self.record = self.record.play(self.game.parse_move(name))
        except GameError:
            raise RefusedError(Reason.ILLEGAL) from None
        self.clocks.append(clock)

    def _grant(self, wish: Wish) -> None:
        if wish.what == "rematch":
            self.score = score_for_rematch(self.game, self.score, self.record.result)
            self.host_side = self.game.opponent(self.host_side)
            self._keep_moves(0)
            self.record = replace(self.record, ending=None)
        elif wish.what == "takeback":
            self._keep_moves(self._last_move_of(wish.side) or 0)
        elif wish.what == "draw":
            self._end(Ending(DRAW, AGREEMENT))
        else:
            cause = RESIGNATION if wish.what == "resign" else TIME_FORFEIT
            self._end(Ending(self.game.opponent(wish.side), cause))

    def _end(self, ending: Ending) -> None:
        _require(not self.is_over)
        self.record = replace(self.record, ending=ending)

    def _keep_moves(self, count: int) -> None:
        self.record, self.clocks = self.record.truncated(count), self.clocks[:count]

    def _last_move_of(self, side: str) -> int | None:
        """Count the moves before a side's last one, if it has made any."""
        before = self.record.positions[:-1]
        return max((ply for ply, at in enumerate(before) if at.turn == side), default=None)


def _require(condition: bool) -> None:
    if not condition:
        raise RefusedError(Reason.ILLEGAL)
