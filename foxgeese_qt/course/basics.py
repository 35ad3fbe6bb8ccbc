"""The first lessons: the rules, and what it is to keep the fox in."""

from __future__ import annotations

from random import Random

from core.engine import Phrase
from core.engine.foxgeese import FOXGEESE
from core.model.training.course import Lesson
from core.model.training.tutor import LessonStep, Reading, one_move

_position = FOXGEESE.parse_position

_DRILL_STEPS = 5
# Positions from games between the levels, each with the only move that wins.
BLOCKS = {
    "c6 b5,c4,f5,g4 geese": "c4-d5",
    "f5 a4,c4,f3,g4 geese": "f3-e4",
    "d5 a4,d3,e4,g4 geese": "d3-c4",
    "c4 b3,c2,e4,f3 geese": "c2-d3",
    "e4 b3,d3,e2,g4 geese": "e2-f3",
    "h5 b5,d5,e4,h3 geese": "h3-g4",
    "e6 b5,c4,f5,g4 geese": "c4-d5",
    "d7 a6,c6,f5,g6 geese": "f5-e6",
    "f7 b5,d5,d7,g6 geese": "d5-e6",
    "b5 a4,b3,d5,f5 geese": "b3-c4",
    "h7 c6,d5,f5,f7 geese": "f5-g6",
}


def _first_steps(rng: Random) -> tuple[LessonStep, ...]:
    return (
        LessonStep(
            Phrase("The aim"),
            FOXGEESE.start,
            Reading(
                Phrase(
                    "One player has the fox, and the other the four geese. The fox wants to slip "
                    "past them to the bottom row. The geese want to box it in until it cannot "
                    "move.\n\nNothing jumps, and nothing is captured."
                )
            ),
        ),
        one_move(
            Phrase("Moving a goose"),
            Phrase("A goose takes one diagonal step up the board. Move any goose."),
            FOXGEESE.start,
            " ".join(map(FOXGEESE.name_move, FOXGEESE.start.moves())),
            Phrase("One goose moves each turn, and it can never go back."),
            tip=Phrase("Click it, and then a square that lights up."),
        ),
        one_move(
            Phrase("The names of squares"),
            Phrase(
                "A square is named by the letter below it and the number beside it. Move the goose "
                "on h1 to g2."
            ),
            FOXGEESE.start,
            "h1-g2",
            Phrase(
                "That is written h1-g2. Point at a name in any text, such as e8, and it lights up."
            ),
        ),
        one_move(
            Phrase("Moving the fox"),
            Phrase("The fox takes one diagonal step too, but either way. Step back up the board."),
            _position("e4 b3,d3,f3,h3 fox"),
            "e4-d5 e4-f5",
            Phrase("The fox can wait and wander. The geese must keep coming."),
        ),
        one_move(
            Phrase("The fox wins"),
            Phrase("You are past the geese. Step onto the bottom row."),
            _position("e2 a4,c4,e4,h3 fox"),
            "e2-d1 e2-f1",
            Phrase("The fox has won."),
        ),
        one_move(
            Phrase("Closing the trap"),
            Phrase("The fox has one way out. Take it away."),
            _position("e8 a6,c6,d7,g6 geese"),
            "g6-f7",
            Phrase(
                "A fox with no move has lost.\n\nThis game is also called Fox and Hounds. It is "
                "not the one on a board shaped like a cross."
            ),
        ),
    )


def _holding(rng: Random) -> tuple[LessonStep, ...]:
    return (
        one_move(
            Phrase("Closing a gap"),
            Phrase("The fox is next to your line. Find the only move that keeps it in."),
            _position("d5 b5,d3,e4,f5 geese"),
            "d3-c4",
            Phrase("When the fox comes close, look where it could step next."),
        ),
        one_move(
            Phrase("A line must bend"),
            Phrase("Geese who always line up in one row lose. Find a move that keeps the fox in."),
            _position("c4 b3,d3,e4,g4 geese"),
            "e4-d5 g4-f5",
            Phrase(
                "Both good moves bend the line even more. That is hard to guess, so this course "
                "gives you shapes to follow."
            ),
        ),
    )


def _find_the_block(rng: Random) -> tuple[LessonStep, ...]:
    title, task = Phrase("Find the block"), Phrase("Only one move keeps the fox in. Find it.")
    return drill(rng, BLOCKS, title, task, Phrase("The fox is kept in."))


def drill(
    rng: Random, answers: dict[str, str], title: Phrase, task: Phrase, praise: Phrase
) -> tuple[LessonStep, ...]:
    """Ask for the one right move in a few positions."""
    chosen = rng.sample(sorted(answers), _DRILL_STEPS)
    return tuple(one_move(title, task, _position(at), answers[at], praise) for at in chosen)


LESSONS = (
    Lesson("first-steps", Phrase("First steps"), _first_steps),
    Lesson("holding", Phrase("Holding the line"), _holding),
    Lesson("find-the-block", Phrase("Drill: find the block"), _find_the_block),
)
