"""Writes a game file, in the oldest format that can hold the game."""

from __future__ import annotations

from core.engine.record.node import Node
from core.engine.record.notation import comments
from core.engine.record.record import Record
from core.engine.record.tree import GameTree

FORMAT_VERSION = 2
"""The newest version of game files that this release reads and writes."""

_WIDTH = 79


def format_game(record: Record) -> str:
    """Write a game as `parse_game` reads it."""
    return format_tree(GameTree(record))


def format_tree(tree: GameTree) -> str:
    """Write a game with all its lines, as `parse_game` reads it."""
    version = 1 if _fits_format_1(tree) else 2
    lines = [format_tag(name, value) for name, value in _tags(tree, version).items()]
    if words := _MoveWriter(tree, version).words():
        lines += ["", words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < _WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return "\n".join(lines) + "\n"


def move_words(tree: GameTree) -> list[str]:
    """List the words of a game's moves and notes."""
    return _MoveWriter(tree, FORMAT_VERSION).words()


def format_tag(name: str, value: str) -> str:
    """Write a tag, with its value on one line."""
    escaped = " ".join(value.splitlines()).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def _fits_format_1(tree: GameTree) -> bool:
    for node in tree.root.walk():
        if node.variations or node.mark or node.ending or node.estimated_grade or node.extras:
            return False
        if node.clock is not None or (node.better and not node.grade):
            return False
        if not all(comments.fits_format_1(tree.game, words) for words in node.comments):
            return False
    return tree.current.next is None


def _tags(tree: GameTree, version: int) -> dict[str, str]:
    """List the tags in order. Format 1 has names and the date among the unknown ones, last."""
    game, end = tree.game, tree.root.end()
    placed = tree.tags if version > 1 else {}
    tags = {"Game": game.name, "Format": str(version)}
    for side in game.sides:
        tags[side.capitalize()] = tree.seats[side]
        if (name_tag := tree.name_tag(side)) in placed:
            tags[name_tag] = placed[name_tag]
    if "Date" in placed:
        tags["Date"] = placed["Date"]
    if tree.root.position != game.start:
        tags["Position"] = str(tree.root.position)
    tags["Result"] = end.outcome.winner if end.outcome else "*"
    tags |= tree.tags
    if end.ending:
        tags = {name: value for name, value in tags.items() if name.lower() != "termination"}
        tags["Termination"] = end.ending.cause
    return tags


class _MoveWriter:
    """Lists the words of the moves. A word is what a line break must not split."""

    def __init__(self, tree: GameTree, version: int) -> None:
        self._tree, self._game, self._version = tree, tree.game, version
        self._main_end = tree.root.end()

    def words(self) -> list[str]:
        """List every word, from the comments on the start."""
        root = self._tree.root
        words = self._notes(root)
        if not root.children:
            return words
        first, *others = root.children
        if root.next or first.undone:
            return words + self._line(first, others)
        # With no move for them to replace, variations from the start stand alone.
        for head in root.variations:
            words += _enclosed(self._line(head, []))
        return words

    def _line(self, node: Node, rivals: list[Node]) -> list[str]:
        """Write a line from its first move, with the variations that replace that move."""
        words = ["{" + comments.UNDONE + "}"] if node.undone else []
        numbered = True
        while True:
            words += [self._move(node, numbered=numbered) + node.mark, *self._notes(node)]
            for head in rivals:
                words += _enclosed(self._line(head, []))
            if not node.next:
                return words + self._continuations(node)
            numbered, rivals, node = bool(rivals), node.variations, node.next

    def _continuations(self, end: Node) -> list[str]:
        """Write what follows a line's end. PGN has to repeat the last move for that."""
        words = []
        for head in end.variations:
            line = self._line(head, [])
            line.insert(1 if head.undone else 0, self._move(end, numbered=True))
            words += _enclosed(line)
        return words

    def _move(self, node: Node, *, numbered: bool) -> str:
        assert node.move
        name, number = self._game.name_move(node.move), self._tree.move_number(node.ply - 1)
        if node.position.turn == self._game.sides[1]:
            return f"{number}. {name}"
        return f"{number}... {name}" if numbered else name

    def _notes(self, node: Node) -> list[str]:
        if self._version == 1:
            texts = node.record_comments(self._game)
        else:
            texts = [comments.escape(self._game, words) for words in node.comments]
            is_main_end = node is self._main_end
            commands = comments.commands_of(self._game, node, with_ending=not is_main_end)
            if node is self._tree.current and not is_main_end:
                commands.append(comments.CURRENT)
            if commands:
                texts.append(" ".join(commands))
        return ["{" + text + "}" for text in texts]


def _enclosed(words: list[str]) -> list[str]:
    words[0] = "(" + words[0]
    words[-1] += ")"
    return words
