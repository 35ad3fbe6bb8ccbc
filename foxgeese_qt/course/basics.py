"""The lessons and drills of Fox and Geese."""

from __future__ import annotations

from random import Random

from core.engine import Phrase
from core.engine.foxgeese import FOXGEESE
from core.model.training.course import Chapter, Course, Lesson
from core.model.training.tutor import Ask, Dialogue, LessonStep, Reading, one_move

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
GAPS = {
    "g4 a4,c4,e4,h3 fox": "g4-f3",
    "d5 b5,e4,f5,g4 fox": "d5-c4",
    "d3 b3,c2,f3,g4 fox": "d3-e2",
    "f3 a2,d3,e2,h3 fox": "f3-g2",
    "c6 a6,d5,e6,g6 fox": "c6-b5",
    "f5 b3,c4,e4,h3 fox": "f5-g4",
    "e6 b5,e4,f5,h3 fox": "e6-d5",
    "c4 a2,d3,e2,g2 fox": "c4-b3",
    "d7 b5,c6,f5,g6 fox": "d7-e6",
    "g6 b5,d5,e4,h5 fox": "g6-f5",
    "b5 a4,d3,e4,h5 fox": "b5-c4",
    "b7 a6,d5,f5,g6 fox": "b7-c6",
}


def first_steps() -> tuple[LessonStep, ...]:
    """List the steps of the first lesson."""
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
            Phrase(
                "A goose takes one diagonal step up the board. Click any goose, and then a square "
                "that lights up."
            ),
            FOXGEESE.start,
            " ".join(map(FOXGEESE.name_move, FOXGEESE.start.moves())),
            Phrase("One goose moves each turn, and it can never go back."),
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
            Phrase("A fox with no move has lost."),
        ),
    )


def _holding(rng: Random) -> tuple[LessonStep, ...]:
    return (
        one_move(
            Phrase("Keeping the line"),
            Phrase("Four geese on one row leave no way through. Bring the last goose up."),
            _position("f3 a2,c2,e2,h1 geese"),
            "h1-g2",
            Phrase(
                "A straight line is safe. Geese win by making it again, one row higher each time."
            ),
        ),
        one_move(
            Phrase("Closing a gap"),
            Phrase("The fox is next to your line. Find the only move that keeps it in."),
            _position("d5 b5,d3,e4,f5 geese"),
            "d3-c4",
            Phrase("When the fox comes close, block the square that it is heading for."),
        ),
    )


def _breaking(rng: Random) -> tuple[LessonStep, ...]:
    return (
        LessonStep(
            Phrase("Breaking the line"),
            _position("f3 a2,c2,e4,g2 fox"),
            Dialogue(
                Ask(
                    Phrase(
                        "Now you are the fox. A goose has run ahead. Take the gap to the bottom "
                        "row."
                    ),
                    "f3-e2",
                    "c2-d3",
                ),
                Ask(
                    Phrase(
                        "Now you are the fox. A goose has run ahead. Take the gap to the bottom "
                        "row."
                    ),
                    "e2-d1 e2-f1",
                ),
                praise=Phrase(
                    "Geese cannot step back. Once the fox is level with them, it is through."
                ),
            ),
        ),
        one_move(
            Phrase("Two ways at once"),
            Phrase("Find the square that leads to two gaps. One goose cannot close both."),
            _position("e4 b3,d3,e2,h3 fox"),
            "e4-f3",
            Phrase("Stay close to the line, and make the geese choose."),
        ),
    )


def _find_the_block(rng: Random) -> tuple[LessonStep, ...]:
    task = Phrase("Only one move keeps the fox in. Find it.")
    return _drill(rng, BLOCKS, Phrase("Find the block"), task, Phrase("The line holds."))


def _spot_the_gap(rng: Random) -> tuple[LessonStep, ...]:
    task, praise = (
        Phrase("Only one move gets the fox through."),
        Phrase("Now the geese cannot keep you in."),
    )
    return _drill(rng, GAPS, Phrase("Spot the gap"), task, praise)


def _drill(
    rng: Random, answers: dict[str, str], title: Phrase, task: Phrase, praise: Phrase
) -> tuple[LessonStep, ...]:
    chosen = rng.sample(sorted(answers), _DRILL_STEPS)
    return tuple(one_move(title, task, _position(at), answers[at], praise) for at in chosen)


COURSE = Course(
    Chapter(
        Phrase("The rules"),
        (
            Lesson("first-steps", Phrase("First steps"), lambda _: first_steps()),
            Lesson("holding", Phrase("Holding the line"), _holding),
            Lesson("find-the-block", Phrase("Drill: find the block"), _find_the_block),
            Lesson("breaking", Phrase("Breaking through"), _breaking),
            Lesson("spot-the-gap", Phrase("Drill: spot the gap"), _spot_the_gap),
        ),
    )
)
