"""Grows a game tree from the part of a file that follows the tags."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from core.engine.errors import GameError
from core.engine.node import MARKS, Node
from core.engine.notation import comments
from core.engine.notation.tokens import Kind, Token
from core.engine.text import tr
from core.engine.tree import GameTree

MAX_DEPTH = 100


@dataclass
class _Line:
    """The main line, or a variation whose closing parenthesis is still to come."""

    node: Node
    """Where its moves have led so far."""
    opening: Token | None = None
    owns_node: bool = False
    """Whether its next move is the node's `next`. Not so while it repeats another line's moves."""
    moves: int = 0
    ended: bool = False
    early_comments: list[str] = field(default_factory=list)
    """Those before a variation's first move, which wait for it."""
    undone: bool = False


class MoveReader:
    """Takes tokens one at a time. `version` is the file's format, if it names one."""

    def __init__(self, tree: GameTree, version: int | None) -> None:
        self._tree, self._game, self._version = tree, tree.game, version
        self._lines = [_Line(tree.root, owns_node=True)]
        self._number: Token | None = None
        self._all_numbered = True
        self._current: Node | None = None

    @property
    def in_main_line(self) -> bool:
        """Whether no variation is open."""
        return len(self._lines) == 1

    def read(self, token: Token) -> None:
        """Take the next token, or raise `GameFileError`."""
        line = self._lines[-1]
        if self._number and token.kind in (Kind.NUMBER, Kind.OPEN, Kind.CLOSE):
            raise self._number.error(tr("No move follows this number."))
        match token.kind:
            case Kind.MOVE | Kind.OTHER:
                self._move(line, token)
            case Kind.NUMBER:
                self._check_number(line, token)
                self._number = token
            case Kind.COMMENT:
                self._comment(line, token.text)
            case Kind.MARK:
                self._mark(line, token)
            case Kind.OPEN:
                self._open(line, token)
            case Kind.CLOSE:
                self._close(line, token)
            case Kind.RESULT:
                line.ended = True

    def finish(self) -> None:
        """Check that nothing was left open, and settle which node is being played."""
        if self._number:
            reason = tr("No move follows this number. The game may have been cut short.")
            raise self._number.error(reason)
        if opening := self._lines[-1].opening:
            raise opening.error(tr("This variation is never closed."))
        for node in self._tree.root.walk():
            if node.next and node.next.undone:
                node.stop()
        if self._current and any(step.undone for step in self._current.path()):
            self._tree.reveal(self._current)
        self._tree.current = self._current or self._tree.root.end()

    def _move(self, line: _Line, token: Token) -> None:
        parent = line.node
        try:
            move = self._game.parse_move(token.text)
            is_new = parent.child(move) is None
            line.node = parent.add(move)
        except GameError as error:
            raise token.error(str(error)) from None
        if line.ended:
            raise token.error(tr("A move follows the result."))
        if line.owns_node:
            parent.continue_with(line.node)
            line.node.stop()  # A variation that came first may have gone on from here.
        line.owns_node |= is_new
        line.moves += 1
        self._all_numbered &= self._number is not None
        self._number = None
        for text in line.early_comments:
            self._comment(line, text)
        line.early_comments.clear()
        if line.undone and line.owns_node:
            line.node.undone, line.undone = True, False

    def _comment(self, line: _Line, text: str) -> None:
        if line.opening and not line.moves:
            line.early_comments.append(text)
            return
        node = line.node
        words, commands = comments.split(text, self._version)
        if self._version == 2 and "&#" in words:
            node.comments.append(comments.unescape(words))
        elif words or not commands:
            node.add_record_comment(self._game, words)
        for command in commands:
            if command == comments.CURRENT:
                self._current = node
            elif command == comments.UNDONE and node.move and line.owns_node:
                node.undone = True
            elif command == comments.UNDONE:
                line.undone = True  # It is for the first move that is the line's own.
            else:
                comments.apply_command(self._game, node, command)

    def _mark(self, line: _Line, token: Token) -> None:
        numbered = {f"${number}": mark for number, mark in enumerate(MARKS, 1)}
        mark = numbered.get(token.text, token.text)
        if mark not in MARKS:
            raise token.error(tr("The marks are !, ?, !!, ??, !? and ?!, or $1 to $6."))
        if not line.moves or self._number:
            raise token.error(tr("A mark comes after its move."))
        if line.node.mark not in ("", mark):
            raise token.error(tr("This move has another mark already."))
        line.node.mark = mark

    def _open(self, line: _Line, token: Token) -> None:
        if len(self._lines) > MAX_DEPTH:
            reason = tr("Variations are nested more than {depth} deep.", depth=MAX_DEPTH)
            raise token.error(reason)
        replaced = line.node.parent if line.moves else None
        self._lines.append(_Line(replaced or line.node, opening=token))

    def _close(self, line: _Line, token: Token) -> None:
        if not line.opening:
            raise token.error(tr("This closes a variation that was never opened."))
        if not line.moves:
            raise line.opening.error(tr("This variation has no move."))
        self._lines.pop()

    def _check_number(self, line: _Line, token: Token) -> None:
        """Numbers count turns or, if every move has one, moves. A wrong one betrays a lost move."""
        played, sides = line.node.ply, self._game.sides
        number = int(re.split(r"\D", token.text)[0])
        opens_turn = line.node.position.turn == sides[0] or not line.moves
        continues = ".." in token.text or "…" in token.text
        by_turns = number == self._tree.move_number(played) and (opens_turn or continues)
        if by_turns or (self._all_numbered and number == played + 1):
            return
        if token.text.isdigit():
            raise token.error(tr("This is neither a whole move nor the next move's number."))
        if line.opening and not line.moves:
            reason = tr("This number is out of step: a variation replaces the move before it.")
            raise token.error(reason)
        raise token.error(
            tr("This number is out of step: a move before it is missing, or one too many.")
        )
