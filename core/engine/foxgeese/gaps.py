"""Where the line of geese can be passed."""

from collections.abc import Sequence

from core.engine.foxgeese.board import SIZE, file_and_rank, has_clear_run
from core.engine.foxgeese.position import FoxGeesePosition
from core.engine.rules.position import Move, bits


def is_gap(square: int, geese: int) -> bool:
    """Say whether a square is no higher than the goose nearest its file, and has a clear run."""
    file, rank = file_and_rank(square)
    places = map(file_and_rank, bits(geese))
    line_rank = min((abs(goose_file - file), goose_rank) for goose_file, goose_rank in places)[1]
    return rank <= line_rank and has_clear_run(square, geese)


def way_through(position: FoxGeesePosition, line: Sequence[Move]) -> list[int]:
    """List the fox's squares in a line that it wins, from its own up to the gap that it takes.

    That is the square from which on it stays in a gap and never turns back, but at the latest the
    one before the bottom row. The list is empty if the line has none.
    """
    path = [position.fox]
    length = 1 if is_gap(position.fox, position.geese) else 0
    for move in line:
        if position.fox_to_move:
            path.append(move.target)
        turns_back = position.fox_to_move and move.target > position.fox
        position = position.after(move)
        if position.fox < SIZE:
            return path[: length or len(path) - 1]
        if turns_back or not is_gap(position.fox, position.geese):
            length = 0
        if not length and is_gap(position.fox, position.geese):
            length = len(path)
    return path[:length]


def without_waiting(way: Sequence[int]) -> list[int]:
    """Leave out of the fox's way any steps that only bring it back to where it was."""
    path: list[int] = []
    for square in way:
        if square in path:
            del path[path.index(square) :]
        path.append(square)
    return path
