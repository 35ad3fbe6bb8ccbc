"""A game as a message to a friend, and what comes back.

A message is some words, a board, and a paragraph of tags and moves. Only that paragraph is read as
the game, so it may be quoted, wrapped or run together with anything. A move that is named round
it, or in a text that has none, may be a reply.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from core.engine.errors import GameError, GameFileError
from core.engine.games import all_games
from core.engine.record.mentions import WORD_CHARACTER
from core.engine.record.notation.reader import parse_game
from core.engine.record.notation.writer import format_tag, move_words
from core.engine.record.record import Record
from core.engine.record.tree import ID_TAG, GameTree
from core.engine.rules.game import Game
from core.engine.rules.position import DRAW, Move
from core.engine.rules.text_board import EMPTY
from core.engine.source import decode, plain
from core.engine.text import sentences, tr

_END = "*"
_WIDTH = 66
_GAP = r"[\s>]*+"  # Quoting may be anywhere, once the lines have been run together.
_TAG = re.compile(rf'\[(\w++){_GAP}"((?:\\.|[^\\]){{0,1000}}?)" ?\]', re.DOTALL)
_ANY_TAG = re.compile(r'\[\w++ *+"')
_MARGIN = re.compile(r"^(?: *+>)++", re.MULTILINE)
_SIGNATURE = re.compile(r"^-- *$(?:\n(?! *>).*)*", re.MULTILINE)
_LINK = re.compile(r"(?<!\S)\S*?(?:@|://)\S*")
_TIME_OF_DAY = re.compile(r"\b\d\d?:\d\d(?::\d\d)?\b", re.ASCII)
_LONG_NUMBER = re.compile(r"\d(?:[ ()./:-]{0,2}\d){6,}")  # A telephone's, or a date.
_CYRILLIC_FILE = re.compile(r"(?<![а-яё])[асе](?=[1-8])", re.IGNORECASE)
_LATIN_FILES = str.maketrans("асеАСЕ", "aceACE")  # They look the same.
# A friend may write in any of the app's languages, whichever is in use here.
_SQUARE_TO_SQUARE = re.compile(
    r"""(?<![a-z0-9]) ([a-z]\d)
        (?: [ ]+ (?:to | a|al|hacia | nach|auf|zu | à|en|vers | на) [ ]+
          | [ ]* [走移]? [到至] [ ]* )
        (?=[a-z]\d(?![a-z0-9]))""",
    re.IGNORECASE | re.VERBOSE,
)
_WORD_FOR_A_MOVE = re.compile(
    r"""\b (?: (?:move|play|go|take|try|turn) (?:s|d|ed|ing)?
             | juego|jugada|jugué|muevo|movimiento|pongo|turno
             | zug|ziehe|spiele|setze|nehme|gehe
             | coup|joue|joué|prends|déplace|tour
             | ход|хожу|иду|играю|ставлю|(?:по|с)ходила? ) \b
        | 走 | 我从 | 我下 | 下在 | 落子 | 这步 | 一步""",
    re.IGNORECASE | re.VERBOSE,
)
_FEWEST_EMPTY_CELLS = 8
_MOST_MOVES_IN_A_REPLY = 2  # Any more are a game.


class Message(NamedTuple):
    """What a pasted text holds: a game, or only words that name a move, or both."""

    game: Game
    tree: GameTree | None
    words: str = ""
    """What was written beside the game, and may hold a reply."""
    notices: tuple[str, ...] = ()


class _Paragraph(NamedTuple):
    """The tags and moves of one message, and where in a text they are."""

    tree: GameTree
    start: int
    end: int
    depth: int
    is_closed: bool


def format_message(tree: GameTree) -> str:
    """Write the players and the main line. Notes and other tags are nobody else's business."""
    game, record = tree.game, tree.record()
    parts = [_news(record), game.sketch(record.position)]
    if not tree.finished:
        how = tr("To answer, paste all this into the app, or reply with just your move.")
        parts.append(sentences(how, game.move_form))
    parts.append(_paragraph(tree))
    return "\n\n".join(parts) + "\n"


def read_pasted(text: str, default: Game) -> Message | None:
    """Read a message, a reply or any game. A damaged message raises `GameFileError`."""
    try:
        text = decode(text).text
    except GameFileError:
        return None
    return _newest_message(text) or _game_or_reply(text, default)


def moves_in(game: Game, words: str) -> list[str]:
    """List what looks like a move in some words, valid or not."""
    spaced = f" {words}"
    found = game.move_pattern.finditer(spaced)
    return [match[0] for match in found if not _is_within_a_word(spaced[match.start() - 1])]


def reply_in(record: Record, words: str) -> Move:
    """Return the one move that some words name, or raise `GameError` saying why there is none."""
    game, named = record.game, moves_in(record.game, words)
    moves = _valid_moves(game, words)
    if not moves:
        return game.parse_move(named[0] if named else words)  # Which says what is wrong.
    legal = record.position.moves()
    fresh = [move for move in moves if move in legal or move not in record.moves]
    first, *others = dict.fromkeys(fresh or moves[:1])
    if others:
        raise GameError(
            tr(
                "It names both {first} and {second}. Copy only the move that is meant.",
                first=game.name_move(first),
                second=game.name_move(others[0]),
            )
        )
    return first


def doubtful_line(game: Game, words: str, move: Move) -> str:
    """Return the line that names a move, if it may mean something else, as a house number does."""
    lines = [line for line in words.splitlines() if move in _valid_moves(game, line)]
    for line in lines:
        after_any_name = game.move_pattern.sub("", line.rpartition(":")[2])
        if not any(map(str.isalpha, after_any_name)) or _WORD_FOR_A_MOVE.search(line):
            return ""
    return " ".join(lines[0].split()) if lines else ""


def _news(record: Record) -> str:
    """Name no move but the last, or it would be taken for the reply."""
    game, titles = record.game, record.game.side_titles
    lines = [tr("Let's play {game}!", game=game.title)]
    if record.moves:
        move, side = game.name_move(record.moves[-1]), titles[record.positions[-2].turn]
        #: Goes to a friend. {side} is X, O, Fox or Geese. Name {move} exactly once.
        lines = [tr("{game}: {side} played {move}.", game=game.title, side=side, move=move)]
    if record.ending:
        lines.append(str(record.ending.outcome.reason))
    if record.result == DRAW:
        lines.append(tr("It is a draw."))
    elif record.result in titles:
        lines.append(tr("It is a win for {side}.", side=titles[record.result]))
    else:
        lines.append(tr("Your turn, as {side}.", side=titles[record.position.turn]))
    return "\n".join(lines)


def _paragraph(tree: GameTree) -> str:
    """Keep the lines of tags too short for a mail to wrap, and end the last with the moves.

    A chat would make a list of a line that began with a move's number.
    """
    game, record = tree.game, tree.record()
    tags = {"Game": game.name, "Format": "2" if record.ending else "1", "Date": tree.date}
    tags |= {tree.name_tag(side): tree.name(side) for side in game.sides}
    if record.start != game.start:
        tags["Position"] = str(record.start)
    if record.ending:
        tags |= {"Result": record.result, "Termination": record.ending.cause}
    tags[ID_TAG] = tree.game_id
    first, *others = (format_tag(name, value) for name, value in tags.items() if value)
    lines = [first]
    for tag in others:
        if len(lines[-1]) + len(tag) < _WIDTH:
            lines[-1] += f" {tag}"
        else:
            lines.append(tag)
    moves = move_words(GameTree(replace(record, comments=())))
    return " ".join(["\n".join(lines), *moves, _END])


def _newest_message(text: str) -> Message | None:
    found = _paragraphs(text)
    if not found:
        return None
    nearest = min(found, key=lambda each: each.depth)
    rivals = [each for each in found if _is_beside(each, nearest)]
    tree = max(rivals, key=lambda each: (each.tree.root.end().ply, each.tree.finished)).tree
    around = plain(text)
    for each in reversed(found):
        around = f"{around[: each.start]} {around[each.end :]}"
    has_board = around.count(EMPTY) >= _FEWEST_EMPTY_CELLS
    if has_board and not any(each.is_closed or _last_move(each.tree) in around for each in found):
        raise GameFileError(tr("The message is cut short. Copy all of it, to the star at its end."))
    words = _own_words(around, deepest=max(0, nearest.depth - 1))
    if not nearest.depth:
        for each in rivals:  # A message names its own last move, which is no reply.
            words = words.replace(_last_move(each.tree), " ", 1)
    return Message(tree.game, tree, words)


def _game_or_reply(text: str, default: Game) -> Message | None:
    """Take a move or two for a reply, unless tags or a position come with them."""
    whole = None
    with suppress(GameFileError):
        tree, notices = parse_game(text, default, pasted=True)
        whole = Message(tree.game, tree, notices=notices)
        if tree.root.position.pieces() != tree.game.start.pieces() or tree.finished:
            return whole
    words = _own_words(plain(text), deepest=0)
    game = next((game for game in (default, *all_games()) if _valid_moves(game, words)), default)
    count = len(moves_in(game, words))
    is_longer = whole and whole.tree and whole.tree.root.end().ply > count
    if is_longer or _ANY_TAG.search(words) or not 0 < count <= _MOST_MOVES_IN_A_REPLY:
        return whole
    return Message(game, None, words)


def _is_within_a_word(before: str) -> bool:
    return before != "_" and bool(re.match(WORD_CHARACTER, before))


def _valid_moves(game: Game, words: str) -> list[Move]:
    moves = []
    for text in moves_in(game, words):
        with suppress(GameError):
            moves.append(game.parse_move(text))
    return moves


@cache
def _paragraph_pattern() -> re.Pattern[str]:
    moves = "|".join(f"(?:{game.move_pattern.pattern}\n)" for game in all_games())
    return re.compile(
        rf"""(?P<moves> (?: {_GAP} (?: [0-9]{{1,3}} [.…]++ {_GAP} )? (?a:{moves}) )*+ )
             (?: {_GAP} (?P<end> \* ) | (?P<notes> {_GAP} [{{(!?$;] ) )?""",
        re.VERBOSE | re.IGNORECASE,
    )


def _paragraphs(text: str) -> list[_Paragraph]:
    """Find each game by message. A file's text, with notes among its moves, is not one."""
    unquoted = _MARGIN.sub(lambda margin: " " * len(margin[0]), text).replace("\n", " ")
    clean, found, at = plain(unquoted), [], 0
    while first := _TAG.search(clean, at):
        tags, at = _tags_from(first, unquoted)
        rest = _paragraph_pattern().match(clean, at)
        assert rest
        if not any(name.lower() == ID_TAG.lower() for name, _ in tags):
            continue
        if rest["notes"]:
            return []
        lines = [format_tag(name, value) for name, value in tags]
        moves = " ".join(rest["moves"].replace(">", " ").split())
        tree = parse_game("\n".join([*lines, "", moves])).tree
        margin = _MARGIN.match(text, text.rfind("\n", 0, first.start()) + 1)
        depth = margin[0].count(">") if margin else 0
        found.append(_Paragraph(tree, first.start(), rest.end(), depth, bool(rest["end"])))
    return found


def _tags_from(first: re.Match[str], text: str) -> tuple[list[tuple[str, str]], int]:
    """Read a run of tags, whose values keep their own characters, and say where it ends."""
    tags, clean, end = [], first.string, first.end()
    tag: re.Match[str] | None = first
    while tag:
        value = re.sub(r'\\(["\\“”])', _unescape, text[tag.start(2) : tag.end(2)])
        tags.append((tag[1], " ".join(value.split())))
        gap = re.compile(_GAP).match(clean, end := tag.end())
        tag = _TAG.match(clean, gap.end()) if gap else None
    return tags, end


def _unescape(match: re.Match[str]) -> str:
    return plain(match[1])


def _is_beside(paragraph: _Paragraph, other: _Paragraph) -> bool:
    """Whether two messages are of one game, and quoted equally often."""
    return paragraph.depth == other.depth and paragraph.tree.game_id == other.tree.game_id


def _last_move(tree: GameTree) -> str:
    move = tree.root.end().move
    return tree.game.name_move(move) if move else "\0"


def _own_words(text: str, deepest: int) -> str:
    """Leave out what is quoted more often than `deepest`, a signature, links, times and dates."""
    lines = []
    for line in _SIGNATURE.sub("", text).splitlines():
        margin = _MARGIN.match(line)
        if not margin or margin[0].count(">") <= deepest:
            lines.append(line)
    words = "\n".join(lines)
    for no_move in _LINK, _TIME_OF_DAY, _LONG_NUMBER:
        words = no_move.sub(" ", words)
    words = _CYRILLIC_FILE.sub(lambda file: file[0].translate(_LATIN_FILES), words)
    return _SQUARE_TO_SQUARE.sub(r"\1-", words)
