"""The engine's values in the player's language."""

from __future__ import annotations

from core.engine import DRAW, HUMAN, Game, Grade, Phrase, Puzzle, Verdict, tr
from core.engine.node import Node
from core.engine.outlook import Outlook
from core.engine.position import own_moves
from core.engine.tree import GameTree
from core.model.settings import PACES_MS

GRADES = {
    Grade.BEST: Phrase("Best move"),
    Grade.SLOWER_WIN: Phrase("Slower win"),
    Grade.FASTER_LOSS: Phrase("Faster loss"),
    Grade.MISSED_WIN: Phrase("Missed win"),
    Grade.MISTAKE: Phrase("Mistake"),
    Grade.BLUNDER: Phrase("Blunder"),
    Grade.UNKNOWN: Phrase("Nothing proved"),
}
ESTIMATED_GRADES = {
    Grade.BEST: Phrase("Probably sound"),
    Grade.MISTAKE: Phrase("Probably a mistake"),
    Grade.BLUNDER: Phrase("Probably a blunder"),
}
GRADE_MARKS = {
    Grade.BEST: "✓",
    Grade.SLOWER_WIN: "?!",
    Grade.MISSED_WIN: "?",
    Grade.MISTAKE: "?",
    Grade.BLUNDER: "??",
}
PACES = dict(zip(PACES_MS, (Phrase("Slow"), Phrase("Normal"), Phrase("Fast")), strict=True))
MARK_TITLES = {
    "!": Phrase("Good move"),
    "?": Phrase("Poor move"),
    "!!": Phrase("Brilliant move"),
    "??": Phrase("Very poor move"),
    "!?": Phrase("Interesting move"),
    "?!": Phrase("Doubtful move"),
}


def seat_title(game: Game, seat: str) -> str:
    """Name a kind of seat."""
    titles = {level.name: str(level.title) for level in game.levels} | {HUMAN: tr("Human")}
    return titles.get(seat, seat)


def move_title(tree: GameTree, node: Node) -> str:
    """Name the move that leads to a node, with its number and side."""
    if not node.parent or not node.move:
        return tr("The start")
    return tr(
        "{number}. {side} {move}",
        number=tree.move_number(node.parent.ply),
        side=tree.game.side_titles[node.parent.position.turn],
        move=tree.game.name_move(node.move),
    )


def verdict_text(game: Game, verdict: Verdict) -> str:
    """Say what is proved, counting the winner's own moves."""
    if verdict.winner is None:
        return tr("Nothing is proved.")
    if verdict.winner == DRAW:
        return tr("A proved draw.")
    side = game.side_titles[verdict.winner]
    if not verdict.plies:
        return tr("A proved win for {side}.", side=side)
    return tr("A win in {moves} for {side}.", side=side, moves=own_moves(verdict.plies))


def percent(chance: float) -> str:
    """Write an estimated chance, which is never quite 0 or 100."""
    return tr("~{number}%", number=min(max(round(chance * 100), 1), 99))


def outlook_text(game: Game, outlook: Outlook) -> str:
    """Say what is proved or, failing that, what is estimated."""
    if outlook.verdict.winner or not outlook.estimate:
        return verdict_text(game, outlook.verdict)
    first, second = game.sides
    return tr(
        "Estimate: {first} {first_chance}, draw {draw_chance}, {second} {second_chance}.",
        first=game.side_titles[first],
        first_chance=percent(outlook.estimate[first]),
        draw_chance=percent(outlook.estimate[DRAW]),
        second=game.side_titles[second],
        second_chance=percent(outlook.estimate[second]),
    )


def value_text(outlook: Outlook, side: str) -> str:
    """Say in a word or two what a move does for the side that makes it."""
    winner, plies, _ = outlook.verdict
    if winner == DRAW:
        return tr("Draw")
    if winner == side:
        return tr("Win in {moves}", moves=own_moves(plies)) if plies else tr("Win")
    if winner:
        return tr("Loss in {moves}", moves=own_moves(plies)) if plies else tr("Loss")
    score = outlook.score(side)
    return "" if score is None else percent(score)


def puzzle_title(game: Game, puzzle: Puzzle) -> str:
    """Name a puzzle's theme and, where it is solved by winning, its length."""
    theme = next(theme for theme in game.puzzle_themes if theme.name == puzzle.theme)
    if theme.moves:
        return str(theme.title)
    return tr("{theme} in {moves}", theme=theme.title, moves=own_moves(puzzle.plies))
