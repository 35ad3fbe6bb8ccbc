"""Qubic's hints."""

from core.engine.qubic import proofs
from core.engine.qubic.board import Board
from core.engine.qubic.lines import LINE_MASKS, THROUGH
from core.engine.qubic.position import QubicPosition, name_cells
from core.engine.qubic.search import Solver
from core.engine.rules.analyst import Hint
from core.engine.rules.budget import Budget
from core.engine.rules.position import DRAW, Move, bits, own_moves, require_unfinished
from core.engine.text import Phrase

_PROVING_SHARE = 0.7  # Of a hint's time. The rest goes to testing a guess.
_RESIST = Phrase("Best play beats every move. Look for the one that holds out longest.")
_DEFEND = Phrase("A chain of threats is coming. Look for the pairs that it needs, and spoil one.")
_BUILD = Phrase("Nothing is proved yet. Look for a cell on many lines that are still open.")


def hint(position: QubicPosition, budget: Budget) -> Hint:
    """Suggest a move, with the idea behind it and the reason for it."""
    require_unfinished(position)
    board = Board.of(*position.bitboards)
    if board.urgent():
        return _urgent(board)
    solver = Solver(position, proofs.KNOWN)
    solver.begin(budget)
    winner, plies, line = solver.run(budget.share(_PROVING_SHARE))
    if winner == position.turn and line:
        proofs.COACH.keep(solver.proof)
        return _winning(line[0], plies)
    if winner == DRAW:
        reason = Phrase("It holds the draw, and no move does better.")
        return Hint(line[0], reason, True, Phrase("Look for a move that holds the draw."))
    if plies:
        reason = Phrase("Every move loses by force. This one lasts longest.")
        return Hint(line[0], reason, True, _RESIST)
    if not solver.contest:
        reason = Phrase("Every move loses by force. This is only a guess.")
        return Hint(line[0], reason, False, _RESIST)
    return _unproved(solver, board, budget)


def _urgent(board: Board) -> Hint:
    cell, *others = board.urgent()
    line = next(bits((board.threes or board.rival_threes) & THROUGH[cell]))
    cells = name_cells(LINE_MASKS[line])
    idea = Phrase("Your opponent has three in a line. Find it, and block it.")
    if board.threes:
        idea = Phrase("You have three in a line. Find it, and win.")
        reason = Phrase("It wins, completing {cells}.", cells=cells)
    elif others:
        reason = Phrase("It blocks {cells}, but there is a second threat.", cells=cells)
    else:
        reason = Phrase("It blocks the line {cells}.", cells=cells)
    return Hint(Move(cell), reason, True, idea)


def _winning(move: Move, plies: int | None) -> Hint:
    if plies is None:
        idea = Phrase("You have a proved win, though no chain of threats yet. Prepare one.")
        reason = Phrase("It keeps a proved win, whatever the reply.")
    elif plies == 3:
        idea = Phrase("You have a fork. Look for a cell where two of your pairs cross.")
        reason = Phrase("It makes two threats at once, and only one can be blocked.")
    else:
        idea = Phrase("You can win by a chain of threats. Make three, and keep making three.")
        reason = Phrase("It starts a forced win in %n.", None, own_moves(plies))
    return Hint(move, reason, True, idea)


def _unproved(solver: Solver, board: Board, budget: Budget) -> Hint:
    contest = solver.contest
    assert contest
    if solver.thorough and len(contest.cells) == 1:
        reason = Phrase("It is the only move that stops a forced win.")
        return Hint(Move(contest.cells[0]), reason, True, _DEFEND)
    idea, reason = _BUILD, Phrase("Nothing is proved here, so this is only a best guess.")
    if solver.verdict.winner:
        idea = _RESIST
        reason = Phrase("Best play beats every move. This is a best guess at the hardest to beat.")
    elif solver.thorough and len(contest.cells) < board.empty.bit_count():
        idea = _DEFEND
        reason = Phrase("It holds off a forced win. Beyond that, it is only a best guess.")
    contest.test_favourites(budget)
    return Hint(Move(contest.favourite()), reason, False, idea)
