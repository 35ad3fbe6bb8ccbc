"""What a click on a square means."""

from core.engine import Move, Position


def activate(position: Position, selection: int | None, square: int) -> Move | int | None:
    """Return a move, or else the new selection.

    A piece of the side to move is selected, a legal target moves the selected piece, any other
    empty square deselects, and the other side's pieces do nothing.
    """
    side = position.pieces().get(square)
    if side:
        return square if side == position.turn else selection
    move = Move(square, selection)
    return move if move in position.moves() else None
