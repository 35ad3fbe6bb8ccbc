"""What stands between a comment's braces: the player's words, and the app's `[%name value]`."""

from __future__ import annotations

import re
from contextlib import suppress

from core.engine.errors import GameError
from core.engine.record.grades import ESTIMATED, Grade, parse_grade_comment
from core.engine.record.node import Node
from core.engine.rules.game import Game
from core.engine.rules.position import DRAW
from core.engine.rules.results import CAUSES, Ending
from core.engine.rules.time_control import format_clock, parse_clock

CURRENT = "[%current]"
UNDONE = "[%undone]"

_COMMAND = re.compile(r"\[%\w++[^\[\]]*+\]")
_OWN_COMMAND = re.compile(r"\[%(?:current|undone|grade|estimated_grade|better|ending)\b[^\[\]]*+\]")
# A closing brace, its full-width form, what a reader refuses or takes for a line end, and what an
# import would take for the next game.
_UNWRITABLE = r"[}\uff5d\x00-\x08\x0b-\x1f\x85\u2028\u2029]|(?<=\n)\[(?=Game )"
_ESCAPED = re.compile(rf"{_UNWRITABLE}|\[(?=%)|&(?=#)")


def fits_format_1(game: Game, words: str) -> bool:
    """Whether words would be read back unchanged from a file with no escapes."""
    return not re.search(_UNWRITABLE, words) and not parse_grade_comment(game, words)


def escape(game: Game, words: str) -> str:
    """Write as `&#125;` each character that would end the comment or pass for the app's own."""
    if parse_grade_comment(game, words):
        return f"&#{ord(words[0])};{words[1:]}"
    return _ESCAPED.sub(lambda match: f"&#{ord(match[0])};", words)


def unescape(text: str) -> str:
    """Undo `escape`."""

    def character(match: re.Match[str]) -> str:
        is_half = 0xD800 <= int(match[1]) <= 0xDFFF  # Half of a pair cannot be saved again.
        return match[0] if is_half else chr(int(match[1]))

    return re.sub(r"&#([0-9]{1,5});", character, text)


def split(text: str, version: int | None) -> tuple[str, list[str]]:
    """Take the commands out of a comment. Format 1 has none; an unmarked file only ours."""
    if version == 1:
        return text, []
    pattern = _COMMAND if version else _OWN_COMMAND
    return pattern.sub("", text).strip(), pattern.findall(text)


def commands_of(game: Game, node: Node, *, with_ending: bool) -> list[str]:
    """List the commands that say what the app knows of a node."""
    commands = []
    if node.clock is not None:
        commands.append(f"[%clk {format_clock(node.clock)}]")
    if node.grade:
        commands.append(f"[%grade {node.grade}]")
    if node.better:
        commands.append(f"[%better {game.name_move(node.better)}]")
    if node.estimated_grade:
        commands.append(f"[%estimated_grade {node.estimated_grade}]")
    if node.ending and with_ending:
        commands.append(f"[%ending {node.ending.winner} {node.ending.cause}]")
    return commands + node.extras


def apply_command(game: Game, node: Node, command: str) -> None:
    """Undo `commands_of` for one command. One that is not understood is kept as it is."""
    name, _, value = " ".join(command[2:-1].split()).partition(" ")
    winner, _, cause = value.partition(" ")
    with suppress(GameError):
        if name == "grade" and value in list(Grade) and node.move:
            node.grade, node.words_after_grade = Grade(value), 0
            return
        if name == "estimated_grade" and value in ESTIMATED and node.move:
            node.estimated_grade = Grade(value)
            return
        if name == "clk" and node.move and (clock := parse_clock(value)) is not None:
            node.clock = clock
            return
        if name == "better":
            node.better = game.parse_move(value)
            return
        is_ending = winner in (*game.sides, DRAW) and cause in CAUSES
        if name == "ending" and is_ending and not node.position.outcome:
            node.ending = Ending(winner, cause)
            return
    node.extras.append(command)
