"""What a match needs of a player, and the simplest one: a person at this computer."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from core.engine import Move, tr
from core.engine.node import Node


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

    @property
    def title(self) -> str:
        """What to call the player."""
        return self.name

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

    @property
    def title(self) -> str:
        """The person's name, if it is known."""
        return self.name or tr("Human")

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
