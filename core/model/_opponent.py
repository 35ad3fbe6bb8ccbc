"""Makes the computer's moves."""

from __future__ import annotations

from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from core.engine import HUMAN, Move, Position, tasks
from core.model._game_model import GameModel
from core.model._thinker import Thinker


class Opponent(QObject):
    """Watches the game, and thinks whenever a level has the turn."""

    changed = Signal()

    reply_ms = 300
    """The least time before an answer to a human, so that both moves can be seen."""

    def __init__(self, model: GameModel, thinker: Thinker, seed: int | None) -> None:
        super().__init__(model)
        self.pace_ms = 800
        """The least time between the moves of two computers."""
        self._model, self._thinker = model, thinker
        self._seeds = Random(seed)
        self._seed = 0.0
        self._paused = self._stepping = False
        self._suspended = True
        self._question: tuple[Position, str] | None = None
        self._answer: tuple[Move, bool] | None = None
        self._proof: tuple[Position, str] | None = None
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._play)
        model.replaced.connect(self._begin)
        model.changed.connect(self._follow)
        self._begin()

    @property
    def paused(self) -> bool:
        """Whether a game between two computers is held."""
        return self._paused and not self._model.record.humans

    @property
    def thinking(self) -> bool:
        """Whether a move is on its way."""
        return self._question is not None and not self._thinker.is_stuck(self)

    @property
    def proved_winner(self) -> str | None:
        """The side whose level has a proved win in the game as it stands."""
        record = self._model.record
        if self._proof and self._proof[0] in record.positions[-2:]:
            return self._proof[1] if record.seats[self._proof[1]] != HUMAN else None
        return None

    def set_paused(self, paused: bool) -> None:
        """Hold or release a game between two computers."""
        self._paused, self._stepping = paused, False
        self._follow()

    def step(self) -> None:
        """Make one move, and then hold."""
        self._paused = self._stepping = True
        self._follow()

    def set_suspended(self, suspended: bool) -> None:
        """Make no moves while the board shows something other than the game."""
        self._suspended = suspended
        self._follow()

    def _begin(self) -> None:
        self._seed = self._seeds.random()
        self._paused = self._stepping = False
        self._question = self._proof = None
        self._drop()

    def _drop(self) -> None:
        self._answer = None
        self._wait.stop()
        self._thinker.cancel(self)

    def _follow(self) -> None:
        record = self._model.record
        position, seat = record.position, record.seats[record.position.turn]
        held = self._suspended or (self.paused and not self._stepping)
        question = None if held or seat == HUMAN or position.outcome else (position, seat)
        if question != self._question:
            self._question = question
            self._drop()
            if question:
                self._wait.start(self.reply_ms if record.humans or self._stepping else self.pace_ms)
                # Asked once everyone has seen the change, so that quick jobs can go first.
                QTimer.singleShot(0, self, self._ask)
        self.changed.emit()

    def _ask(self) -> None:
        if self._question and not self._answer:
            position, level = self._question
            seed = f"{self._seed} {position}"
            self._thinker.submit(self, tasks.choose, level, position, seed, receive=self._receive)

    def _receive(self, answer: tuple[Move, bool]) -> None:
        self._answer = answer
        if not self._wait.isActive():
            self._play()

    def _play(self) -> None:
        if self._answer and self._question:
            (move, proved), position = self._answer, self._question[0]
            self._proof = (position.play(move), position.turn) if proved else None
            self._stepping = False
            self._model.play(move)
