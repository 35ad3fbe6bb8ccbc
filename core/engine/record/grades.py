"""A review's grades, and the comment that holds one in a `Record` or a file of format 1."""

import re
from enum import StrEnum

from core.engine.errors import NotationError
from core.engine.rules.game import Game
from core.engine.rules.position import Move


class Grade(StrEnum):
    """How a move changed what is proved."""

    BEST = "best"
    """It keeps the proved result, and no faster win or slower loss is known."""
    SLOWER_WIN = "slower win"
    FASTER_LOSS = "faster loss"
    MISSED_WIN = "missed win"
    """A win of known length was there, or a proved win became a proved draw."""
    MISTAKE = "mistake"
    """It turns a proved draw into a proved loss."""
    BLUNDER = "blunder"
    """It turns a proved win into a proved loss, or ignores a threat to win at once, or allows a
    forcing win that was preventable in a position not yet proved lost."""
    UNKNOWN = "unknown"

    @property
    def is_fault(self) -> bool:
        """Whether the move is worth trying again."""
        return self in (Grade.MISSED_WIN, Grade.MISTAKE, Grade.BLUNDER)


ESTIMATED = Grade.BEST, Grade.MISTAKE, Grade.BLUNDER
"""The grades that an estimate can give."""

_COMMENT = re.compile(rf"Review: ({'|'.join(Grade)})(?:, better ([\w-]+))?")


def grade_comment(game: Game, grade: Grade, better: Move | None) -> str:
    """Write a grade as a comment. The words are part of the format, and never translated."""
    return f"Review: {grade}, better {game.name_move(better)}" if better else f"Review: {grade}"


def parse_grade_comment(game: Game, text: str) -> tuple[Grade, Move | None] | None:
    """Read exactly what `grade_comment` writes. Any other comment is the player's own."""
    match = _COMMENT.fullmatch(text)
    if not match:
        return None
    try:
        graded = Grade(match[1]), game.parse_move(match[2]) if match[2] else None
    except NotationError:
        return None
    return graded if grade_comment(game, *graded) == text else None
