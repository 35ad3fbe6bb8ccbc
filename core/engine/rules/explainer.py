"""What a game can say of a move in its own terms: its lines, forks and gaps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from core.engine.rules.analyst import P_contra, Threat, Verdict
from core.engine.rules.idea import Idea
from core.engine.rules.position import Move, Position
from core.engine.rules.puzzle import Puzzle
from core.engine.text import tr

P_co = TypeVar("P_co", bound=Position, covariant=True)


class Reason(NamedTuple):
    """Some sentences, and the marks that show them on the board."""

    text: str = ""
    marks: tuple[Threat, ...] = ()
    idea: Idea | None = None


def joined(*reasons: Reason) -> Reason:
    """Say several things, each on a line of its own. The first idea among them is drawn."""
    text = "\n".join(reason.text for reason in reasons if reason.text)
    marks = tuple(mark for reason in reasons for mark in reason.marks)
    return Reason(text, marks, next((reason.idea for reason in reasons if reason.idea), None))


class Step(NamedTuple):
    """What kind of move one of a line is, and what it does."""

    title: str
    reason: Reason = Reason()


class Region(NamedTuple):
    """The part of the board in which a move lies."""

    text: str
    cells: tuple[int, ...]


class Danger(NamedTuple):
    """A win of the opponent that the course teaches a player to see, and that a move leaves."""

    reason: Reason
    win: Verdict
    """Its winner and its length."""


class Played(Protocol[P_co]):
    """What a story needs of a `Record`."""

    @property
    def positions(self) -> Sequence[P_co]:
        """The start, then the position after each move."""

    @property
    def moves(self) -> Sequence[Move]:
        """The moves, in order."""

    def move_number(self, index: int) -> int:
        """Number the move at an index of `moves`."""


class Explainer(Generic[P_contra]):
    """Puts into words what an analyst has proved. It looks no further than the course's pupil does,
    so a window can call it.

    This base class knows no game, and so has little to say. Where a method takes `to_mover`,
    that addresses whoever makes the move as "you". Each subject has a sentence of its own, since
    in other languages the verb changes with it.
    """

    def proved_win(self, side: str, moves: int | None) -> str:
        """Say that a side wins within so many of its own moves, if that is known, or has won."""
        if moves is None:
            return tr("{side} can force a win.", side=side)
        if not moves:
            #: {side} is the name of a side: X, O, Fox or Geese.
            return tr("{side} won.", side=side)
        return tr(
            "{side} can force a win within %n move.",
            "{side} can force a win within %n moves.",
            moves,
            side=side,
        )

    def ignored_block(self, position: P_contra, move: Move) -> Move | None:
        """Return the block, if a move ignores a threat to win at once."""
        return None

    def missed(self, position: P_contra, win: Verdict, *, to_mover: bool = False) -> Reason:
        """Describe the win that the side to move has, and is about to pass over."""
        return Reason(tr("There was a sure win."))

    def allowed(self, after: P_contra, win: Verdict, *, to_mover: bool = False) -> Reason:
        """Describe the win that the last move has left to the side to move."""
        return Reason(tr("The other side can now force a win."))

    def plain_win(self, position: P_contra) -> Verdict | None:
        """Return a win of the side to move that the course teaches a player to see."""
        return None

    def danger(self, position: P_contra, move: Move, *, to_mover: bool = False) -> Danger | None:
        """Describe the plain win that a move leaves to the opponent, or only puts off."""
        return None

    def guard(self, position: P_contra) -> Move | None:
        """Return a move that makes no threat, and leaves no `danger`."""
        return None

    def principle(self, position: P_contra, move: Move, better: Move) -> Reason:
        """Give the course's rule by which another move comes first, if there is one."""
        return Reason()

    def purpose(self, position: P_contra, move: Move) -> Reason:
        """Say what a move would do, if that is plain to see. The marks fit the board before it."""
        return Reason()

    def tell(self, position: P_contra, line: Sequence[Move], winner: str | None) -> Step:
        """Tell the first move of a line of best play. The marks fit the board after it."""
        return Step(tr("Next move"))

    def region(self, position: P_contra, move: Move) -> Region:
        """Narrow the board down to a part that holds a move."""
        return Region(tr("Look at the marked cell."), (move.target,))

    def puzzle(self, position: P_contra, before: Verdict, after: Verdict) -> Puzzle | None:
        """Make a puzzle of a position in which a fault turned one verdict into the other."""
        return None

    def story(self, record: Played[P_contra], reader: str | None) -> str:
        """Tell how a game was decided, calling the side `reader` "you".

        It says only what the moves prove, and is empty unless the game ended on the board.
        """
        outcome = record.positions[-1].outcome
        return str(outcome.reason) if outcome else ""
