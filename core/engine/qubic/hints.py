"""Qubic's hints. Of the moves that provably win, they prefer one that the course explains."""

from __future__ import annotations

from contextlib import suppress

from core.engine.qubic.board import Board
from core.engine.qubic.cube import CELL_NAMES, LINE_MASKS, THROUGH
from core.engine.qubic.method import advice, ideas
from core.engine.qubic.method.ideas import Sighting, sighting, sighting_along
from core.engine.qubic.method.lead_in import taught_win
from core.engine.qubic.method.openings import repertoire
from core.engine.qubic.method.pupil import Pupil
from core.engine.qubic.method.sight import first_chain
from core.engine.qubic.position import QubicPosition, name_cells
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.solver import Solver
from core.engine.rules.analyst import Hint
from core.engine.rules.budget import Budget, BudgetExhaustedError
from core.engine.rules.position import DRAW, Move, bits, own_moves
from core.engine.text import Phrase, both

_PROVING_SHARE = 0.7  # Of a hint's time. The rest goes to testing a guess, or the course's move.
_COURSE_SHARE = 0.4
_RESIST = Phrase("Your opponent can force a win. Look for the move that holds out longest.")
_DEFEND = Phrase("A chain of threats is coming. Look for the pairs that it needs, and spoil one.")
_BUILD = Phrase("Look for a cell on many lines that are still open.")
_PREPARE = Phrase("No chain wins yet. Get one ready.")


class Hinter:
    """Finds the hint for one unfinished position."""

    def __init__(self, position: QubicPosition, known: Proofs, forcing: ForcingSearch) -> None:
        self._position, self._known, self._forcing = position, known, forcing
        self._board = Board.of(*position.bitboards)

    def hint(self, budget: Budget) -> Hint:
        """Suggest a move, with what to look for and the reason for it."""
        board, side = self._board, self._position.turn
        if board.urgent():
            return _urgent_hint(board)
        if seen := sighting(board):
            return _chain_hint(seen, seen.chain.cells)
        if cells := repertoire().cells(self._position):
            return self._quiet_win(cells[0], budget)
        solver = Solver(self._position, self._known, forcing=self._forcing)
        solver.begin(budget)
        winner, plies, line = solver.run(budget.share(_PROVING_SHARE))
        if winner == side and line:
            if plies and board.threatens(line[0].target):
                self._known.keep_line(board.own, board.rival, [move.target for move in line])
                return self._long_chain(line[0], plies)
            return self._quiet_win(self._preferred(line[0].target, budget), budget)
        if winner == DRAW:
            reason = Phrase("It keeps the draw, and no move does better.")
            return Hint(line[0], reason, True, Phrase("Look for a move that keeps the draw."))
        if plies:
            reason = Phrase("Your opponent can force a win. This move holds out longest.")
            return Hint(line[0], reason, True, _RESIST)
        if not solver.two_sided:
            reason = Phrase("Your opponent can force a win. This move is only a guess.")
            return Hint(line[0], reason, False, _RESIST)
        return self._with_merit(self._unproved(solver, budget))

    def _long_chain(self, move: Move, plies: int) -> Hint:
        line = taught_win(self._board)
        if seen := sighting_along(self._board, line):
            return _chain_hint(seen, line)
        nudge = Phrase("You can win by a chain of threats. Make three, and keep making three.")
        reason = Phrase(
            "It starts a long chain across the planes, which wins within %n move.",
            "It starts a long chain across the planes, which wins within %n moves.",
            own_moves(plies),
        )
        return Hint(move, reason, True, nudge)

    def _preferred(self, cell: int, budget: Budget) -> int:
        """Return the course's own move if that is soon proved to win too, or else a winning one."""
        taught = Pupil(repertoire()).cells(self._position)
        if cell not in taught and self._proves(taught[0], budget.share(_COURSE_SHARE)):
            return taught[0]
        return cell

    def _proves(self, cell: int, budget: Budget) -> bool:
        solver = Solver(self._position.play(Move(cell)), self._known, forcing=self._forcing)
        return solver.run(budget).winner == self._position.turn

    def _quiet_win(self, cell: int, budget: Budget) -> Hint:
        """Say what a winning move gets ready, and why no reply is enough."""
        board, merit = self._board, advice.merit(self._position, cell)
        self._known.hold(board.rival, board.own | 1 << cell)  # For the hints that follow.
        reason = Phrase("It leads to a sure win, whatever your opponent does.")
        nudge, idea = (merit.nudge, merit.idea) if merit else (_PREPARE, None)
        if board.threatens(cell):
            reason = both(
                Phrase("It forces a block, so you move again with one more piece."), reason
            )
            nudge = (
                merit.nudge if merit else Phrase("Begin with a threat, though it is no chain yet.")
            )
        else:
            with suppress(BudgetExhaustedError):
                stops = len(self._forcing.defences(board.after(cell), budget))
                reason = self._sequel(board.after(cell), stops, budget)
                if not stops:
                    drawn = idea if idea and idea.area else ideas.TWO_AT_ONCE
                    idea = ideas.TWO_AT_ONCE._replace(cells=drawn.cells, area=drawn.area)
        reason = both(merit.text, reason) if merit else reason
        return Hint(Move(cell), reason, True, both(Phrase("You can force a win."), nudge), idea)

    def _sequel(self, after: Board, stops: int, budget: Budget) -> Phrase:
        """`stops` counts the replies that leave no forcing win."""
        ready = self._win(after.passed(), budget)
        if not ready:
            return Phrase("It threatens nothing yet, but it keeps a sure win.")
        _, cells = ready
        if stops:
            return Phrase(
                "It threatens to win from {cell}. %n reply stops that, but you can still win.",
                "It threatens to win from {cell}. %n replies stop that, but you can still win "
                "after each.",
                stops,
                cell=CELL_NAMES[cells[0]],
            )
        second, other_cells = self._win(after.after(cells[0]), budget) or ready
        return Phrase(
            "It threatens to win from {cell}. If your opponent takes that cell, you have {chain}, "
            "from {other}. No one reply stops it all.",
            cell=CELL_NAMES[cells[0]],
            chain=second,
            other=CELL_NAMES[other_cells[0]],
        )

    def _win(self, board: Board, budget: Budget) -> tuple[Phrase, tuple[int, ...]] | None:
        """Name a forcing win of the side to move, if possible one that can be seen."""
        if seen := sighting(board):
            return seen.name, seen.chain.cells
        line = self._forcing.brief_win(board, budget)
        return (ideas.LONG_CHAIN, tuple(line)) if line else None

    def _unproved(self, solver: Solver, budget: Budget) -> Hint:
        two_sided, board = solver.two_sided, self._board
        assert two_sided
        if solver.thorough and len(two_sided.cells) == 1:
            reason = Phrase("It is the only move that stops a winning chain of threats.")
            return Hint(Move(two_sided.cells[0]), reason, True, _DEFEND)
        is_threatened = solver.thorough and len(two_sided.cells) < board.empty.bit_count()
        guards = (
            cell
            for cell in advice.guards(board)
            if cell in two_sided.cells and (solver.verdict.winner or not two_sided.is_refuted(cell))
        )
        cell = next(guards, None) if solver.verdict.winner or first_chain(board.passed()) else None
        if cell is None:
            two_sided.test_favourites(budget)
            cell = two_sided.best_guess()
            solver.begin(budget)  # That may have refuted the last move.
        reason = Phrase("No sure win is in sight, so this is only a best guess.")
        if solver.verdict.winner not in (None, DRAW, self._position.turn):
            reason = Phrase("Your opponent can force a win. This is a guess at the best defence.")
        elif is_threatened and board.threatens(cell):
            reason = Phrase("It puts off a winning chain of threats, and is only a best guess.")
        elif is_threatened:
            reason = Phrase(
                "It stops a winning chain of threats. Beyond that, it is only a best guess."
            )
        return Hint(Move(cell), reason, False, _DEFEND if is_threatened else _BUILD)

    def _with_merit(self, hint: Hint) -> Hint:
        merit = advice.merit(self._position, hint.move.target)
        if not merit or (hint.nudge == _DEFEND and not first_chain(self._board.passed())):
            return hint
        return hint._replace(
            reason=both(merit.text, hint.reason), nudge=merit.nudge, idea=merit.idea
        )


def _chain_hint(seen: Sighting, line: tuple[int, ...]) -> Hint:
    first = Move(line[0])
    if seen.idea == ideas.FORK:
        nudge = Phrase("You have a fork. Look for a cell where two of your pairs cross.")
        reason = Phrase("It makes two threats at once, and only one can be blocked.")
        return Hint(first, reason, True, nudge, seen.idea)
    nudge = Phrase("You have {kind}. Make three, and keep making three.", kind=seen.kind)
    if seen.chain.plane:
        nudge = Phrase("You have {kind} in one of the 18 planes. Find it.", kind=seen.kind)
    reason = Phrase(
        "You have {chain}. This threat wins within %n move.",
        "You have {chain}. This threat wins within %n moves.",
        own_moves(len(line)),
        chain=seen.name,
    )
    return Hint(first, reason, True, nudge, seen.idea)


def _urgent_hint(board: Board) -> Hint:
    cell, *others = board.urgent()
    line = next(bits((board.threes or board.rival_threes) & THROUGH[cell]))
    cells = name_cells(LINE_MASKS[line])
    nudge = Phrase("Your opponent has three in a line. Find it, and block it.")
    if board.threes:
        nudge = Phrase("You have three in a line. Find it, and win.")
        reason = Phrase("It wins, with the line {cells}.", cells=cells)
    elif others:
        reason = Phrase("It blocks the line {cells}, but there is a second threat.", cells=cells)
    else:
        reason = Phrase("It blocks the line {cells}.", cells=cells)
    return Hint(Move(cell), reason, True, nudge, ideas.THREE)
