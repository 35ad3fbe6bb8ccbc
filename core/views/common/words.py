"""The engine's values in the player's language."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from core.engine import HUMAN, Game, Grade, GradedMove, Phrase, Puzzle, Review, tr
from core.engine.analysis.ratings import SETTLED_DEVIATION
from core.engine.record.node import Node
from core.engine.record.tree import GameTree
from core.engine.rules.position import Outcome, own_moves
from core.engine.rules.results import RESIGNATION, TIME_FORFEIT
from core.engine.text import excerpt
from core.model.common.settings import PACES_MS
from core.model.play.new_game import MATCH
from core.model.play.read_only_match import ReadOnlyMatch
from core.storage import by_message
from core.storage.profiles import Profile
from core.storage.ratings import Rated

if TYPE_CHECKING:
    from PySide6.QtCore import QDate

    from core.model.friend.session import FriendSession
    from core.protocol.pairing import Pairing

GRADES = {
    Grade.BEST: Phrase("Best move"),
    Grade.SLOWER_WIN: Phrase("It wins, but slowly"),
    Grade.FASTER_LOSS: Phrase("It loses sooner"),
    Grade.MISSED_WIN: Phrase("Missed win"),
    Grade.MISTAKE: Phrase("Mistake"),
    Grade.BLUNDER: Phrase("Blunder"),
    Grade.UNKNOWN: Phrase("The coach cannot tell"),
}
ESTIMATED_GRADES = {
    Grade.BEST: Phrase("Probably fine"),
    Grade.MISTAKE: Phrase("Probably a mistake"),
    Grade.BLUNDER: Phrase("Probably a blunder"),
}
FAULTS = {
    Grade.MISSED_WIN: Phrase("missed win"),
    Grade.MISTAKE: Phrase("mistake"),
    Grade.BLUNDER: Phrase("blunder"),
}
"""The only grades that the list of moves shows."""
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
    """Name a kind of seat briefly."""
    titles = {HUMAN: tr("A person"), MATCH: tr("Automatic")}
    for number, level in enumerate(game.levels, 1):
        titles[level.name] = tr("Level {number}", number=number)
    return titles.get(seat, seat)


def level_title(game: Game, name: str) -> str:
    """Name a level in full."""
    return tr("{level} · {title}", level=seat_title(game, name), title=game.level(name).title)


def player_name(match: ReadOnlyMatch, side: str) -> str:
    """Return the name of a side's level or person, which may not be known."""
    seat = match.seats[side]
    return match.players[side].name if seat == HUMAN else seat_title(match.game, seat)


def is_called_you(match: ReadOnlyMatch, side: str) -> bool:
    """Whether a side's player is the reader, and has no name."""
    is_reader = side == match.own_side if match.own_side else match.people == [side]
    return is_reader and not player_name(match, side).strip()


def player_title(match: ReadOnlyMatch, side: str) -> str:
    """Name a side's player as well as can be done. In a sentence, mind `is_called_you`."""
    if is_called_you(match, side):
        return tr("You")
    number = match.game.sides.index(side) + 1
    nameless = tr("Friend") if match.own_side else tr("Player {number}", number=number)
    return excerpt(player_name(match, side), 40) or nameless


def profile_title(profile: Profile) -> str:
    """Name a profile. Only that of someone who plays alone can lack a name."""
    return profile.name or tr("You")


def rating_text(rated: Rated) -> str:
    """Write a rating, as a rough one until it has settled."""
    if rated.deviation > SETTLED_DEVIATION:
        return tr("about {rating}", rating=round(round(rated.rating), -1))
    return str(round(rated.rating))


def date_text(day: QDate) -> str:
    """Write a date with a short name for its month, for which a locale has no format."""
    return QLocale().toString(day, tr("d MMM yyyy", "a QDate format"))


def friend_name(pairing: Pairing | None) -> str:
    """Return the friend's name, if they gave one."""
    return excerpt(pairing.friend_name if pairing else "", 24)


def friend_title(pairing: Pairing | None) -> str:
    """Name the friend as a sentence's subject. Elsewhere, a nameless one needs a whole sentence."""
    return friend_name(pairing) or tr("Your friend")


def waiting_for(name: str) -> str:
    """Say that the game waits for a friend, who may have no name."""
    return tr("Waiting for {name}…", name=name) if name else tr("Waiting for your friend…")


def leaving_question(pairing: Pairing | None) -> str:
    """Ask whether to leave the game with a friend."""
    if name := friend_name(pairing):
        return tr("Leave the game with {name}?", name=name)
    return tr("Leave the game with your friend?")


def how_friend_learns(friend: FriendSession) -> str:
    """Give a further paragraph for a question about leaving, if the friend is not there to hear."""
    text = tr(
        "You are not connected now. To tell them, this app goes on trying to meet theirs in the "
        "same place, for up to a week."
    )
    return "" if friend.is_connected else f"\n\n{text}"


def how_to_reply(game: Game) -> str:
    """Say what a friend's bare reply must look like."""
    return tr("If it should have your friend's move, paste just that. {form}", form=game.move_form)


def correspondent_name(tree: GameTree) -> str:
    """Return the name of the friend in a game by message, if they have one."""
    side = by_message.friend_side(tree)
    return excerpt(tree.name(side), 24) if side else ""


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


def grade_title(review: Review, graded: GradedMove) -> Phrase:
    """Name a move's grade. An estimated one says so."""
    if graded == review.first_danger and not graded.grade.is_fault:
        return Phrase("Missed danger")
    if review.only_holds_out(graded.ply):
        position = review.record.positions[graded.ply - 1]
        is_plain = review.record.game.explainer.danger(position, graded.move)
        return Phrase("Already lost") if is_plain else Phrase("No mistake to see")
    if graded.ply not in review.estimated:
        return GRADES[graded.grade]
    if review.seemed_lost(graded.ply) and not graded.grade.is_fault:
        return Phrase("Probably lost already")
    return ESTIMATED_GRADES[graded.grade]


def cause_text(game: Game, end: Node, outcome: Outcome, name_of: Callable[[str], str]) -> str:
    """Say what has ended a line. `name_of` names a side's player."""
    if end.ending and end.ending.cause in (RESIGNATION, TIME_FORFEIT):
        loser = name_of(game.opponent(outcome.winner))
        if end.ending.cause == RESIGNATION:
            return tr("{name} resigned.", name=loser)
        return tr("{name} ran out of time.", name=loser)
    return str(outcome.reason)


def task_title(game: Game, puzzle: Puzzle) -> str:
    """Name a puzzle's theme and, where it is solved by winning, any known length."""
    theme, moves = game.theme_of(puzzle), own_moves(puzzle.plies)
    if theme.moves or not moves:
        return str(theme.title)
    #: {theme} is a heading, such as "Chain of threats" or "Break through".
    return tr("{theme} in %n move", "{theme} in %n moves", moves, theme=theme.title)


def turn_text(review: Review, graded: GradedMove) -> str:
    """Say so if a move decided the game, or seems to have."""
    if graded != review.turning_point or review.was_lost(graded.ply):
        return ""
    if graded.ply in review.estimated:
        return tr("This probably decided the game.")
    return tr("The game turned here.")
