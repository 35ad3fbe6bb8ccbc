"""What the course has to say of a move that is no part of a chain."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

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


class Advice(NamedTuple):
    """Why the course likes a move."""

    text: Phrase
    idea: Idea
    nudge: Phrase
    """The same, without giving the move away."""


def danger_left(board: Board, cell: int) -> Sighting | None:
    """Name the chain that a move leaves to the rival, at once or when its threat is blocked."""
    chance = _rivals_chance(board, cell)
    return sighting(chance) if chance else None


def is_safe(board: Board, cell: int) -> bool:
    """Say whether `danger_left` would find nothing, which is quicker than to name it."""
    chance = _rivals_chance(board, cell)
    return not (chance and first_chain(chance))


def _rivals_chance(board: Board, cell: int) -> Board | None:
    """Play out what a move forces, and give the turn to the rival. None if the mover wins first."""
    after = board.after(cell)
    if not after.rival_threes or first_chain(after):
        return after
    blocked = after.after(after.urgent()[0])
    if first_chain(blocked):
        return None
    if blocked.rival_threes:
        return _rivals_chance(blocked, blocked.urgent()[0])
    return blocked.passed()


def safe_cells(board: Board) -> Iterator[int]:
    """Yield the moves that leave the rival no chain in sight, in the order of `by_count`."""
    return (cell for group in by_count(board) for cell in group if is_safe(board, cell))


def guards(board: Board) -> Iterator[int]:
    """Yield those of `safe_cells` that make no threat."""
    return filterfalse(board.threatens, safe_cells(board))


def merit(position: QubicPosition, cell: int) -> Advice | None:
    """Say what the course sees in a move that is no part of a chain, and no block."""
    board = Board.of(*position.bitboards)
    if cell in repertoire().cells(position):
        return Advice(
            Phrase("It is one of the openings to remember."),
            ideas.opening_idea(len(position.pieces())),
            Phrase("This opening is in the course. Recall its move."),
        )
    if board.urgent() or board.threatens(cell):
        return None
    after = board.after(cell)
    if (danger := sighting(board.passed())) and not first_chain(after):
        nudge = Phrase("Your opponent has {kind} ready. Spoil it.", kind=danger.kind)
        return Advice(Phrase("It spoils {danger}.", danger=danger.name), danger.idea, nudge)
    if ready := sighting(after.passed()):
        nudge = Phrase("One quiet move gets {kind} ready.", kind=ready.kind)
        return Advice(Phrase("It gets {chain} ready.", chain=ready.name), ready.idea, nudge)
    if cell in RICH_CELLS:
        text = Phrase("It takes a rich cell, which lies on seven lines.")
        return Advice(text, ideas.RICH, Phrase("Look for a rich cell with many open lines."))
    if cell in by_count(board)[0]:
        text = Phrase("No other quiet move counts more lines.")
        return Advice(text, ideas.COUNTING, Phrase("Count the lines through the free cells."))
    return None


def comparison(position: QubicPosition, cell: int, better: int) -> tuple[Phrase, Idea] | None:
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
        #: {cell} and {better} are cells. {less} and {more} are the points that their lines are
        #: worth.
        text = Phrase(
            "The lines through {cell} count {less}, and those through {better} count {more}.",
            less=less,
            more=more,
            **words,
        )
        return text, ideas.COUNTING
    return None
