"""The whole solver: forcing search, book, proof search for either side, and the endgame."""

from __future__ import annotations

import math
from collections.abc import Iterable
from contextlib import suppress

from core.engine.analysis import Verdict
from core.engine.budget import Budget, BudgetExhaustedError
from core.engine.position import DRAW, Move
from core.engine.qubic.arrays import canonical, canonical_replies
from core.engine.qubic.board import Board
from core.engine.qubic.book import Book, shipped_book
from core.engine.qubic.endgame import Endgame, potential
from core.engine.qubic.forcing import any_win, brief_win, shortest_win
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.proof import ProofSearch
from core.engine.qubic.replies import defences, longest_defeat

_MOVES_A_ROUND = 16
_ENDGAME_STEPS_A_ROUND = 12_000
_LATE = 96  # Below this potential on both sides, exhaustive search gets a share of the time.


def solve(position: QubicPosition, budget: Budget, *, use_book: bool = True) -> Verdict:
    """Prove a win, loss or draw within the budget, or return an empty verdict.

    `plies` is given when the win is a forcing one, at once or after any move of the loser.
    """
    if outcome := position.outcome:
        return Verdict(outcome.winner, 0)
    return Solver(position, shipped_book() if use_book else Book()).run(budget)


def forcing_win(position: QubicPosition, *, shortest: bool = False) -> Verdict:
    """Find a forcing win of the side to move, with no time limit, or return an empty verdict."""
    search = shortest_win if shortest else any_win
    line = None if position.outcome else search(Board.of(*position.bitboards), Budget())
    return exact(position.turn, line) if line else Verdict()


def exact(winner: str, line: list[int]) -> Verdict:
    """Make the verdict of a line that the loser cannot lengthen."""
    return Verdict(winner, len(line), _moves(line))


def _moves(cells: Iterable[int]) -> tuple[Move, ...]:
    return tuple(map(Move, cells))


class Solver:
    """The search of one unfinished position. Each `run` goes on where the last one stopped."""

    def __init__(self, position: QubicPosition, book: Book) -> None:
        self.verdict = Verdict()
        self.proof = Book()
        """Once a win is proved, the moves that keep it, unless the book has them."""
        self._book = book
        self._board = Board.of(*position.bitboards)
        self._side, self._other = (X, O) if position.turn == X else (O, X)
        self._defences: dict[int, int] = {}  # Each safe move, and the key of where it leads.
        self._win = self._loss = ProofSearch(())
        self._endgame = Endgame()
        self._late = max(potential(self._board), potential(self._board.passed())) < _LATE

    @property
    def escape(self) -> int | None:
        """The most promising move not yet shown to lose or, failing that, to lose by force."""
        quiet_first = sorted(self._defences, key=self._board.threatens)
        holding = (cell for cell in quiet_first if not self._loss.proves(self._defences[cell]))
        return next(holding, quiet_first[0] if quiet_first else None)

    def run(self, budget: Budget) -> Verdict:
        """Search until something is proved or the budget ends."""
        with suppress(BudgetExhaustedError):
            self.begin(budget)
            while not self.verdict.winner:
                self._round(budget)
        return self.verdict

    def begin(self, budget: Budget) -> None:
        """Settle what the forcing search and the book can, or raise `BudgetExhaustedError`."""
        if self._defences or self.verdict.winner:
            return
        board = self._board
        if line := brief_win(board, budget):
            self.verdict = exact(self._side, line)
        elif cells := defences(board, budget):
            keys = canonical_replies(board.rival, board.own, cells)
            self._defences = dict(zip(cells, keys, strict=True))
            self._win = ProofSearch((canonical(board.own, board.rival)[0],))
            self._loss = ProofSearch(tuple(dict.fromkeys(keys)))
            if self._in_book(board, budget):
                self._conclude(self._side, budget)
            elif all(self._in_book(board.after(cell), budget) for cell in cells):
                self._conclude(self._other, budget)
        else:
            self.verdict = exact(self._other, longest_defeat(board, budget))

    def _in_book(self, board: Board, budget: Budget) -> bool:
        """Whether the book wins for the side to move, which has no forcing win."""
        if self._book.cells(board.own, board.rival):
            return True
        if not board.rival_threes:
            return False
        blocked = board.after(board.urgent()[0])
        return (
            bool(blocked.empty)
            and not any_win(blocked, budget)
            and all(self._in_book(blocked.after(c), budget) for c in defences(blocked, budget))
        )

    def _round(self, budget: Budget) -> None:
        open_searches = [search for search in (self._win, self._loss) if search.cost < math.inf]
        for _ in range(_MOVES_A_ROUND if open_searches else 0):
            # The nearer a proof looks, the larger its share of the work.
            min(open_searches, key=lambda search: search.cost * (search.steps + 1)).step(budget)
            for search, winner in (self._win, self._side), (self._loss, self._other):
                if not search.cost:
                    self._book = self.proof = Book(search.strategy())
                    self._conclude(winner, budget)
                    return
        if self._late or not open_searches:
            with suppress(BudgetExhaustedError):
                self._exhaust(budget.portion(steps=_ENDGAME_STEPS_A_ROUND))
        budget.spend()

    def _exhaust(self, budget: Budget) -> None:
        """Prove a draw. A win found here is left to the proof search, which records its moves."""
        if not self._endgame.wins(self._board, budget):
            for cell in self._defences:
                if not self._endgame.wins(self._board.after(cell), budget):
                    self.verdict = Verdict(DRAW, None, (Move(cell),))
                    return

    def _conclude(self, winner: str, budget: Budget) -> None:
        """Follow the proof against the most promising defence, as far as the budget allows."""
        board, attacking = self._board, winner == self._side
        line: list[int] = []
        with suppress(BudgetExhaustedError):
            while cells := (
                self._book.cells(board.own, board.rival) or board.urgent()
                if attacking
                else defences(board, budget)
            ):
                line.append(cells[0])
                board, attacking = board.after(cells[0]), not attacking
            line += longest_defeat(board, budget)
        self.verdict = Verdict(winner, None, _moves(line or list(self._defences)[:1]))
