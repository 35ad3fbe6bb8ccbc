"""The engine's values in the player's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine import HUMAN, Game, Grade, Phrase, tr
from core.engine.record.node import Node
from core.engine.record.tree import GameTree
from core.engine.text import excerpt
from core.model.common.settings import PACES_MS
from core.model.play.new_game import MATCH
from core.model.play.read_only_match import ReadOnlyMatch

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


def player_name(match: ReadOnlyMatch, side: str) -> str:
    """Return the name of a side's level or person, which may not be known."""
    seat = match.seats[side]
    return match.players[side].name if seat == HUMAN else seat_title(match.game, seat)


def player_title(match: ReadOnlyMatch, side: str) -> str:
    """Name a side's player as well as can be done, if need be by the side."""
    title = str(match.game.side_titles[side])
    if pairing := match.state.pairing:
        title = tr("You") if side == pairing.own_side else tr("Friend")
    elif match.people == [side]:
        title = tr("You")
    return player_name(match, side) or title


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
