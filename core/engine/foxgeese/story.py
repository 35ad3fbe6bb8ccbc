"""How a finished game of Fox and Geese was decided, as far as its own moves show."""

from collections.abc import Sequence

from core.engine.foxgeese.board import SIZE, SQUARE_NAMES
from core.engine.foxgeese.gaps import is_gap
from core.engine.foxgeese.position import FOX, GEESE, FoxGeesePosition
from core.engine.rules.explainer import Played
from core.engine.text import tr


def story(record: Played[FoxGeesePosition], reader: str | None) -> str:
    """Tell the ending to a side, or to an onlooker. See `Explainer.story`."""
    outcome = record.positions[-1].outcome
    if not outcome or not record.moves:
        return str(outcome.reason) if outcome else ""
    positions = record.positions
    fox, last_number = positions[-1].fox, record.move_number(len(record.moves) - 1)
    if outcome.winner == GEESE:
        return _trapped(reader, last_number, SQUARE_NAMES[fox])
    if fox >= SIZE:
        return _out_of_moves(reader, last_number)
    moves = _moves_until_through(positions)
    if moves in (0, len(record.moves)):
        return _ran_home(reader, last_number, SQUARE_NAMES[fox])
    return _slipped(reader, record.move_number(moves - 1), SQUARE_NAMES[positions[moves].fox])


def _moves_until_through(positions: Sequence[FoxGeesePosition]) -> int:
    """Count the moves after which the fox stays in a gap, and never turns back."""
    moves = len(positions) - 1
    while moves:
        before = positions[moves - 1]
        if before.fox < positions[moves].fox or not is_gap(before.fox, before.geese):
            break
        moves -= 1
    return moves


def _trapped(reader: str | None, number: int, square: str) -> str:
    words = {"number": number, "square": square}
    if reader == GEESE:
        return tr("Your geese trapped the fox on {square} at move {number}.", **words)
    if reader == FOX:
        return tr("The geese trapped your fox on {square} at move {number}.", **words)
    return tr("The geese trapped the fox on {square} at move {number}.", **words)


def _out_of_moves(reader: str | None, number: int) -> str:
    if reader == GEESE:
        return tr(
            "After move {number} your geese were stuck, and the fox was still free.", number=number
        )
    if reader == FOX:
        return tr(
            "After move {number} the geese were stuck, and your fox was still free.", number=number
        )
    return tr(
        "After move {number} the geese were stuck, and the fox was still free.", number=number
    )


def _ran_home(reader: str | None, number: int, square: str) -> str:
    words = {"number": number, "square": square}
    if reader == FOX:
        return tr("Your fox reached the bottom row at move {number}, on {square}.", **words)
    return tr("The fox reached the bottom row at move {number}, on {square}.", **words)


def _slipped(reader: str | None, number: int, square: str) -> str:
    words = {"number": number, "square": square}
    if reader == GEESE:
        return tr("The fox slipped past your geese at move {number}, through {square}.", **words)
    if reader == FOX:
        return tr("Your fox slipped past the geese at move {number}, through {square}.", **words)
    return tr("The fox slipped past the geese at move {number}, through {square}.", **words)
