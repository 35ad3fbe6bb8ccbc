"""A hint that can be given in steps."""

from __future__ import annotations

from typing import NamedTuple, Protocol, runtime_checkable

from core.engine.analysis import Hint, P_contra
from core.engine.budget import Budget
from core.engine.game import Game
from core.engine.position import Position
from core.engine.text import Phrase


class Advice(NamedTuple):
    """A hint, and the idea behind it in words that do not give its move away."""

    idea: Phrase
    hint: Hint


@runtime_checkable
class Adviser(Protocol[P_contra]):
    """What an analyst also has, if it knows the ideas of its game."""

    def advise(self, position: P_contra, budget: Budget) -> Advice:
        """Do as `hint`, with the idea."""


def advise(game: Game, position: Position, budget: Budget) -> Advice:
    """Advise on an unfinished position of any game."""
    analyst = game.analyst
    if isinstance(analyst, Adviser):
        return analyst.advise(position, budget)
    return Advice(Phrase("Look at what each side threatens."), analyst.hint(position, budget))
