"""What is worth a sound or a cheer."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from core.engine import ThreatKind
from core.model.common.scene import BoardState, Scene, cells_to_block, is_one_move_on
from core.model.play.clock import LOW_SECONDS, Clock
from core.model.play.match import Match
from core.model.play.match_state import MatchChange


class GameEvent(Enum):
    """Something that has just happened."""

    MOVE = auto()
    THREAT = auto()
    """Only a threat that is marked counts. Any other would be a hint that nobody asked for."""
    LOW_TIME = auto()
    END = auto()
    """Of a game that nobody at this computer has won."""
    WIN = auto()
    FIRST_WIN = auto()


class GameEvents(QObject):
    """Watches the board, the clock and the match. Opening a game is no event."""

    happened = Signal(GameEvent)

    def __init__(self, match: Match, scene: Scene, clock: Clock) -> None:
        super().__init__(match)
        self._match, self._scene, self._clock = match, scene, clock
        self._shown = scene.state
        self._may_warn = False
        self._low_on_time: set[str] = set()
        scene.changed.connect(self._follow_board)
        clock.changed.connect(self._follow_clock)
        match.changed.connect(self._follow_match)

    def _follow_board(self) -> None:
        before, now = self._shown, self._scene.state
        self._shown = now
        if before.position != now.position:
            self._may_warn = is_one_move_on(before, now)
            if self._may_warn:
                self.happened.emit(GameEvent.MOVE)
        if self._may_warn and _shows_danger(now):
            self._may_warn = False
            self.happened.emit(GameEvent.THREAT)

    def _follow_clock(self) -> None:
        """Warn each person once a game, since an increment can cross the line at every move."""
        side = self._clock.running
        is_unwarned = side and side not in self._low_on_time and self._is_here(side)
        if side and is_unwarned and self._clock.left(side) <= LOW_SECONDS:
            self._low_on_time.add(side)
            self.happened.emit(GameEvent.LOW_TIME)

    def _follow_match(self, change: MatchChange) -> None:
        match = self._match
        if change.loaded:
            self._low_on_time.clear()
        if change.ended:
            event = GameEvent.FIRST_WIN if match.state.first_win else GameEvent.WIN
            event = event if self._is_here(match.tree.record().result) else GameEvent.END
            # Not until the board has shown the last move.
            QTimer.singleShot(0, self, lambda: self.happened.emit(event))

    def _is_here(self, side: str) -> bool:
        own_side = self._match.own_side
        return side == own_side if own_side else side in self._match.people


def _shows_danger(state: BoardState) -> bool:
    has_gap = any(threat.kind is ThreatKind.GAP for threat in state.threats)
    return has_gap or bool(cells_to_block(state))
