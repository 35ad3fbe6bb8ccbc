"""The ways in which a game ends without being played out."""

from typing import NamedTuple

from core.engine.position import Outcome
from core.engine.text import Phrase

RESIGNATION, AGREEMENT, TIME_FORFEIT = "resignation", "agreement", "time forfeit"
CAUSES = {
    RESIGNATION: Phrase("The game ended by resignation."),
    AGREEMENT: Phrase("The game ended by agreement."),
    TIME_FORFEIT: Phrase("The game ended on time."),
}
"""The values of the `Termination` tag, and how each is told."""


class Ending(NamedTuple):
    """A side or `DRAW`, and one of `CAUSES`."""

    winner: str
    cause: str

    @property
    def outcome(self) -> Outcome:
        """The ending, as a position would give it."""
        return Outcome(self.winner, CAUSES[self.cause])
