"""What a step of a lesson says, accepts and answers, move by move."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from core.engine import Move, Phrase, Position, Record
from core.engine.rules.idea import Idea


class Help(IntEnum):
    """How much is drawn on the board. Each hint or miss adds one step."""

    NONE = 0
    IDEA = 1
    MOVE = 2


class Cue(NamedTuple):
    """What the player is told in one position. With no `right` move, the step is over."""

    text: Phrase
    right: tuple[Move, ...] = ()
    """The moves that are accepted. A hint marks the first."""
    idea: Idea | None = None
    help: Help = Help.NONE
    """What is drawn unasked. Once the step is over, the idea always is."""
    line: tuple[Move, ...] = ()
    """Play from here, to be shown as numbered pieces."""
    tip: Phrase | None = None
    """How the window helps with it. A worksheet leaves this out."""


class Tutor:
    """Leads one step. It remembers nothing: `played` holds the step's position and moves."""

    def cue(self, played: Record) -> Cue:
        """Ask for the player's next move, or end the step."""
        raise NotImplementedError

    def reply(self, played: Record) -> Move | None:
        """Answer the player's move, unless that has ended the step."""
        return None

    def objection(self, played: Record, move: Move) -> Phrase | None:
        """Say what is wrong with a move that is not accepted."""
        return None


class LessonStep(NamedTuple):
    """Something to read or to play, on the real board."""

    title: Phrase
    position: Position
    tutor: Tutor


class Reading(Tutor):
    """A step that is only read."""

    def __init__(
        self,
        text: Phrase,
        idea: Idea | None = None,
        line: tuple[Move, ...] = (),
        tip: Phrase | None = None,
    ) -> None:
        self._cue = Cue(text, idea=idea, line=line, tip=tip)

    def cue(self, played: Record) -> Cue:
        """Give the text."""
        return self._cue


class Ask(NamedTuple):
    """One turn of a `Dialogue`."""

    text: Phrase
    right: str
    """The moves that are accepted, separated by spaces."""
    reply: str = ""


class Dialogue(Tutor):
    """A step whose moves are all written down."""

    def __init__(
        self,
        *asks: Ask,
        praise: Phrase,
        idea: Idea | None = None,
        help: Help = Help.NONE,
        tip: Phrase | None = None,
    ) -> None:
        self._tip = tip
        self._asks, self._praise, self._idea, self._help = asks, praise, idea, help

    def cue(self, played: Record) -> Cue:
        """Ask the next question, or praise."""
        done = (len(played.moves) + 1) // 2
        if done == len(self._asks):
            return Cue(self._praise, idea=self._idea)
        text, right, _ = self._asks[done]
        moves = tuple(map(played.game.parse_move, right.split()))
        return Cue(text, moves, self._idea, self._help, tip=self._tip)

    def reply(self, played: Record) -> Move | None:
        """Give the answer that is written down."""
        name = self._asks[len(played.moves) // 2].reply
        return played.game.parse_move(name) if name else None


def one_move(
    title: Phrase,
    task: Phrase,
    position: Position,
    right: str,
    praise: Phrase,
    tip: Phrase | None = None,
) -> LessonStep:
    """Make the commonest kind of step. `right` is as in `Ask`."""
    return LessonStep(title, position, Dialogue(Ask(task, right), praise=praise, tip=tip))
