"""Qubic's answers to the coach: see `core.engine.Analyst`."""

from collections.abc import Iterator

from core.engine.qubic.board import Board
from core.engine.qubic.book.book import whole_book
from core.engine.qubic.book.proof_cache import KnownWins
from core.engine.qubic.cube import LINE_MASKS, THROUGH
from core.engine.qubic.explainer import open_threes
from core.engine.qubic.move_evaluator import MoveEvaluator
from core.engine.qubic.position import O, QubicPosition, X, name_cells
from core.engine.qubic.search.forcing import ForcingSearch, exact
from core.engine.qubic.search.solver import Solver
from core.engine.rules.analyst import Assessment, Hint, MoveEvaluations, Threat, ThreatKind, Verdict
from core.engine.rules.budget import Budget
from core.engine.rules.position import DRAW, Move, bits, own_moves, require_unfinished
from core.engine.rules.puzzle import Attempt, Puzzle
from core.engine.text import Phrase

_PROVING_SHARE = 0.7  # Of a hint's time. The rest goes to testing a guess.
_RESIST = Phrase("Your opponent can force a win. Look for the move that holds out longest.")
_DEFEND = Phrase("A chain of threats is coming. Look for the pairs that it needs, and spoil one.")
_BUILD = Phrase("No sure win is in sight. Look for a cell on many lines that are still open.")


class QubicAnalyst:
    """Answers by searching, and remembers the wins that it has shown."""

    def __init__(self, known: KnownWins, forcing: ForcingSearch) -> None:
        self._known, self._forcing = known, forcing

    def solve(self, position: QubicPosition, budget: Budget) -> Verdict:
        """Prove what can be proved, and keep the proof for later hints."""
        if outcome := position.outcome:
            return Verdict(outcome.winner, 0)
        solver = Solver(position, self._known, forcing=self._forcing)
        solver.run(budget)
        self._known.coach.keep(solver.proof)
        return solver.verdict

    def assess(self, position: QubicPosition, budget: Budget) -> Assessment:
        """Solve or else estimate a position, and say if a forcing win is there or preventable."""
        if outcome := position.outcome:
            return Assessment(Verdict(outcome.winner, 0))
        solver = Solver(position, whole_book(), forcing=self._forcing)
        solver.begin(budget.untimed().portion(seconds=budget.seconds))  # Not bounded by steps.
        verdict = solver.run(budget)
        if verdict.winner == position.turn:
            return Assessment(verdict, verdict.plies is not None, verdict.line[0])
        if verdict.plies is not None or not solver.two_sided:
            return Assessment(verdict)
        guess = Move(solver.two_sided.favourite())
        escape = guess if solver.thorough else None
        return Assessment(verdict, False, escape, solver.estimate, guess)

    def evaluate_moves(self, position: QubicPosition, budget: Budget) -> Iterator[MoveEvaluations]:
        """Yield the evaluation of every move at once, and again as it sharpens."""
        return MoveEvaluator(position, self._known, self._forcing).evaluate(budget)

    def hint(self, position: QubicPosition, budget: Budget) -> Hint:
        """Suggest a move, with the idea behind it and the reason for it."""
        require_unfinished(position)
        board = Board.of(*position.bitboards)
        if board.urgent():
            return _urgent_hint(board)
        solver = Solver(position, self._known, forcing=self._forcing)
        solver.begin(budget)
        winner, plies, line = solver.run(budget.share(_PROVING_SHARE))
        if winner == position.turn and line:
            self._known.coach.keep(solver.proof)
            return _winning_hint(line[0], plies)
        if winner == DRAW:
            reason = Phrase("It keeps the draw, and no move does better.")
            return Hint(line[0], reason, True, Phrase("Look for a move that keeps the draw."))
        if plies:
            reason = Phrase("Your opponent can force a win. This move holds out longest.")
            return Hint(line[0], reason, True, _RESIST)
        if not solver.two_sided:
            reason = Phrase("Your opponent can force a win. This move is only a guess.")
            return Hint(line[0], reason, False, _RESIST)
        return _unproved_hint(solver, board, budget)

    def threats(self, position: QubicPosition) -> tuple[Threat, ...]:
        """List the open threes and the fork cells of both sides."""
        if position.outcome:
            return ()
        found: list[Threat] = []
        board_of_x = Board.of(position.x, position.o)
        for side, board in (X, board_of_x), (O, board_of_x.passed()):
            found += open_threes(board, side)
            found += (Threat(ThreatKind.FORK, side, cell) for cell in bits(board.forks()))
        return tuple(found)

    def judge(self, puzzle: Puzzle, position: QubicPosition, move: Move, budget: Budget) -> Attempt:
        """Accept any move that provably still wins or, in a defence, that allows no forcing win."""
        after = position.play(move)
        if after.outcome:
            return Attempt(after.outcome.winner == position.turn, after.outcome.reason)
        board = Board.of(*after.bitboards)
        if line := self._forcing.brief_win(board, budget.untimed()):
            moves = own_moves(len(line))
            reason = Phrase(
                "That lets {side} win in %n move.",
                "That lets {side} win in %n moves.",
                moves,
                side=after.turn,
            )
            return Attempt(False, reason, exact(after.turn, line).line)
        if puzzle.theme == "defence":
            return Attempt(
                True, Phrase("Right. Your opponent now has no chain of threats that wins.")
            )
        if not self._forcing.defences(board, budget.untimed()):
            line = self._forcing.longest_defeat(board, budget.untimed())
            moves = own_moves(len(line))
            reason = Phrase("Right. Now win in %n move.", "Right. Now win in %n moves.", moves)
            if self._forcing.any_win(Board.of(*position.bitboards), budget.untimed(), moves):
                reason = Phrase(
                    "That wins too, but takes longer. Now win in %n move.",
                    "That wins too, but takes longer. Now win in %n moves.",
                    moves,
                )
            return Attempt(True, reason, exact(position.turn, line).line)
        solver = Solver(after, self._known, forcing=self._forcing)
        solver.begin(budget.untimed())
        verdict = solver.run(budget)
        assert solver.two_sided
        line_shown = verdict.line or (Move(solver.two_sided.favourite()),)
        if verdict.winner == position.turn:
            self._known.coach.keep(solver.proof)
            return Attempt(True, Phrase("That is a sure win too."), line_shown)
        if verdict.winner == after.turn:
            return Attempt(
                False, Phrase("That lets {side} force a win.", side=after.turn), line_shown
            )
        return Attempt(
            False, Phrase("After this answer, you have no chain of threats that wins."), line_shown
        )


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
    return Hint(Move(cell), reason, True, nudge)


def _winning_hint(move: Move, plies: int | None) -> Hint:
    if plies is None:
        nudge = Phrase("You can force a win, but not by threats yet. Get a chain of them ready.")
        reason = Phrase("It leads to a sure win, whatever your opponent does.")
    elif plies == 3:
        nudge = Phrase("You have a fork. Look for a cell where two of your pairs cross.")
        reason = Phrase("It makes two threats at once, and only one can be blocked.")
    else:
        nudge = Phrase("You can win by a chain of threats. Make three, and keep making three.")
        reason = Phrase(
            "It starts a chain of threats that wins within %n move.",
            "It starts a chain of threats that wins within %n moves.",
            own_moves(plies),
        )
    return Hint(move, reason, True, nudge)


def _unproved_hint(solver: Solver, board: Board, budget: Budget) -> Hint:
    two_sided = solver.two_sided
    assert two_sided
    if solver.thorough and len(two_sided.cells) == 1:
        reason = Phrase("It is the only move that stops a winning chain of threats.")
        return Hint(Move(two_sided.cells[0]), reason, True, _DEFEND)
    nudge, reason = _BUILD, Phrase("No sure win is in sight, so this is only a best guess.")
    if solver.verdict.winner:
        nudge = _RESIST
        reason = Phrase("Your opponent can force a win. This is a guess at the best defence.")
    elif solver.thorough and len(two_sided.cells) < board.empty.bit_count():
        nudge = _DEFEND
        reason = Phrase(
            "It stops a winning chain of threats. Beyond that, it is only a best guess."
        )
    two_sided.test_favourites(budget)
    return Hint(Move(two_sided.favourite()), reason, False, nudge)
