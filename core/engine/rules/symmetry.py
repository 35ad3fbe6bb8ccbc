"""Moves and positions that a symmetry of the board makes the same."""

from collections.abc import Sequence

from core.engine.rules.game import Game
from core.engine.rules.position import Move, Position


def symmetric_moves(game: Game, position: Position) -> list[tuple[Move, ...]]:
    """Group a position's moves, in their usual order, by what they lead to."""
    pieces = position.pieces()
    keeping = [
        symmetry
        for symmetry in game.symmetries()
        if all(pieces.get(symmetry[cell]) == side for cell, side in pieces.items())
    ]
    groups: dict[frozenset[Move], list[Move]] = {}
    for move in position.moves():
        alike = frozenset([move, *(_image(move, symmetry) for symmetry in keeping)])
        groups.setdefault(alike, []).append(move)
    return [tuple(group) for group in groups.values()]


def images(game: Game, position: Position) -> dict[Position, Sequence[int] | None]:
    """Map each different image of a position to the symmetry that makes it, if it needs one."""
    found: dict[Position, Sequence[int] | None] = {position: None}
    pieces = position.pieces()
    for symmetry in game.symmetries():
        moved = {symmetry[cell]: side for cell, side in pieces.items()}
        found.setdefault(game.arrange(moved, position.turn), symmetry)
    return found


def original(move: Move, symmetry: Sequence[int] | None) -> Move:
    """Return the move of which a symmetry makes this one."""
    if symmetry is None:
        return move
    origin = None if move.origin is None else symmetry.index(move.origin)
    return Move(symmetry.index(move.target), origin)


def _image(move: Move, symmetry: Sequence[int]) -> Move:
    return Move(symmetry[move.target], None if move.origin is None else symmetry[move.origin])
