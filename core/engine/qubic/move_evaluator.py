"""The evaluation of every move of a position, sharpening for as long as there is time."""

from __future__ import annotations

import time
from collections.abc import Iterator

from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.guide import shipped_guide
from core.engine.qubic.search.proof_search import ProofTable
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.replies import keys_after
from core.engine.qubic.search.solver import Solver
from core.engine.rules.analyst import Evaluation, MoveEvaluations, Verdict, best_first, proved_by
from core.engine.rules.budget import Budget
from core.engine.rules.position import DRAW, Move

_GLANCE_STEPS = 20_000
_FIRST_STEPS = 40_000
_MOST_STEPS = 40_000_000
_LONGEST_TURN_STEPS = 600_000
_SECONDS_BETWEEN_NEWS = 0.4


class MoveEvaluator:
    """Has a solver for the position and one for each different move, all on one table."""

    def __init__(self, position: QubicPosition, known: Proofs, forcing: ForcingSearch) -> None:
        self._position, self._known, self._forcing = position, known, forcing
        self._table = ProofTable(shipped_guide(), known)
        self._whole = Solver(position, known, self._table, forcing)
        self._solvers: dict[Move, Solver] = {}
        self._evaluations: dict[Move, Evaluation] = {}
        own, rival = position.bitboards
        keys = keys_after(own, rival, sum(1 << move.target for move in position.moves()))
        by_key: dict[int, list[Move]] = {}
        for move in position.moves():
            by_key.setdefault(keys[move.target], []).append(move)
        self._symmetric_moves = {moves[0]: moves for moves in by_key.values()}

    def evaluate(self, budget: Budget) -> Iterator[MoveEvaluations]:
        """Yield a first look at once, and then news at a pace that can be read."""
        clock = budget.untimed().portion(seconds=budget.seconds)  # No limit of steps.
        self._whole.begin(budget.portion(steps=_GLANCE_STEPS))
        for move in self._symmetric_moves:
            after = self._position.play(move)
            if after.outcome:
                self._note(move, Evaluation(Verdict(after.outcome.winner, 0)))
            elif clock.exhausted:
                self._note(move, Evaluation())
            else:
                self._solvers[move] = solver = Solver(
                    after, self._known, self._table, self._forcing
                )
                solver.begin(budget.portion(steps=_GLANCE_STEPS))
                self._update(move)
        yield self._move_evaluations(budget)
        told = time.monotonic()
        for _ in self._turns(budget):
            if time.monotonic() - told > _SECONDS_BETWEEN_NEWS:
                yield self._move_evaluations(budget)
                told = time.monotonic()
        yield self._move_evaluations(budget)

    def _turns(self, budget: Budget) -> Iterator[None]:
        """Search in ever longer rounds, in which the better a move looks, the more it gets."""
        steps = _FIRST_STEPS
        while self._solvers and steps <= _MOST_STEPS:
            waiting = {move: self._evaluations[move] for move in self._solvers}
            for rank, move in enumerate([None, *best_first(waiting, self._position.turn)], 2):
                solver = self._solvers[move] if move else self._whole
                share = budget.portion(steps=steps / rank)
                while not share.exhausted and not solver.verdict.winner:
                    solver.run(share.portion(steps=_LONGEST_TURN_STEPS))
                    if move:
                        self._update(move)
                    yield
                if budget.exhausted:
                    return
            steps *= 2

    def _update(self, move: Move) -> None:
        """Take note of what the solver of a move has found."""
        solver = self._solvers[move]
        self._note(move, Evaluation(solver.verdict, solver.estimate))
        if solver.verdict.winner:
            del self._solvers[move]

    def _note(self, move: Move, evaluation: Evaluation) -> None:
        self._evaluations[move] = evaluation.preceded_by(move)
        for image in self._symmetric_moves[move][1:]:
            self._evaluations[image] = self._as_seen_from(image, move, evaluation).preceded_by(
                image
            )

    def _as_seen_from(self, image: Move, move: Move, evaluation: Evaluation) -> Evaluation:
        """Turn the line that follows a move into the one that follows a symmetric one."""
        if not evaluation.verdict.line:
            return evaluation
        there = canonical(*self._position.play(move).bitboards)[1][0]
        back = canonical(*self._position.play(image).bitboards)[1][0]
        line = tuple(Move(back.index(there[step.target])) for step in evaluation.verdict.line)
        return Evaluation(evaluation.verdict._replace(line=line))

    def _move_evaluations(self, budget: Budget) -> MoveEvaluations:
        self._whole.begin(budget.portion(steps=_GLANCE_STEPS))  # Its moves may have settled it.
        side, verdict = self._position.turn, self._whole.verdict
        moves = {move: self._evaluations[move] for move in self._position.moves()}
        # What is proved of the position holds for its winning move or, if it is lost, for all.
        for alike in self._symmetric_moves.values():
            is_settled = verdict.winner not in (side, DRAW) or verdict.line[0] in alike
            if verdict.winner and is_settled and not moves[alike[0]].verdict.winner:
                moves |= {
                    move: Evaluation(Verdict(verdict.winner, None, (move,))) for move in alike
                }
        if verdict.winner:
            return MoveEvaluations(Evaluation(verdict), moves)
        best = moves[best_first(moves, side)[0]]
        guess = best if best.estimate else Evaluation(estimate=self._whole.estimate)
        return MoveEvaluations(proved_by(moves, side) or guess, moves)
