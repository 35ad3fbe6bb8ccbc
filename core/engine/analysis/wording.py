"""What is proved and what is estimated, in words that cannot be taken for each other."""

from core.engine.rules.analyst import Evaluation, Verdict
from core.engine.rules.game import Game
from core.engine.rules.position import DRAW, own_moves
from core.engine.text import tr


def verdict_text(game: Game, verdict: Verdict) -> str:
    """Say what is proved, counting the winner's own moves."""
    if verdict.winner is None:
        return tr("Nothing is proved.")
    if verdict.winner == DRAW:
        return tr("A proved draw.")
    side = game.side_titles[verdict.winner]
    if not verdict.plies:
        return tr("A proved win for {side}.", side=side)
    return tr("A win in %n for {side}.", None, own_moves(verdict.plies), side=side)


def percent(chance: float) -> str:
    """Write an estimated chance, which is never quite 0 or 100."""
    return tr("~{number}%", number=min(max(round(chance * 100), 1), 99))


def evaluation_text(game: Game, evaluation: Evaluation) -> str:
    """Say what is proved or, failing that, what is estimated."""
    if evaluation.verdict.winner or not evaluation.estimate:
        return verdict_text(game, evaluation.verdict)
    first, second = game.sides
    return tr(
        "Estimate: {first} {first_chance}, draw {draw_chance}, {second} {second_chance}.",
        first=game.side_titles[first],
        first_chance=percent(evaluation.estimate[first]),
        draw_chance=percent(evaluation.estimate[DRAW]),
        second=game.side_titles[second],
        second_chance=percent(evaluation.estimate[second]),
    )


def value_text(evaluation: Evaluation, side: str) -> str:
    """Say in a word or two what a move does for the side that makes it."""
    winner, plies, _ = evaluation.verdict
    if winner == DRAW:
        return tr("Draw")
    if winner == side:
        return tr("Win in %n", None, own_moves(plies)) if plies else tr("Win")
    if winner:
        return tr("Loss in %n", None, own_moves(plies)) if plies else tr("Loss")
    score = evaluation.score(side)
    return "" if score is None else percent(score)
