"""Builds a book: explores on all cores, keeps a journal to resume from, and picks a small proof."""

from __future__ import annotations

import json
import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from core.engine.qubic.arrays import canonical, split_key
from core.engine.qubic.board import Board
from core.engine.qubic.book import Book
from core.engine.qubic.forcing import any_win, defences
from core.engine.qubic.graph import Expansion, ProofGraph
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.replies import keys_after
from core.engine.qubic.verify import ProofError
from core.engine.rules.budget import Budget

BUILD_POSITIONS = 45_000
"""About how many positions a build from the empty board expands."""

_WIDTH = 12
# What an unexpanded position is guessed to cost, in entries. Each lower guess makes more of them
# look like a shortcut, and so buys a smaller book with more search.
_GUESSES = (1.5, 1.2, 1.0, 0.9, 0.8, 0.7)
_SELECTION_ROUNDS = 3


def build_book(
    start: QubicPosition | None = None,
    *,
    journal: Path,
    jobs: int = 1,
    progress: Callable[[int], None] = lambda positions: None,
) -> Book:
    """Prove a win for the side to move at `start`, or raise `ProofError`.

    The book depends neither on `jobs` nor on interruptions. Work found in `journal` is not redone.
    """
    own, rival = (start or QubicPosition()).bitboards
    known = _read_journal(journal)
    journal.touch()
    if any_win(Board.of(own, rival), Budget()):
        return Book()
    graph = ProofGraph(canonical(own, rival)[0])
    books = []
    ignore_interrupts = signal.SIGINT, signal.SIG_IGN
    with (
        multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_interrupts) as pool,
        journal.open("a", encoding="ascii") as log,
    ):
        for guess in _GUESSES:
            while keys := graph.frontier(guess):
                new = [key for key in keys if key not in known]
                for key, expansion in zip(new, pool.imap(_expand, new), strict=True):
                    known[key] = expansion
                    log.write(
                        "\n" + json.dumps([key, expansion.forced, [*expansion.moves.items()]])
                    )
                for key in keys:
                    graph.add(key, known.pop(key))
                progress(len(graph))
            if keys is None:
                raise ProofError(f"None of the {_WIDTH} most promising moves leads to a proof.")
            books.append(Book(graph.smallest_book(_SELECTION_ROUNDS)))
    return min(books, key=len)


def _expand(key: int) -> Expansion:
    """Try the most promising moves, counting symmetric ones once."""
    board = Board.of(*split_key(key))
    moves, tried = {}, set()
    for cell in board.candidates():
        after = board.after(cell)
        if (image := canonical(after.own, after.rival)[0]) in tried:
            continue
        tried.add(image)
        replies = _open_replies(after)
        if replies == ():
            return Expansion(bool(board.rival_threes), {cell: replies})
        if replies:
            moves[cell] = replies
        if len(tried) == _WIDTH:
            break
    return Expansion(bool(board.rival_threes), moves)


def _open_replies(board: Board) -> tuple[int, ...] | None:
    """Return the canonical keys of what the defender, to move, can reach short of a forced loss.

    An empty result proves the attacker's win. None means that the attack has failed: the board
    is full, or the defender has a forcing win.
    """
    if not board.empty or any_win(board, Budget()):
        return None
    cells = defences(board, Budget())
    keys = keys_after(board.own, board.rival, sum(1 << cell for cell in cells))
    return tuple(dict.fromkeys(keys[cell] for cell in cells))


def _read_journal(path: Path) -> dict[int, Expansion]:
    known = {}
    with suppress(FileNotFoundError), path.open("rb") as lines:
        for line in lines:
            with suppress(ValueError, TypeError):  # An interruption can leave half a line.
                key, forced, moves = json.loads(line)
                known[key] = Expansion(forced, {cell: tuple(keys) for cell, keys in moves})
    return known
