"""Qubic's answers to the coach: see `core.engine.Analyst`."""

from collections.abc import Iterator

from core.engine.qubic.board import Board
from core.engine.qubic.explainer import open_threes
from core.engine.qubic.hints import Hinter
from core.engine.qubic.method.lead_in import taught_win
from core.engine.qubic.method.openings import repertoire
from core.engine.qubic.method.sight import best_chain
from core.engine.qubic.move_evaluator import MoveEvaluator
from core.engine.qubic.poser import Poser
from core.engine.qubic.position import O, QubicPosition, X
from core.engine.qubic.search.forcing import ForcingSearch, with_length
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.solver import Solver
from core.engine.rules.analyst import Assessment, Hint, MoveEvaluations, Threat, ThreatKind, Verdict
from core.engine.rules.budget import Budget
from core.engine.rules.position import Move, bits, own_moves, require_unfinished
from core.engine.rules.puzzle import Attempt, Posed, Puzzle, Refusal
from core.engine.text import Phrase

_MOST_FORCING_STEPS = 20_000_000  # For a review, however few its budget has. Few need so many.


class QubicAnalyst:
    """Answers from what is known, or else by searching. Each solver adds what it proves."""

    def __init__(self, known: Proofs, forcing: ForcingSearch) -> None:
        self._known, self._forcing = known, forcing

    def solve(self, position: QubicPosition, budget: Budget) -> Verdict:
        """Prove what can be proved."""
        if outcome := position.outcome:
            return Verdict(outcome.winner, 0)
        return Solver(position, self._known, forcing=self._forcing).run(budget)

    def assess(self, position: QubicPosition, budget: Budget) -> Assessment:
        """Solve or else estimate a position, and say if a forcing win is there or preventable.

        Where the course explains a win, that is the one given.
        """
        if outcome := position.outcome:
            return Assessment(Verdict(outcome.winner, 0))
        if cells := repertoire().cells(position):
            return Assessment(Verdict(X, None, (Move(cells[0]),)), False, Move(cells[0]))
        solver = Solver(position, self._known, forcing=self._forcing)
        solver.begin(budget.untimed().portion(seconds=budget.seconds, steps=_MOST_FORCING_STEPS))
        verdict = solver.run(budget)
        if verdict.winner == position.turn:
            if verdict.plies and (line := taught_win(Board.of(*position.bitboards))):
                verdict = with_length(position.turn, list(line))
            return Assessment(verdict, verdict.plies is not None, verdict.line[0])
        if verdict.plies is not None or not solver.two_sided:
            return Assessment(verdict)
        guess = Move(solver.two_sided.best_guess())
        escape = guess if solver.thorough else None
        return Assessment(verdict, False, escape, solver.estimate, guess)

    def evaluate_moves(self, position: QubicPosition, budget: Budget) -> Iterator[MoveEvaluations]:
        """Yield the evaluation of every move at once, and again as it sharpens."""
        return MoveEvaluator(position, self._known, self._forcing).evaluate(budget)

    def hint(self, position: QubicPosition, budget: Budget) -> Hint:
        """Suggest a move, with what to look for and the reason for it."""
        require_unfinished(position)
        return Hinter(position, self._known, self._forcing).hint(budget)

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
        seen = best_chain(board)
        if line := list(seen.cells) if seen else self._forcing.brief_win(board, budget.untimed()):
            moves = own_moves(len(line))
            reason = Phrase(
                "That lets {side} win within %n move.",
                "That lets {side} win within %n moves.",
                moves,
                side=after.turn,
            )
            return Attempt(False, reason, with_length(after.turn, line).line)
        if puzzle.theme == "defence":
            return self._judge_defence(Board.of(*position.bitboards), move, budget.untimed())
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
            return Attempt(True, reason, with_length(position.turn, line).line)
        if not puzzle.plies:  # Its proof was found when it was posed, perhaps in another process.
            assert isinstance(puzzle.position, QubicPosition)
            Poser(puzzle.position, self._known, self._forcing).recall(budget.untimed())
        solver = Solver(after, self._known, forcing=self._forcing)
        verdict = solver.run(budget)
        assert solver.two_sided
        line_shown = verdict.line or (Move(solver.two_sided.best_guess()),)
        if verdict.winner == position.turn:
            return Attempt(True, Phrase("That is a sure win too."), line_shown)
        if verdict.winner == after.turn:
            return Attempt(
                False, Phrase("That lets {side} force a win.", side=after.turn), line_shown
            )
        return Attempt(
            False, Phrase("After this answer, you have no chain of threats that wins."), line_shown
        )

    def pose(self, position: QubicPosition, budget: Budget) -> Posed | Refusal:
        """Ask for a win or a defence."""
        return Poser(position, self._known, self._forcing).pose(budget)

    def _judge_defence(self, board: Board, move: Move, budget: Budget) -> Attempt:
        """Refuse a threat that only puts the chain off, if some quiet move would have spoilt it."""
        after = board.after(move.target)
        blocks = after.urgent()
        if len(blocks) == 1 and not all(
            map(board.threatens, self._forcing.defences(board, budget))
        ):
            blocked = after.after(blocks[0])
            is_put_off = self._forcing.any_win(blocked.passed(), budget)
            if is_put_off and not self._forcing.any_win(blocked, budget):
                reason = Phrase("That only puts it off. After the block, the chain is still ready.")
                return Attempt(False, reason, (Move(blocks[0]),))
        return Attempt(True, Phrase("Right. Your opponent now has no chain of threats that wins."))
