"""The coach's marks on the position being looked at."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum

from PySide6.QtCore import QObject, Signal

from core.engine import Game, Hint, Position, Threat, tasks
from core.engine.rules.analyst import Evaluation, MoveEvaluations, Verdict, proved_by
from core.engine.rules.explainer import Region
from core.model.common.engine_client import EngineClient
from core.model.common.scene import BoardState

_EVALUATING_SECONDS = 20


class HintStep(IntEnum):
    """How much of a hint is given."""

    NONE = 0
    NUDGE = 1
    REGION = 2
    MOVE = 3


class Coach(QObject):
    """Keeps a hint, threats and evaluations for one position, and forgets them when it changes."""

    changed = Signal()

    def __init__(self, game: Game, engine: EngineClient) -> None:
        super().__init__(engine)
        self.game = game
        self.hint: Hint | None = None
        self.hint_step = HintStep.NONE
        """How much of a hint has been asked for. The hint may be yet to come."""
        self.threats: tuple[Threat, ...] = ()
        self.sees_no_threat = False
        """Whether threats have been looked for, and there are none."""
        self.move_evaluations: MoveEvaluations | None = None
        self.evaluated: Position | None = None
        """The position of the evaluations, which may be yet to come."""
        self._engine = engine
        self._position: Position | None = None
        self._threats_of: Position | None = None

    def watch(self, position: Position | None, *, threats: bool, evaluations: bool) -> None:
        """Say which position matters now, and what to mark on it."""
        before = self._state()
        engine = self._engine
        if position != self._position:
            self._position, self.hint, self.hint_step = position, None, HintStep.NONE
            engine.cancel("hint")
        if (wanted := position if threats else None) != self._threats_of:
            self._threats_of, self.threats, self.sees_no_threat = wanted, (), False
            engine.cancel("threats")
            if wanted:
                engine.submit("threats", tasks.threats, wanted, receive=self._receive_threats)
        if (wanted := position if evaluations else None) != self.evaluated:
            self.evaluated, self.move_evaluations = wanted, None
            engine.cancel("evaluations")
            if wanted:
                engine.submit(
                    "evaluations",
                    tasks.evaluate_moves,
                    wanted,
                    receive=self._receive_evaluations,
                    seconds=_EVALUATING_SECONDS,
                    background=True,
                    streams=True,
                )
        if before != self._state():
            self.changed.emit()

    def marked(self, state: BoardState) -> BoardState:
        """Add the marks to the board, if it is of the position that they are for."""
        if state.position != self._position:
            return state
        state = self._with_hint(state)
        moves = self.move_evaluations.moves if self.move_evaluations else {}
        return replace(
            state,
            threats=tuple(dict.fromkeys(state.threats + self.threats)),
            verdicts={move: evaluation.verdict for move, evaluation in moves.items()},
            estimates={move: estimate for move, (_, estimate) in moves.items() if estimate},
        )

    @property
    def region(self) -> Region | None:
        """The part of the board that holds the hint's move."""
        if not self.hint:
            return None
        return self.game.explainer.region(self._position, self.hint.move)

    def evaluation_of(self, position: Position | None) -> Evaluation:
        """Return what is known of a position: its result if it has one, or what has been found."""
        if position and position.outcome:
            return Evaluation(Verdict(position.outcome.winner, 0))
        found = self.move_evaluations
        return found.position if found and position == self.evaluated else Evaluation()

    def ask_hint(self) -> None:
        """Give the next step of a hint: what to look for, then the region, then the move."""
        if self._position and self.hint_step < HintStep.MOVE:
            if not self.hint_step:
                self._engine.submit("hint", tasks.hint, self._position, receive=self._receive_hint)
            self.hint_step = HintStep(self.hint_step + 1)
            self.changed.emit()

    def drop_hint(self) -> None:
        """Hide the hint, or stop looking for it."""
        self._engine.cancel("hint")
        self.hint, self.hint_step = None, HintStep.NONE
        self.changed.emit()

    def _with_hint(self, state: BoardState) -> BoardState:
        if not self.hint or self.hint_step < HintStep.REGION:
            return state
        move, idea = self.hint.move, self.hint.idea
        if self.hint_step is HintStep.REGION and (region := self.region):
            if idea and idea.area and move.target in idea.cells:
                idea = idea._replace(cells=())  # Or it would give the move away.
            is_lit = idea and idea.area == region.cells
            return replace(state, region=() if is_lit else region.cells, idea=idea)
        marks = self.game.explainer.purpose(self._position, move).marks
        return replace(state, hint=move, threats=state.threats + marks, idea=idea)

    def _receive_hint(self, hint: Hint) -> None:
        self.hint = hint
        self.changed.emit()

    def _receive_threats(self, threats: tuple[Threat, ...]) -> None:
        self.threats, self.sees_no_threat = threats, not threats
        self.changed.emit()

    def _receive_evaluations(self, move_evaluations: MoveEvaluations) -> None:
        # A search that was interrupted starts again, and must not unsay what it has proved.
        if self.move_evaluations and self.evaluated:
            whole, moves = self.move_evaluations
            moves = {
                move: old if old.verdict.winner else move_evaluations.moves[move]
                for move, old in moves.items()
            }
            if not whole.verdict.winner:
                whole = proved_by(moves, self.evaluated.turn) or move_evaluations.position
            move_evaluations = MoveEvaluations(whole, moves)
        self.move_evaluations = move_evaluations
        self.changed.emit()

    def _state(self) -> tuple[object, ...]:
        return self.hint, self.hint_step, self.threats, self.move_evaluations, self.sees_no_threat
