"""Checks that a book wins, against every reply, without trusting any search.

The forcing search only proposes lines. Each is replayed here under the plain rules, and every
reply of O is tried. The symmetries, which let one position stand for its images, are checked too.
"""

from collections.abc import Callable
from typing import NamedTuple

from core.engine.errors import GameError
from core.engine.qubic.board import Board
from core.engine.qubic.book.book import Book
from core.engine.qubic.cube import FULL_BOARD, LINE_MASKS, LINES
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.arrays import SYMMETRIES, canonical
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.rules.budget import Budget
from core.engine.rules.position import bits

_LINES_AT = [[line for line in LINE_MASKS if line >> cell & 1] for cell in bits(FULL_BOARD)]


class ProofError(GameError):
    """A book that does not win. The text names the position where it fails."""


class ProofSummary(NamedTuple):
    """What a verification went through: entries used, O's replies, and lines replayed."""

    entries: int
    replies: int
    forcing_wins: int


def verify_book(
    book: Book,
    start: QubicPosition | None = None,
    progress: Callable[[int], None] = lambda entries: None,
    forcing: ForcingSearch | None = None,
) -> ProofSummary:
    """Prove that `book` wins for the side to move at `start`, or raise `ProofError`."""
    return _verify(
        book, [(start or QubicPosition()).bitboards], progress, forcing or ForcingSearch()
    )


def verify_opening(book: Book, cell: int, progress: Callable[[int], None]) -> ProofSummary:
    """Prove that `book` wins for X after a first move, or raise `ProofError`."""
    starts = [(1 << cell, 1 << reply) for reply in bits(FULL_BOARD ^ 1 << cell)]
    summary = _verify(book, starts, progress, ForcingSearch())
    return summary._replace(replies=summary.replies + len(starts))


def _verify(
    book: Book,
    waiting: list[tuple[int, int]],
    progress: Callable[[int], None],
    forcing: ForcingSearch,
) -> ProofSummary:
    lines = {frozenset(line) for line in LINES}
    for symmetry in SYMMETRIES:
        if {frozenset(symmetry[cell] for cell in line) for line in lines} != lines:
            raise ProofError("A symmetry breaks a line.")

    entries = replies = forcing_wins = 0
    seen = set()
    while waiting:
        own, rival = waiting.pop()
        cells = book.cells(own, rival)
        if not cells and (line := forcing.any_win(Board.of(own, rival), Budget())):
            _require(_wins_by_force(own, rival, line), "The forcing line fails", own, rival)
            forcing_wins += 1
        elif (key := canonical(own, rival)[0]) not in seen:
            seen.add(key)
            entries += bool(cells)
            progress(entries)
            cells = cells or list(bits(_winning_cells(rival, own, LINE_MASKS)))
            _require(bool(cells), "The book has no move", own, rival)
            _require(not (own | rival) >> cells[0] & 1, "The book's cell is taken", own, rival)
            played = own | 1 << cells[0]
            empty = FULL_BOARD ^ played ^ rival
            _require(not _winning_cells(rival, played, LINE_MASKS), "The move loses", own, rival)
            _require(empty != 0, "The game is drawn", own, rival)
            waiting += [(played, rival | 1 << reply) for reply in bits(empty)]
            replies += empty.bit_count()
    return ProofSummary(entries, replies, forcing_wins)


def _wins_by_force(own: int, rival: int, line: list[int]) -> bool:
    """Replay a line, checking that the defender never had a better move than the one it made."""
    counters = _winning_cells(rival, own, LINE_MASKS)
    for index in range(0, len(line), 2):
        cell = line[index]
        if (own | rival) >> cell & 1:
            return False
        own |= 1 << cell
        if any(own & through == through for through in _LINES_AT[cell]):
            return True
        if counters & ~own or index + 1 == len(line):
            return False
        block = line[index + 1]
        if not _winning_cells(own, rival, _LINES_AT[cell]) >> block & 1:
            return False
        rival |= 1 << block
        counters = _winning_cells(rival, own, _LINES_AT[block])
    return False


def _winning_cells(own: int, rival: int, lines: list[int] | tuple[int, ...]) -> int:
    """Return the bitboard of the empty cells that complete one of `lines` for `own`."""
    cells = 0
    for line in lines:
        if not line & rival and (line & own).bit_count() == 3:
            cells |= line & ~own
    return cells


def _require(holds: bool, failure: str, own: int, rival: int) -> None:
    if not holds:
        x, o = (own, rival) if own.bit_count() == rival.bit_count() else (rival, own)
        raise ProofError(f"{failure} in {QubicPosition(x, o)}.")
