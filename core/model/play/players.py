"""Whoever can be asked for a move: a person here, a level, or a friend elsewhere."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from core.engine import HUMAN, MOVE_SECONDS, Game, Level, Move, tasks
from core.engine.record.node import Node
from core.engine.record.tree import GameTree
from core.model.common.engine_client import EngineClient
from core.model.play.match_state import MatchState
from core.storage import by_message


class Player(QObject):
    """Is asked for a move, and answers with a signal. This base class never answers."""

    moved = Signal(object)
    """The `Move` that was asked for."""
    changed = Signal()
    """`stuck` or `is_away` may have changed."""

    is_person = False
    """Whether this is someone at this computer, who moves on its board."""
    is_away = False
    """Whether the whole game has to wait for this player to come back."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.name = name
        """A person's own name, if it is known."""

    @property
    def stuck(self) -> bool:
        """Whether the answer will not come without help."""
        return False

    def ask(self, node: Node, least_ms: int, allowance: float | None = None) -> None:
        """Ask for a move, no sooner than it can be followed and within any seconds allowed."""

    def time_left(self, counted: float | None) -> float | None:
        """Say what the player's answer has left on its clock, given what was counted here."""
        return counted

    def cancel(self) -> None:
        """Withdraw the question, or stop thinking ahead. No answer comes after this."""

    def think_ahead(self, node: Node) -> None:
        """Say that a person here is thinking over a position, so that the time can be used."""

    def offer(self, move: Move) -> None:
        """Pass on a move that was made on the board. Only a person takes it."""

    def is_sure_to_win(self, node: Node) -> bool:
        """Whether the player holds a proof that it wins from a position."""
        return False


class Person(Player):
    """Answers with what is played on the board."""

    is_person = True

    def __init__(self, name: str = "") -> None:
        super().__init__(name)
        self._asked = False

    def ask(self, node: Node, least_ms: int, allowance: float | None = None) -> None:
        """Wait for `offer`."""
        self._asked = True

    def cancel(self) -> None:
        """Stop waiting."""
        self._asked = False

    def offer(self, move: Move) -> None:
        """Answer, if it is this person's turn."""
        if self._asked:
            self.moved.emit(move)


FRIEND = "friend"
"""The seat for which such a player is made. In the game itself, a friend is a human."""


class Friend(Player):
    """Answers with the moves that arrive over the connection, and their times."""

    def __init__(self, name: str = "") -> None:
        super().__init__(name)
        self.is_away = True
        self._clock: float | None = None
        self._allowance = 0.0

    def set_away(self, away: bool) -> None:
        """Say whether the connection is down."""
        if away != self.is_away:
            self.is_away = away
            self.changed.emit()

    def deliver(self, move: Move, clock: float | None, allowance: float) -> None:
        """Answer with a move that has been checked, and the seconds that the friend claims."""
        self._clock, self._allowance = clock, allowance
        self.moved.emit(move)

    def time_left(self, counted: float | None) -> float | None:
        """Believe the friend's clock, as far as our own count and the allowance bear it out."""
        if self._clock is None or counted is None:
            return self._clock
        return min(self._clock, round(counted + self._allowance, 1))


CORRESPONDENT = "correspondent"
"""The seat of a friend whose moves are pasted. Its `Player` never answers."""

_PONDER_SECONDS = 6


class Computer(Player):
    """Has the thinking process choose its moves."""

    def __init__(self, level: Level, engine: EngineClient, seed: float, *, ponders: bool) -> None:
        super().__init__()
        self._level, self._engine, self._seed = level, engine, seed
        self._ponders = ponders
        self._question: Node | None = None
        self._seconds = MOVE_SECONDS
        self._answer: tuple[Move, bool] | None = None
        self._proof: tuple[Node, Move] | None = None
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._play)
        engine.stuck_changed.connect(self.changed)

    @property
    def stuck(self) -> bool:
        """Whether its thinking keeps failing."""
        return self._engine.is_stuck(self)

    def ask(self, node: Node, least_ms: int, allowance: float | None = None) -> None:
        """Start thinking."""
        self._question = node
        self._seconds = MOVE_SECONDS if allowance is None else allowance
        self._wait.start(min(least_ms, int(self._seconds * 1000)))
        # Only once everyone has seen the change, so that the coach's quick jobs can go first.
        QTimer.singleShot(0, self, self._think)

    def cancel(self) -> None:
        """Stop thinking."""
        self._question = self._answer = None
        self._wait.stop()
        self._engine.cancel(self)

    def think_ahead(self, node: Node) -> None:
        """Ponder for a while, when the worker has nothing else to do."""
        if self._ponders:
            self._engine.submit(
                self,
                tasks.ponder,
                self._level.name,
                node.position,
                receive=lambda _: None,
                seconds=_PONDER_SECONDS,
                spare=True,
            )

    def is_sure_to_win(self, node: Node) -> bool:
        """A proof holds after the move that it came with, and after any reply to that."""
        return any(self._proof == (step.parent, step.move) for step in node.path()[-2:])

    def _think(self) -> None:
        if self._question and not self._answer:
            position = self._question.position
            seed = f"{self._seed} {position}"
            self._engine.submit(
                self,
                tasks.choose,
                self._level.name,
                position,
                seed,
                receive=self._receive,
                seconds=self._seconds,
            )

    def _receive(self, answer: tuple[Move, bool]) -> None:
        self._answer = answer
        if not self._wait.isActive():
            self._play()

    def _play(self) -> None:
        if self._question and self._answer:
            node, (move, proved) = self._question, self._answer
            self._proof = (node, move) if proved else None
            self.moved.emit(move)


MakePlayer = Callable[[str, str], Player]
"""Makes the player for a seat and a person's name."""


class PlayerFactory:
    """Makes the player for a seat. With a `seed`, the levels repeat themselves and never ponder."""

    def __init__(self, game: Game, engine: EngineClient, seed: int | None) -> None:
        self._game, self._engine, self._seeds = game, engine, Random(seed)
        self._ponders = seed is None

    def __call__(self, seat: str, name: str) -> Player:
        """Make a person or a friend of that name, or a level."""
        if seat == HUMAN:
            return Person(name)
        if seat == FRIEND:
            return Friend(name)
        if seat == CORRESPONDENT:
            return Player(name)
        level = self._game.level(seat)
        return Computer(level, self._engine, self._seeds.random(), ponders=self._ponders)


class Lineup(QObject):
    """Keeps a player for each side, and replaces one only when its seat or name has changed."""

    state_changed = Signal()
    """A player has got stuck, gone away, or come back."""

    def __init__(self, make_player: MakePlayer, parent: QObject) -> None:
        super().__init__(parent)
        self.players: dict[str, Player] = {}
        self._make_player = make_player
        self._seated: dict[str, tuple[str, str]] = {}

    def start_afresh(self) -> None:
        """Have `seat` replace both players."""
        self._seated = {}

    def seat(self, tree: GameTree, state: MatchState) -> bool:
        """Bring the players in step with a game, and say whether one was replaced."""
        wanted = {side: _seat_and_name(tree, state, side) for side in tree.game.sides}
        before, self._seated = self._seated, wanted
        for side in wanted:
            if wanted[side] != before.get(side):
                self.players[side] = self._make_player(*wanted[side])
                self.players[side].changed.connect(self.state_changed)
        return wanted != before


def _seat_and_name(tree: GameTree, state: MatchState, side: str) -> tuple[str, str]:
    """In a retry, a person may have come over from the other side."""
    if side == state.friend_side:
        return FRIEND, tree.name(side)
    if side == by_message.friend_side(tree) and not tree.finished:
        return CORRESPONDENT, tree.name(side)
    seat = (state.retry_seats or tree.seats)[side]
    came_over = seat != tree.seats[side]
    return seat, tree.name(tree.game.opponent(side) if came_over else side)
