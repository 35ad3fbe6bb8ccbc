"""The engine's values in the player's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine import HUMAN, Game, Grade, Phrase, Puzzle, PuzzleTheme, tr
from core.engine.record.node import Node
from core.engine.record.tree import GameTree
from core.engine.rules.position import own_moves
from core.engine.text import excerpt
from core.model.common.settings import PACES_MS
from core.model.play.new_game import MATCH

if TYPE_CHECKING:
    from core.protocol.pairing import Pairing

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
    Grade.BEST: Phrase("✓"),
    Grade.SLOWER_WIN: Phrase("?!"),
    Grade.MISSED_WIN: Phrase("miss"),
    Grade.MISTAKE: Phrase("?"),
    Grade.BLUNDER: Phrase("??"),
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
    titles = {level.name: str(level.title) for level in game.levels}
    titles |= {HUMAN: tr("Human"), MATCH: tr("Match my level")}
    return titles.get(seat, seat)


def friend_title(pairing: Pairing | None, *, mid_sentence: bool = False) -> str:
    """Name the friend."""
    nameless = tr("your friend") if mid_sentence else tr("Your friend")
    return excerpt(pairing.friend_name if pairing else "", 24) or nameless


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


def theme_of(game: Game, puzzle: Puzzle) -> PuzzleTheme:
    """Find a puzzle's theme."""
    return next(theme for theme in game.puzzle_themes if theme.name == puzzle.theme)


def puzzle_title(game: Game, puzzle: Puzzle) -> str:
    """Name a puzzle's theme and, where it is solved by winning, its length."""
    theme = theme_of(game, puzzle)
    if theme.moves:
        return str(theme.title)
    return tr("{theme} in %n", None, own_moves(puzzle.plies), theme=theme.title)
