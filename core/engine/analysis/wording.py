"""What is proved and what is estimated, in words that cannot be taken for each other."""

from core.engine.rules.analyst import Evaluation, Verdict
from core.engine.rules.game import Game
from core.engine.rules.position import DRAW, own_moves
from core.engine.text import tr

_CLEAR_LEAD = 0.2  # How much likelier one side's win must be for the game not to seem even.
_SHORTEST_MOVES = 2  # No search overlooks a win at once, so one of two moves is exact.


def verdict_text(game: Game, verdict: Verdict) -> str:
    """Say what is proved, counting the winner's own moves."""
    if verdict.winner is None:
        return tr("No sure win has been found.")
    if verdict.winner == DRAW:
        return tr("It is a draw.") if verdict.plies == 0 else tr("With best play, it is a draw.")
    moves = None if verdict.plies is None else own_moves(verdict.plies)
    return game.explainer.proved_win(verdict.winner, moves)


def whole_percent(chance: float) -> int:
    """Round an estimated chance, which is never quite 0 or 100."""
    return min(max(round(chance * 100), 1), 99)


def evaluation_text(game: Game, evaluation: Evaluation) -> str:
    """Say what is proved or, failing that, what is estimated."""
    estimate = evaluation.estimate
    if evaluation.verdict.winner or not estimate:
        return verdict_text(game, evaluation.verdict)
    ahead, behind = sorted(game.sides, key=lambda side: -estimate[side])
    words = {
        "ahead": game.side_titles[ahead],
        "behind": game.side_titles[behind],
        "more": whole_percent(estimate[ahead]),
        "less": whole_percent(estimate[behind]),
    }
    if estimate[ahead] - estimate[behind] < _CLEAR_LEAD:
        #: {ahead} and {behind} are the names of sides: X, O, Fox or Geese.
        return tr(
            "Probably even: {ahead} wins about {more}% of such games, and {behind} about {less}%.",
            **words,
        )
    return tr(
        "{ahead} seems ahead, and wins about {more}% of such games. {behind} wins about {less}%.",
        **words,
    )


def value_text(game: Game, evaluation: Evaluation, side: str) -> str:
    """Say in a word or two what a move does for the side that makes it."""
    if evaluation.verdict.winner:
        return proof_texts(game, evaluation.verdict, side)[0]
    score = evaluation.score(side)
    return "" if score is None else tr("about {number}%", number=whole_percent(score))


def proof_texts(game: Game, verdict: Verdict, side: str) -> list[str]:
    """Say what a move is proved to do for a side: in ever fewer letters."""
    if verdict.winner == DRAW:
        return [tr("Draw", "the result of a game")]
    wins, moves = verdict.winner == side, own_moves(verdict.plies or 0)
    bare = tr("Wins", "verb: this move wins") if wins else tr("Loses", "verb: this move loses")
    if not moves:
        return [bare]
    if game.has_exact_lengths or moves <= _SHORTEST_MOVES:
        #: Said of a move, in a small space. %n counts moves.
        return [tr("Wins in %n", None, moves) if wins else tr("Loses in %n", None, moves), bare]
    if wins:
        return [tr("Wins within %n", None, moves), tr("Wins in ≤%n", None, moves), bare]
    return [tr("Loses within %n", None, moves), tr("Loses in ≤%n", None, moves), bare]
