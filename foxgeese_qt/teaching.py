"""The rules of Fox and Geese."""

from __future__ import annotations

from dataclasses import replace

from core.engine import Phrase
from core.engine.foxgeese import FOXGEESE
from core.model.common.scene import BoardState
from core.views.game_ui import RulesPage

_position = FOXGEESE.parse_position


def rules() -> tuple[RulesPage, ...]:
    """List the pages of the rules."""
    return (
        RulesPage(
            Phrase("Moving", "heading: how pieces move"),
            Phrase(
                "One fox meets four geese on the black squares. The geese move first, one goose "
                "a turn.\n\nA move is one diagonal step to an empty square. A goose steps only up "
                "the board. The fox steps up or down. Nothing jumps, and nothing is captured.\n\n"
                "The game is also called Fox and Hounds. It is not the Fox and Geese that is "
                "played on a board shaped like a cross."
            ),
            replace(BoardState.of(FOXGEESE.start), hint=FOXGEESE.parse_move("h1-g2")),
        ),
        RulesPage(
            Phrase("The fox wins"),
            Phrase(
                "The fox wins by reaching the bottom row. It also wins if no goose has a move "
                "left.\n\nGeese cannot turn back, so one gap in their line is enough."
            ),
            BoardState.of(_position("d1 a4,c4,e4,h3 geese"), FOXGEESE.parse_move("e2-d1")),
        ),
        RulesPage(
            Phrase("The geese win"),
            Phrase(
                "The geese win by trapping the fox, so that it cannot move.\n\nWith perfect "
                "play they always do, within 22 moves. But one wrong move usually lets the fox "
                "through. Learn shows you a way that wins every time."
            ),
            BoardState.of(_position("e8 a6,c6,d7,f7 fox"), FOXGEESE.parse_move("g6-f7")),
        ),
    )
