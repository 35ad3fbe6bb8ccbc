"""Moves and positions that a symmetry of the board makes the same."""

from collections.abc import Iterator, Sequence

from core.engine.game import Game
from core.engine.position import Move, Position


def twin_moves(game: Game, position: Position) -> list[tuple[Move, ...]]:
    """Group a position's moves, in their usual order, by what they lead to."""
    pieces = position.pieces()
    keeping = [
        symmetry
        for symmetry in game.symmetries()
        if all(pieces.get(symmetry[cell]) == side for cell, side in pieces.items())
    ]
    groups: dict[frozenset[Move], list[Move]] = {}
    for move in position.moves():
        twins = frozenset([move, *(_image(move, symmetry) for symmetry in keeping)])
        groups.setdefault(twins, []).append(move)
    return [tuple(group) for group in groups.values()]


def images(game: Game, position: Position) -> Iterator[tuple[Position, dict[Move, Move]]]:
    """Yield each different image of a position, itself first, with the way back from its moves."""
    moves, seen = position.moves(), {position}
    yield position, {move: move for move in moves}
    for symmetry in game.symmetries():
        pieces = {symmetry[cell]: side for cell, side in position.pieces().items()}
        if (image := game.arrange(pieces, position.turn)) not in seen:
            seen.add(image)
            yield image, {_image(move, symmetry): move for move in moves}


def _image(move: Move, symmetry: Sequence[int]) -> Move:
    return Move(symmetry[move.target], None if move.origin is None else symmetry[move.origin])
