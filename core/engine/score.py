"""The running score of two players, as the points of whoever has each side now."""

from collections.abc import Mapping

from core.engine.game import Game
from core.engine.position import DRAW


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
