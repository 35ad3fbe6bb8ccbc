"""Qubic's answers to the coach: see `core.engine.Analyst`."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from core.engine.analysis import Assessment, Hint, Threat, ThreatKind, Verdict
from core.engine.budget import Budget, BudgetExhaustedError
from core.engine.position import DRAW, Move, bits, own_moves, require_unfinished
from core.engine.puzzle import Attempt, Puzzle
from core.engine.qubic.board import Board
from core.engine.qubic.book import Book, shipped_book
from core.engine.qubic.forcing import any_win, brief_win
from core.engine.qubic.levels import master
from core.engine.qubic.lines import LINE_MASKS, LINES, THROUGH
from core.engine.qubic.position import O, QubicPosition, X, name_cells
from core.engine.qubic.proofs import Proofs
from core.engine.qubic.replies import defences, longest_defeat
from core.engine.qubic.search import Solver, exact
from core.engine.qubic.search import solve as _solve
from core.engine.text import Phrase

_FIRST_STEPS = 500
_MOST_STEPS = 400_000
_PROOFS = Proofs()


def solve(position: QubicPosition, budget: Budget) -> Verdict:
    """Prove what can be proved, and keep the proof for later hints."""
    if position.outcome:
        return _solve(position, budget)
    solver = _solver(position)
    verdict = solver.run(budget)
    _PROOFS.keep(solver.proof)
    return verdict


def _solver(position: QubicPosition) -> Solver:
    return Solver(position, _known_wins())


def _known_wins() -> Book:
    """The coach may read master's proofs, but never adds to them: help must not sway its play."""
    return Book.join(_PROOFS.book(), master.OWN_PROOFS.book())


def assess(position: QubicPosition, budget: Budget) -> Assessment:
    """Solve a position, and say whether a forcing win is there or can be prevented."""
    if position.outcome:
        return Assessment(_solve(position, budget))
    board = Board.of(*position.bitboards)
    if line := brief_win(board, budget.untimed()):
        return Assessment(exact(position.turn, line), True, Move(line[0]))
    solver = Solver(position, shipped_book())
    solver.begin(budget.untimed())
    verdict = solver.run(budget)
    return Assessment(verdict, False, None if solver.escape is None else Move(solver.escape))


def verdicts(position: QubicPosition, budget: Budget) -> Iterator[dict[Move, Verdict]]:
    """Yield the forcing verdicts of all moves, then what ever longer searches add."""
    found = dict.fromkeys(position.moves(), Verdict())
    solvers = {}
    board, book = Board.of(*position.bitboards), _known_wins()
    with suppress(BudgetExhaustedError):
        for move in found:
            after = position.play(move)
            if after.outcome:
                found[move] = _solve(after, budget).preceded_by(move)
            elif line := brief_win(board.after(move.target), budget):
                found[move] = exact(after.turn, line).preceded_by(move)
            else:
                solvers[move] = Solver(after, book)
                if board.threatens(move.target) or board.threes:
                    solvers[move].begin(budget)
                    if solvers[move].verdict.winner:
                        found[move] = solvers.pop(move).verdict.preceded_by(move)
    yield dict(found)
    steps = _FIRST_STEPS
    while solvers and steps < _MOST_STEPS:
        for move in sorted(solvers, key=lambda move: -board.promise(move.target)):
            if budget.exhausted:
                return
            with suppress(BudgetExhaustedError):
                solvers[move].begin(budget)
            if solvers[move].run(budget.portion(steps=steps)).winner:
                found[move] = solvers.pop(move).verdict.preceded_by(move)
                yield dict(found)
        steps *= 3


def hint(position: QubicPosition, budget: Budget) -> Hint:
    """Suggest a move and say why."""
    require_unfinished(position)
    board = Board.of(*position.bitboards)
    if urgent := board.urgent():
        cell = urgent[0]
        cells = name_cells(
            LINE_MASKS[next(bits((board.threes or board.rival_threes) & THROUGH[cell]))]
        )
        if board.threes:
            reason = Phrase("It wins, completing {cells}.", cells=cells)
        elif len(urgent) > 1:
            reason = Phrase("It blocks {cells}, but there is a second threat.", cells=cells)
        else:
            reason = Phrase("It blocks the line {cells}.", cells=cells)
        return Hint(Move(cell), reason, True)

    solver = _solver(position)
    solver.begin(budget.untimed())
    winner, plies, line = solver.run(budget.portion(seconds=budget.seconds / 2))
    if winner == position.turn and line:
        if plies is None:
            _PROOFS.keep(solver.proof)
            reason = Phrase("It keeps a proved win, whatever the reply.")
        elif plies == 3:
            reason = Phrase("It makes two threats at once, and only one can be blocked.")
        else:
            reason = Phrase("It starts a forced win in {moves}.", moves=own_moves(plies))
        return Hint(line[0], reason, True)
    if winner == DRAW:
        return Hint(line[0], Phrase("It holds the draw, and no move does better."), True)
    if plies:
        return Hint(line[0], Phrase("Every move loses by force. This one lasts longest."), True)
    safe = defences(board, budget.untimed())
    if len(safe) == 1:
        return Hint(Move(safe[0]), Phrase("It is the only move that stops a forced win."), True)
    half = budget.portion(seconds=budget.seconds / 2)
    move = master.choose_with(_PROOFS, position, Random(0), half)
    if move.target not in safe:
        move = Move(safe[0])
    if winner:
        reason = Phrase("Best play beats every move. This is a best guess at the hardest to beat.")
    elif any_win(board.passed(), budget.untimed()):
        reason = Phrase("It holds off a forced win. Beyond that, it is only a best guess.")
    else:
        reason = Phrase("Nothing is proved here, so this is only a best guess.")
    return Hint(move, reason, False)


def threats(position: QubicPosition) -> tuple[Threat, ...]:
    """List the open threes and the fork cells of both sides."""
    if position.outcome:
        return ()
    found = []
    for side, board in (X, Board.of(position.x, position.o)), (O, Board.of(position.o, position.x)):
        for index in bits(board.threes):
            cell = next(bits(LINE_MASKS[index] & board.empty))
            found.append(Threat(ThreatKind.WIN, side, cell, LINES[index]))
        found += (Threat(ThreatKind.FORK, side, cell) for cell in bits(board.forks()))
    return tuple(found)


def judge(puzzle: Puzzle, position: QubicPosition, move: Move, budget: Budget) -> Attempt:
    """Accept any move that provably still wins or, in a defence, that allows no forcing win."""
    after = position.play(move)
    if after.outcome:
        return Attempt(after.outcome.winner == position.turn, after.outcome.reason)
    board = Board.of(*after.bitboards)
    if line := brief_win(board, budget.untimed()):
        reason = Phrase(
            "That lets {side} win in {moves}.", side=after.turn, moves=own_moves(len(line))
        )
        return Attempt(False, reason, exact(after.turn, line).line)
    if puzzle.theme == "defence":
        return Attempt(True, Phrase("That stops the chain of threats."))
    if not defences(board, budget.untimed()):
        line = longest_defeat(board, budget.untimed())
        reason = Phrase("Right. Now win in {moves}.", moves=own_moves(len(line)))
        if any_win(Board.of(*position.bitboards), budget.untimed(), own_moves(len(line))):
            reason = Phrase(
                "That wins too, but slower. Now win in {moves}.", moves=own_moves(len(line))
            )
        return Attempt(True, reason, exact(position.turn, line).line)
    solver = _solver(after)
    solver.begin(budget.untimed())
    verdict = solver.run(budget)
    assert solver.escape is not None
    line_shown = verdict.line or (Move(solver.escape),)
    if verdict.winner == position.turn:
        _PROOFS.keep(solver.proof)
        return Attempt(True, Phrase("That is proved to win too."), line_shown)
    if verdict.winner == after.turn:
        return Attempt(False, Phrase("That hands {side} the win.", side=after.turn), line_shown)
    return Attempt(False, Phrase("After this reply no chain of threats wins."), line_shown)
