"""The formations with which the geese beat every fox. `training.formations` finds them.

Each is written as it stands on the bottom rank. One rank further up it is its own mirror image,
two ranks up it is as written again, and so on.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.engine.foxgeese.board import SIZE, SQUARES, file_and_rank, square_at
from core.engine.foxgeese.position import FoxGeesePosition, parse_move, parse_squares
from core.engine.rules.idea import Idea
from core.engine.rules.position import Move, bits
from core.engine.text import Phrase


class Formation(NamedTuple):
    """A way for the geese to stand, and their step from it."""

    key: str
    """Is stored with the player's progress, and so must never change."""
    title: Phrase
    lesson: str
    geese: str
    """Their squares, in the order in which a picture joins them."""
    step: str
    """The usual step."""
    alarms: str = ""
    """The squares to watch. With the fox on one, the geese play `answer` instead."""
    answer: str = ""
    answer_lesson: str = ""


FORMATIONS = (
    Formation("wall", Phrase("Wall", "a formation"), "march", "b1 d1 f1 h1", "h1-g2"),
    Formation(
        "hook", Phrase("Hook", "a formation"), "march", "b1 d1 f1 g2", "f1-e2", "e2", "b1-c2", "cup"
    ),
    Formation(
        "stair",
        Phrase("Stair", "a formation"),
        "march",
        "b1 d1 e2 g2",
        "d1-c2",
        "c2",
        "g2-f3",
        "ramp",
    ),
    Formation(
        "ladle",
        Phrase("Ladle", "a formation"),
        "march",
        "b1 c2 e2 g2",
        "c2-b3",
        "b3 d3",
        "b1-a2",
        "alarms",
    ),
    Formation("gate", Phrase("Gate", "a formation"), "march", "b1 b3 e2 g2", "b1-c2"),
    Formation("cup", Phrase("Cup", "a formation"), "cup", "c2 d1 f1 g2", "f1-e2"),
    Formation("spoon", Phrase("Spoon", "a formation"), "cup", "c2 d1 e2 g2", "c2-b3"),
    Formation("swan", Phrase("Swan", "a formation"), "cup", "b3 d1 e2 g2", "d1-c2"),
    Formation("ramp", Phrase("Ramp", "a formation"), "ramp", "b1 d1 e2 f3", "d1-c2"),
    Formation(
        "snake",
        Phrase("Snake", "a formation"),
        "ramp",
        "b1 c2 e2 f3",
        "c2-b3",
        "e4",
        "c2-d3",
        "kite",
    ),
    Formation("crab", Phrase("Crab", "a formation"), "ramp", "b1 b3 e2 f3", "b1-c2"),
    Formation(
        "kite",
        Phrase("Kite", "a formation"),
        "kite",
        "b1 d3 e2 f3",
        "b1-a2",
        "f5",
        "f3-g4",
        "stars",
    ),
    Formation("arrow", Phrase("Arrow", "a formation"), "kite", "c2 d1 e2 h1", "h1-g2"),
    Formation("stars", Phrase("Stars", "a formation"), "stars", "b1 d3 e2 g4", "e2-f3"),
    Formation("comet", Phrase("Comet", "a formation"), "stars", "b1 d3 f3 g4", "b1-a2"),
    Formation("mouse", Phrase("Mouse", "a formation"), "stars", "b3 c2 e2 h1", "h1-g2"),
)
_BY_SQUARES = {frozenset(parse_squares(each.geese)): each for each in FORMATIONS}


def shifted(square: int, ranks: int) -> int:
    """Move a square up the board, or down, and mirror it for each rank."""
    file, rank = file_and_rank(square)
    return square_at(SIZE - 1 - file if ranks % 2 else file, rank + ranks)


class Stand(NamedTuple):
    """A formation on the board, with its last goose on some rank."""

    formation: Formation
    rank: int = 0

    @property
    def geese(self) -> tuple[int, ...]:
        """The geese's squares."""
        return self._squares(self.formation.geese)

    @property
    def alarms(self) -> tuple[int, ...]:
        """The squares to watch, as far as they are on the board."""
        return tuple(square for square in self._squares(self.formation.alarms) if square in SQUARES)

    @property
    def steps(self) -> tuple[Move, ...]:
        """The usual step, and then any answer. Near the top, one may lead off the board."""
        written = filter(None, (self.formation.step, self.formation.answer))
        return tuple(
            Move(shifted(move.target, self.rank), shifted(move.origin or 0, self.rank))
            for move in map(parse_move, written)
        )

    @property
    def idea(self) -> Idea:
        """The formation and its alarms, to be drawn."""
        #: A heading. {formation} is a bare name, such as Wall. Leave out an article that varies.
        title = Phrase("The {formation}", formation=self.formation.title)
        return Idea(self.formation.lesson, title, self.geese, self.alarms)

    def step(self, fox: int) -> Move:
        """Choose the step for a fox on some square."""
        return self.steps[fox in self.alarms]

    def lesson(self, fox: int) -> str:
        """Name the lesson that teaches that step."""
        return self.formation.answer_lesson if fox in self.alarms else self.formation.lesson

    def after(self, step: Move) -> Stand:
        """Return the formation that one of `steps` makes."""
        stand = stand_on(step.target if goose == step.origin else goose for goose in self.geese)
        assert stand, "Every step leads to a formation."
        return stand

    def _squares(self, names: str) -> tuple[int, ...]:
        return tuple(shifted(square, self.rank) for square in parse_squares(names))


def stand_on(squares: Iterable[int]) -> Stand | None:
    """Recognise the formation that some squares make, if any."""
    geese = list(squares)
    rank = min(geese, default=0) // SIZE
    formation = _BY_SQUARES.get(frozenset(shifted(goose, -rank) for goose in geese))
    return Stand(formation, rank) if formation else None


def stand_of(position: FoxGeesePosition) -> Stand | None:
    """Recognise the formation of the geese, if any."""
    return stand_on(bits(position.geese))


def method_move(position: FoxGeesePosition) -> Move | None:
    """Return the step from the geese's formation, if they are in one and can make it now.

    It is sure to win only in a game that they have played by the method from the start.
    """
    stand = stand_of(position)
    step = stand.step(position.fox) if stand else None
    return step if step in position.moves() else None


def course_move(position: FoxGeesePosition, moves: Sequence[Move]) -> Move | None:
    """Pick what the course explains of some moves: the method's, or the first into a formation."""
    if position.fox_to_move:
        return None
    if (step := method_move(position)) in moves:
        return step
    return next((move for move in moves if stand_of(position.after(move))), None)


def account(position: FoxGeesePosition, move: Move) -> tuple[Phrase, Idea] | None:
    """Say which formation a move of the geese makes, if any, and draw that."""
    before, after = stand_of(position), stand_of(position.after(move))
    if position.fox_to_move or not after:
        return None
    made, idea = after.formation.title, after.idea._replace(area=())  # The fox has yet to move.
    if not before or move != method_move(position):
        #: {made} is a formation's bare name. Write "the formation {made}" if it would be declined.
        return Phrase("It makes the {made}.", made=made), idea
    words = {"formation": before.formation.title, "made": made}
    if position.fox in before.alarms:
        text = Phrase(
            "The fox is on an alarm square, so the {formation} becomes the {made}.", **words
        )
    else:
        text = Phrase("After the {formation} comes the {made}.", **words)
    return text, idea._replace(lesson=before.lesson(position.fox))
