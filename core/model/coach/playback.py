"""A line of play that is shown, and told, a move at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.engine import Game, Move, Position, Verdict
from core.engine.rules.explainer import Reason, Step
from core.model.common.scene import BoardState, Ghost


class Steps(NamedTuple):
    """The step that is shown, and the last one that can be."""

    shown: int = 0
    last: int = 0


def ghosts_of(position: Position, line: Sequence[Move]) -> tuple[Ghost, ...]:
    """Give each move of a line its side."""
    ghosts = []
    for move in line:
        ghosts.append(Ghost(position.turn, move))
        position = position.play(move)
    return tuple(ghosts)


class LinePlayback:
    """Shows the first moves of a verdict's line as ghost pieces, and tells the last of them."""

    def __init__(self, game: Game, position: Position, verdict: Verdict) -> None:
        self._explainer, self._verdict = game.explainer, verdict
        self._positions = [position]
        for move in verdict.line:
            self._positions.append(self._positions[-1].play(move))
        self.steps = Steps(0, len(verdict.line))
        self.show(1)

    def show(self, step: int) -> None:
        """Show the line up to a move, or the nearest that there is."""
        self.steps = self.steps._replace(shown=max(0, min(step, self.steps.last)))

    def told(self) -> Step | None:
        """Tell the last move on show."""
        index = self.steps.shown - 1
        if index < 0:
            return None
        winner, _, line = self._verdict
        return self._explainer.tell(self._positions[index], line[index:], winner)

    def drawn_on(self, state: BoardState) -> BoardState:
        """Add the line so far to the board of its first position."""
        ghosts = ghosts_of(self._positions[0], self._verdict.line[: self.steps.shown])
        told = self.told()
        _, marks, idea = told.reason if told else Reason()
        return replace(state, ghosts=ghosts, threats=marks, idea=idea, playable=False)
