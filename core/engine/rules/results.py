"""How a game ends without being played out, and the running score of two players."""

from collections.abc import Mapping
from typing import NamedTuple

from core.engine.rules.game import Game
from core.engine.rules.position import DRAW, Outcome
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


def score_with(game: Game, score: Mapping[str, float], result: str) -> dict[str, float]:
    """Add a game's result, which may be that it has none yet."""
    return {side: score.get(side, 0.0) + {side: 1, DRAW: 0.5}.get(result, 0) for side in game.sides}


def score_for_rematch(game: Game, score: Mapping[str, float], result: str) -> dict[str, float]:
    """Add a game's result, and let the players take their points to the other side."""
    return {game.opponent(side): won for side, won in score_with(game, score, result).items()}


def format_points(points: float) -> str:
    """Write points as players do: 0, ½, 1, 1½."""
    whole = int(points)
    return f"{whole or ''}½" if points > whole else str(whole)
