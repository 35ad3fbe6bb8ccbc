"""A line of play that is shown, and told, a move at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.engine import Game, Move, Position, Verdict
from core.engine.rules.explainer import Step
from core.engine.rules.idea import Idea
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
        self._start, self._line = position, verdict.line
        self._told: list[Step] = []
        for index, move in enumerate(verdict.line):
            self._told.append(game.explainer.tell(position, verdict.line[index:], verdict.winner))
            position = position.play(move)
        self.steps = Steps(0, len(verdict.line))
        self.show(1)

    def show(self, step: int) -> None:
        """Show the line up to a move, or the nearest that there is."""
        self.steps = self.steps._replace(shown=max(0, min(step, self.steps.last)))

    def told(self) -> Step | None:
        """Tell the last move on show."""
        return self._told[self.steps.shown - 1] if self.steps.shown else None

    def drawn_on(self, state: BoardState) -> BoardState:
        """Add the line so far to the board of its first position."""
        ghosts = ghosts_of(self._start, self._line[: self.steps.shown])
        told = self.told()
        marks = told.reason.marks if told else ()
        return replace(state, ghosts=ghosts, threats=marks, idea=self._idea(), playable=False)

    def _idea(self) -> Idea | None:
        """Return the latest idea, though one that has an area stays until play leaves that."""
        kept: Idea | None = None
        for step in self._told[: self.steps.shown]:
            idea = step.reason.idea
            if idea and not (kept and kept.area and idea.area in (kept.area, ())):
                kept = idea
        return kept
