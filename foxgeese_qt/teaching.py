"""The rules and lesson of Fox and Geese."""

from __future__ import annotations

from dataclasses import replace

from core.engine import Phrase
from core.engine.foxgeese import FOXGEESE
from core.model import Picture
from core.shell import LessonStep, RulesPage

_position = FOXGEESE.parse_position


def rules() -> tuple[RulesPage, ...]:
    """List the pages of the rules."""
    return (
        RulesPage(
            Phrase("Moving"),
            Phrase(
                "One fox meets four geese on the black squares. The geese move first, one goose "
                "a turn.\n\nA move is one diagonal step to an empty square. A goose steps only up "
                "the board. The fox steps any way. Nothing jumps, and nothing is captured."
            ),
            replace(Picture.of(FOXGEESE.start), hint=FOXGEESE.parse_move("h1-g2")),
        ),
        RulesPage(
            Phrase("The fox wins"),
            Phrase(
                "The fox wins by reaching the bottom row. It also wins if no goose has a move "
                "left.\n\nGeese cannot turn back, so one gap in their line is enough."
            ),
            Picture.of(_position("d1 a4,c4,e4,h3 geese"), FOXGEESE.parse_move("e2-d1")),
        ),
        RulesPage(
            Phrase("The geese win"),
            Phrase(
                "The geese win by leaving the fox no move.\n\nWith perfect play they always do, "
                "in 22 moves at most. But one slip usually lets the fox through."
            ),
            Picture.of(_position("e8 a6,c6,d7,f7 fox"), FOXGEESE.parse_move("g6-f7")),
        ),
    )


def lesson() -> tuple[LessonStep, ...]:
    """List the steps of the lesson."""
    return (
        LessonStep(
            Phrase("Keeping the line"),
            Phrase("Four geese on one row leave no way through. Bring the last goose up."),
            _position("f3 a2,c2,e2,h1 geese"),
            ("h1-g2",),
            Phrase(
                "A straight line is safe. Geese win by rebuilding it, one row higher each time."
            ),
        ),
        LessonStep(
            Phrase("Closing a gap"),
            Phrase("The fox is next to your line. Find the only move that keeps it in."),
            _position("d5 b5,d3,e4,f5 geese"),
            ("d3-c4",),
            Phrase("When the fox presses, shut the square that it is heading for."),
        ),
        LessonStep(
            Phrase("Springing the trap"),
            Phrase("The fox has one way out. Take it away."),
            _position("e8 a6,c6,d7,g6 geese"),
            ("g6-f7",),
            Phrase("A fox with no move has lost."),
        ),
        LessonStep(
            Phrase("Breaking the line"),
            Phrase("Now you are the fox. A goose has run ahead. Take the gap to the bottom row."),
            _position("f3 a2,c2,e4,g2 fox"),
            ("f3-e2", "c2-d3", "e2-d1 e2-f1"),
            Phrase("Geese cannot step back. Once the fox is level with them, it is through."),
        ),
    )
