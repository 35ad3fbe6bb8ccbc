"""Asks the player whose turn it is for a move, times it, and plays the answer."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from core.engine import Move
from core.engine.record.node import Node
from core.engine.rules.results import TIME_FORFEIT, Ending
from core.model.common.settings import Setting
from core.model.play.clock import Clock
from core.model.play.match import Match
from core.model.play.match_state import MatchChange
from core.model.play.players import Player


class Referee(QObject):
    """Only one player is asked at a time, and a question is withdrawn when the game changes."""

    changed = Signal()
    answered = Signal(object, object)
    """A `Move` is about to be played, which leaves its side so many seconds, or None."""

    reply_ms = 300
    """The least time before an answer to a person, so that both moves can be seen."""

    def __init__(self, match: Match, clock: Clock, pace_ms: Setting[int]) -> None:
        """`pace_ms` is the least time between moves that no person makes."""
        super().__init__(match)
        self._match, self._clock, self._pace_ms = match, clock, pace_ms
        self._stepping = False
        self._holders: set[object] = set()
        self._asked: tuple[Player, Node] | None = None
        self._waiting: Player | None = None
        match.changed.connect(self._follow_match)
        match.lineup.state_changed.connect(self._follow)
        clock.ran_out.connect(self._forfeit)

    @property
    def can_pause(self) -> bool:
        """Whether the game would go on by itself: between two computers, or on a clock."""
        match = self._match
        return not match.people or (self._clock.applies and not match.is_shared)

    @property
    def paused(self) -> bool:
        """Whether such a game is held."""
        return self._match.state.paused and self.can_pause

    @property
    def halted(self) -> bool:
        """Whether nobody may move, because of a pause or a player who is away."""
        return self.paused or any(player.is_away for player in self._match.players.values())

    @property
    def thinking(self) -> bool:
        """Whether a move that no person here has to make is on its way."""
        player = self._asked[0] if self._asked else None
        return player is not None and not player.is_person and not player.stuck

    def set_paused(self, paused: bool) -> None:
        """Hold or release a game that `can_pause`."""
        self._stepping = False
        self._match.set_paused(paused)
        self._follow()

    def hold_computers(self) -> None:
        """Pause a game between two computers, so that a change to it can be seen."""
        if not self._match.people:
            self.set_paused(True)

    def step(self) -> None:
        """Make one move, and then hold."""
        self._stepping = True
        self._match.set_paused(True)
        self._follow()

    def set_suspended(self, holder: object, suspended: bool) -> None:
        """Stop the computers and clocks for as long as any holder wants. A friend cannot wait."""
        if suspended != (holder in self._holders):
            self._holders ^= {holder}
            self._follow()

    def _follow_match(self, change: MatchChange) -> None:
        if change.loaded:
            self._stepping = False
        self._follow()

    def _follow(self) -> None:
        match = self._match
        player, node = match.player_to_move, match.current
        held = (self._holders and not match.is_shared) or (self.halted and not self._stepping)
        wanted = not (node.outcome or match.analysing) and (player.is_person or not held)
        question = (player, node) if wanted else None
        if question != self._asked:
            self._withdraw()
            if question:
                self._ask(player, node)
        self._clock.run(wanted and not held and not player.stuck)
        match.set_paused(self.paused)  # A pause does not outlast the game's need of it.
        self.changed.emit()

    def _ask(self, player: Player, node: Node) -> None:
        self._asked = player, node
        player.moved.connect(self._play)
        watched = not self._match.people and not self._stepping
        least_ms = self._pace_ms.value if watched else self.reply_ms
        player.ask(node, least_ms, self._clock.allowance())
        if player.is_person:
            self._waiting = self._match.players[self._match.game.opponent(node.position.turn)]
            self._waiting.think_ahead(node)

    def _withdraw(self) -> None:
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None
        if self._asked:
            player, self._asked = self._asked[0], None
            player.moved.disconnect(self._play)
            player.cancel()

    def _play(self, move: Move) -> None:
        self._stepping = False
        left = self._match.player_to_move.time_left(self._clock.press())
        self.answered.emit(move, left)
        self._match.play(move, left)

    def _forfeit(self, side: str) -> None:
        """In a game at two computers, each side calls its own time."""
        if not self._match.is_shared:
            self._match.conclude(Ending(self._match.game.opponent(side), TIME_FORFEIT))
