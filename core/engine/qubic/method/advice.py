"""What the course has to say of a move that is no part of a chain."""

from __future__ import annotations

from collections.abc import Iterator

from core.engine.qubic.board import Board
from core.engine.qubic.cube import CELL_NAMES
from core.engine.qubic.method import ideas
from core.engine.qubic.method.ideas import RICH_CELLS, Sighting, sighting
from core.engine.qubic.method.openings import repertoire
from core.engine.qubic.method.pupil import by_count, count
from core.engine.qubic.method.sight import first_chain
from core.engine.qubic.position import QubicPosition
from core.engine.rules.idea import Idea
from core.engine.text import Phrase

Advice = tuple[Phrase, Idea]


def danger_left(board: Board, cell: int) -> Sighting | None:
    """Name the chain that a move leaves to the rival, at once or when its threat is blocked."""
    return next(filter(None, map(sighting, _rivals_turns(board, cell))), None)


def is_safe(board: Board, cell: int) -> bool:
    """Say whether `danger_left` would find nothing, which is quicker than to name it."""
    return not any(map(first_chain, _rivals_turns(board, cell)))


def _rivals_turns(board: Board, cell: int) -> list[Board]:
    after = board.after(cell)
    blocks = after.urgent()
    is_put_off = len(blocks) == 1 and not after.threes
    return [after, after.after(blocks[0]).passed()] if is_put_off else [after]


def guards(board: Board) -> Iterator[int]:
    """Yield the moves that make no threat and leave the rival no chain in sight, best first."""
    quiet = (cell for group in by_count(board) for cell in group if not board.threatens(cell))
    return (cell for cell in quiet if is_safe(board, cell))


def merit(position: QubicPosition, cell: int) -> Advice | None:
    """Say what the course sees in a move that makes no threat."""
    board = Board.of(*position.bitboards)
    if board.urgent() or board.threatens(cell):
        return None
    if cell in repertoire().cells(position):
        text = Phrase("It is one of the openings to remember.")
        return text, ideas.opening_idea(len(position.pieces()))
    after = board.after(cell)
    if (danger := sighting(board.passed())) and not first_chain(after):
        return Phrase("It spoils {danger}.", danger=danger.name), danger.idea
    if ready := sighting(after.passed()):
        return Phrase("It gets {chain} ready.", chain=ready.name), ready.idea
    if cell in RICH_CELLS:
        return Phrase("It takes a rich cell, which lies on seven lines."), ideas.RICH
    if cell in by_count(board)[0]:
        return Phrase("No other quiet move counts more lines."), ideas.COUNTING
    return None


def comparison(position: QubicPosition, cell: int, better: int) -> Advice | None:
    """Say by which of the course's rules another move comes first, if by any."""
    board = Board.of(*position.bitboards)
    words = {"cell": CELL_NAMES[cell], "better": CELL_NAMES[better]}
    if board.urgent() or board.threatens(better):
        return None
    if better in repertoire().cells(position):
        text = Phrase("{better} is one of the openings to remember.", **words)
        return text, ideas.opening_idea(len(position.pieces()))
    if board.threatens(cell):
        return Phrase("{cell} spends a threat. Save those for a chain.", **words), ideas.COUNTING
    ready = sighting(board.after(better).passed())
    if ready and not first_chain(board.after(cell).passed()):
        return Phrase("{better} gets {chain} ready.", chain=ready.name, **words), ready.idea
    if better in RICH_CELLS and cell not in RICH_CELLS:
        text = Phrase("{cell} lies on only four lines. {better} is a rich cell, on seven.", **words)
        return text, ideas.RICH
    less, more = count(board, cell), count(board, better)
    if more > less:
        text = Phrase(
            "The lines through {cell} count {less}, and those through {better} count {more}.",
            less=less,
            more=more,
            **words,
        )
        return text, ideas.COUNTING
    return None
