"""Qubic's answers to the coach: see `core.engine.Analyst`."""

from collections.abc import Iterator

from core.engine.qubic import hints, proofs
from core.engine.qubic.board import Board
from core.engine.qubic.book import whole_book
from core.engine.qubic.explainer import open_threes
from core.engine.qubic.forcing import any_win, brief_win, defences, longest_defeat
from core.engine.qubic.live import MoveEvaluator
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.search import Solver, exact
from core.engine.rules.analyst import Assessment, Hint, MoveEvaluations, Threat, ThreatKind, Verdict
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move, bits, own_moves
from core.engine.rules.puzzle import Attempt, Puzzle
from core.engine.text import Phrase


def solve(position: QubicPosition, budget: Budget) -> Verdict:
    """Prove what can be proved, and keep the proof for later hints."""
    if outcome := position.outcome:
        return Verdict(outcome.winner, 0)
    solver = Solver(position, proofs.KNOWN)
    solver.run(budget)
    proofs.COACH.keep(solver.proof)
    return solver.verdict


def assess(position: QubicPosition, budget: Budget) -> Assessment:
    """Solve or else estimate a position, and say whether a forcing win is there or preventable."""
    if outcome := position.outcome:
        return Assessment(Verdict(outcome.winner, 0))
    solver = Solver(position, whole_book())
    solver.begin(budget.untimed().portion(seconds=budget.seconds))  # Not bounded by steps.
    verdict = solver.run(budget)
    if verdict.winner == position.turn:
        return Assessment(verdict, verdict.plies is not None, verdict.line[0])
    if verdict.plies is not None or not solver.contest:
        return Assessment(verdict)
    guess = Move(solver.contest.favourite())
    escape = guess if solver.thorough else None
    return Assessment(verdict, False, escape, solver.estimate, guess)


def evaluate_moves(position: QubicPosition, budget: Budget) -> Iterator[MoveEvaluations]:
    """Yield the outlook of every move at once, and again as it sharpens."""
    return MoveEvaluator(position, proofs.KNOWN, proofs.COACH).evaluate(budget)


def hint(position: QubicPosition, budget: Budget) -> Hint:
    """Suggest a move and say why."""
    return hints.hint(position, budget)


def threats(position: QubicPosition) -> tuple[Threat, ...]:
    """List the open threes and the fork cells of both sides."""
    if position.outcome:
        return ()
    found: list[Threat] = []
    for side, board in (X, Board.of(position.x, position.o)), (O, Board.of(position.o, position.x)):
        found += open_threes(board, side)
        found += (Threat(ThreatKind.FORK, side, cell) for cell in bits(board.forks()))
    return tuple(found)


def judge(puzzle: Puzzle, position: QubicPosition, move: Move, budget: Budget) -> Attempt:
    """Accept any move that provably still wins or, in a defence, that allows no forcing win."""
    after = position.play(move)
    if after.outcome:
        return Attempt(after.outcome.winner == position.turn, after.outcome.reason)
    board = Board.of(*after.bitboards)
    if line := brief_win(board, budget.untimed()):
        reason = Phrase("That lets {side} win in %n.", None, own_moves(len(line)), side=after.turn)
        return Attempt(False, reason, exact(after.turn, line).line)
    if puzzle.theme == "defence":
        return Attempt(True, Phrase("That leaves your opponent no win by threats."))
    if not defences(board, budget.untimed()):
        line = longest_defeat(board, budget.untimed())
        reason = Phrase("Right. Now win in %n.", None, own_moves(len(line)))
        if any_win(Board.of(*position.bitboards), budget.untimed(), own_moves(len(line))):
            reason = Phrase("That wins too, but slower. Now win in %n.", None, own_moves(len(line)))
        return Attempt(True, reason, exact(position.turn, line).line)
    solver = Solver(after, proofs.KNOWN)
    solver.begin(budget.untimed())
    verdict = solver.run(budget)
    assert solver.contest
    line_shown = verdict.line or (Move(solver.contest.favourite()),)
    if verdict.winner == position.turn:
        proofs.COACH.keep(solver.proof)
        return Attempt(True, Phrase("That is proved to win too."), line_shown)
    if verdict.winner == after.turn:
        return Attempt(False, Phrase("That hands {side} the win.", side=after.turn), line_shown)
    return Attempt(False, Phrase("After this reply no chain of threats wins."), line_shown)
