"""Checks that a book or a proof wins, against every reply, without trusting any search.

The forcing search only proposes lines. Each is replayed here under the plain rules, and every
reply is tried. The symmetries, which let one position stand for its images, are checked too.
`verify.pxd` gives the C types.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from core.engine.errors import GameError
from core.engine.qubic import cube
from core.engine.qubic.book.book import Book
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search import bitsets
from core.engine.qubic.search.arrays import SYMMETRIES, canonical
from core.engine.qubic.search.chains import ANY_LENGTH, NEVER_GIVE_UP, ChainSearch
from core.engine.qubic.search.proofs import Proofs
from core.engine.rules.budget import Budget

_QUICK_STEPS = 400
_ALL_CELLS = cube.FULL_BOARD
_BIT = [1 << cell for cell in range(64)]
_LINE_CELLS = list(cube.LINE_MASKS)


class ProofError(GameError):
    """A book or a proof that does not win. The text names the position where it fails."""


class ProofSummary(NamedTuple):
    """What a verification went through: entries used, replies, and lines replayed."""

    entries: int
    replies: int
    forcing_wins: int


def verify_book(
    book: Book,
    start: QubicPosition | None = None,
    progress: Callable[[int], None] = lambda entries: None,
    search: ChainSearch | None = None,
) -> ProofSummary:
    """Prove that `book` wins for the side to move at `start`, or raise `ProofError`."""
    return _verify(book, [(start or QubicPosition()).bitboards], progress, search or ChainSearch())


def verify_opening(book: Book, cell: int, progress: Callable[[int], None]) -> ProofSummary:
    """Prove that `book` wins for X after a first move, or raise `ProofError`."""
    starts = [(_BIT[cell], _BIT[reply]) for reply in range(64) if reply != cell]
    summary = _verify(book, starts, progress, ChainSearch())
    return summary._replace(replies=summary.replies + len(starts))


def verify_lost(keys: Iterable[int], proofs: Proofs) -> ProofSummary:
    """Check some of a store's lost positions, or raise `ProofError`.

    After each reply there must be a forcing win, or a move to another of its positions. As the
    board only fills, all are lost if each passes.
    """
    _check_symmetries()
    search = ChainSearch()
    entries = replies = forcing_wins = 0
    for key in keys:
        loser, winner = key >> 64, key & _ALL_CELLS
        entries += 1
        _require(not loser & winner and not _has_line(loser), "The board is wrong", loser, winner)
        _require(not _winning_cells(loser, winner), "The loser wins at once", loser, winner)
        _require(loser | winner != _ALL_CELLS, "The game is drawn", loser, winner)
        line: list[int] = []
        for reply in range(64):
            if (loser | winner) & _BIT[reply]:
                continue
            replies += 1
            rival = loser | _BIT[reply]
            if not wins_by_force(winner, rival, line):  # Most replies lose to the same line.
                line = _proposal(search, winner, rival, _QUICK_STEPS)
                if not line and _has_known_win(winner, rival, proofs):
                    continue
                line = line or _proposal(search, winner, rival, NEVER_GIVE_UP)
                _require(wins_by_force(winner, rival, line), "No win is known", winner, rival)
            forcing_wins += 1
    return ProofSummary(entries, replies, forcing_wins)


def _has_known_win(own: int, rival: int, proofs: Proofs) -> bool:
    """The store proposes a move by the search's own keys, and is asked again by the plain ones."""
    for cell in proofs.wins(own, rival):
        return not (own | rival) & _BIT[cell] and proofs.is_lost(rival, own | _BIT[cell])
    return False


def _verify(
    book: Book, waiting: list[tuple[int, int]], progress: Callable[[int], None], search: ChainSearch
) -> ProofSummary:
    _check_symmetries()
    entries = replies = forcing_wins = 0
    seen = set()
    while waiting:
        own, rival = waiting.pop()
        cells = book.cells(own, rival)
        line = [] if cells else _proposal(search, own, rival, NEVER_GIVE_UP)
        if line:
            _require(wins_by_force(own, rival, line), "The forcing line fails", own, rival)
            forcing_wins += 1
        elif (key := canonical(own, rival)[0]) not in seen:
            seen.add(key)
            entries += bool(cells)
            progress(entries)
            cell = cells[0] if cells else bitsets.length(_winning_cells(rival, own)) - 1
            _require(cell >= 0, "The book has no move", own, rival)
            _require(not (own | rival) & _BIT[cell], "The book's cell is taken", own, rival)
            played = own | _BIT[cell]
            _require(not _winning_cells(rival, played), "The move loses", own, rival)
            _require(played | rival != _ALL_CELLS, "The game is drawn", own, rival)
            for reply in range(64):
                if not (played | rival) & _BIT[reply]:
                    waiting.append((played, rival | _BIT[reply]))
                    replies += 1
    return ProofSummary(entries, replies, forcing_wins)


def _proposal(search: ChainSearch, own: int, rival: int, most_steps: int) -> list[int]:
    return search.line() if search.find(own, rival, ANY_LENGTH, most_steps, Budget()) else []


def wins_by_force(own: int, rival: int, line: list[int]) -> bool:
    """Replay a line, checking that the defender never had a better move than the one it made."""
    for index in range(0, len(line), 2):
        cell = line[index]
        if (own | rival) & _BIT[cell]:
            return False
        own |= _BIT[cell]
        if _has_line(own):
            return True
        if _winning_cells(rival, own) or index + 1 == len(line):
            return False
        block = line[index + 1]
        if not _winning_cells(own, rival) & _BIT[block]:
            return False
        rival |= _BIT[block]
    return False


def _has_line(pieces: int) -> bool:
    for index in range(76):  # noqa: SIM110 (a generator would not be compiled to a C loop)
        if _LINE_CELLS[index] & pieces == _LINE_CELLS[index]:
            return True
    return False


def _winning_cells(own: int, rival: int) -> int:
    """Return the bitboard of the empty cells that complete a line for `own`."""
    cells = 0
    for index in range(76):
        line = _LINE_CELLS[index]
        if bitsets.count(line & own) == 3 and not line & rival:
            cells |= line & ~own
    return cells


def _check_symmetries() -> None:
    lines = {frozenset(line) for line in cube.LINES}
    for symmetry in SYMMETRIES:
        if {frozenset([symmetry[cell] for cell in line]) for line in lines} != lines:
            raise ProofError("A symmetry breaks a line.")


def _require(holds: bool, failure: str, own: int, rival: int) -> None:
    if not holds:
        x, o = (own, rival) if bitsets.count(own) == bitsets.count(rival) else (rival, own)
        raise ProofError(f"{failure} in {QubicPosition(x, o)}.")
