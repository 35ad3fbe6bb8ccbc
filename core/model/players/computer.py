"""A level as a player."""

from __future__ import annotations

from random import Random

from PySide6.QtCore import QTimer

from core.engine import HUMAN, MOVE_SECONDS, Game, Level, Move, tasks
from core.engine.node import Node
from core.model.players.friend import FRIEND, Friend
from core.model.players.player import Person, Player
from core.model.thinker import Thinker

_PONDER_SECONDS = 6


class Computer(Player):
    """Has the thinking process choose its moves."""

    def __init__(self, level: Level, thinker: Thinker, seed: float, *, ponders: bool) -> None:
        super().__init__(str(level.title))
        self._level, self._thinker, self._seed = level, thinker, seed
        self._ponders = ponders
        self._question: Node | None = None
        self._seconds = MOVE_SECONDS
        self._answer: tuple[Move, bool] | None = None
        self._proof: tuple[Node, Move] | None = None
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._play)
        thinker.stuck_changed.connect(self.changed)

    @property
    def stuck(self) -> bool:
        """Whether its thinking keeps failing."""
        return self._thinker.is_stuck(self)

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
        self._thinker.cancel(self)

    def think_ahead(self, node: Node) -> None:
        """Ponder for a while, when the worker has nothing else to do."""
        if self._ponders:
            self._thinker.submit(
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
            self._thinker.submit(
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


class PlayerFactory:
    """Makes the player for a seat. With a `seed`, the levels repeat themselves and never ponder."""

    def __init__(self, game: Game, thinker: Thinker, seed: int | None) -> None:
        self._game, self._thinker, self._seeds = game, thinker, Random(seed)
        self._ponders = seed is None

    def __call__(self, seat: str, name: str) -> Player:
        """Make a person or a friend of that name, or a level."""
        if seat == HUMAN:
            return Person(name)
        if seat == FRIEND:
            return Friend(name)
        level = self._game.level(seat)
        return Computer(level, self._thinker, self._seeds.random(), ponders=self._ponders)
