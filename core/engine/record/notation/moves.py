"""Grows a game tree from the part of a file that follows the tags."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cache

from core.engine.errors import GameError, NotationError
from core.engine.games import all_games
from core.engine.record.node import MARKS, Node
from core.engine.record.notation import comments
from core.engine.record.notation.numbering import Numbering
from core.engine.record.notation.tokens import Kind, Token
from core.engine.record.tree import GameTree
from core.engine.rules.position import DRAW
from core.engine.rules.results import AGREEMENT, RESIGNATION, TIME_FORFEIT, Ending
from core.engine.text import excerpt, tr

MAX_DEPTH = 100

_LAST_NUMBERED_MARK = 255
_NUMBERED_MARKS = {f"${number}": mark for number, mark in enumerate(MARKS, 1)}


@dataclass(slots=True)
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
    """The grammar: a rule for each kind of token. `version` is the format that the file names."""

    def __init__(self, tree: GameTree, version: int | None) -> None:
        self._tree, self._game, self._version = tree, tree.game, version
        self._lines = [_Line(tree.root, owns_node=True)]
        self._parse_move = cache(tree.game.parse_move)
        self._number: Token | None = None
        self._numbering = Numbering(tree)
        self.claims: dict[str, Token] = {}
        """The results that the main line is said to have, each once."""
        self.notices: list[str] = []
        self._current: Node | None = None

    def read(self, tokens: list[Token]) -> None:
        """Play all the tokens, or raise `GameFileError`."""
        rules = {
            Kind.NUMBER: self._number_move,
            Kind.SIDE: lambda line, token: self._numbering.check_side(token, line.node),
            Kind.MOVE: self._move,
            Kind.OTHER: self._move,
            Kind.MARK: self._mark,
            Kind.COMMENT: self._braced_comment,
            Kind.REMARK: self._remark,
            Kind.OPEN: self._open,
            Kind.CLOSE: self._close,
            Kind.RESULT: self._result,
            Kind.ENDING: self._ending,
            Kind.TAG: self._refuse,
            Kind.FAULT: self._refuse,
        }
        for token in tokens:
            rules[token.kind](self._lines[-1], token)
        self._finish()

    def _finish(self) -> None:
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

    def _require_no_number(self) -> None:
        if self._number:
            raise self._number.error(tr("No move follows this number."))

    def _number_move(self, line: _Line, token: Token) -> None:
        self._require_no_number()
        self._numbering.check_number(token, line.node, opens_line=not line.moves)
        self._number = token

    def _result(self, line: _Line, token: Token) -> None:
        line.ended = True
        if not line.opening:
            self.claims.setdefault(token.text, token)

    def _ending(self, line: _Line, token: Token) -> None:
        """End a line early. A resignation that names nobody stands in the place of a move."""
        words, game, node = re.findall(r"\w+", token.text.lower()), self._game, line.node
        named = next((side for side in game.sides if side.lower() == words[0]), None)
        if not named and len(words) > 1 and words[0] != DRAW:
            raise token.error(tr("{game} has no such side.", game=game.title))
        side = named or node.position.turn
        winner = side if {"win", "wins", "won"} & {*words} else game.opponent(side)
        ending = Ending(winner, TIME_FORFEIT if "time" in words else RESIGNATION)
        if node.outcome:
            raise token.error(tr("The game is already over."))
        node.ending = Ending(DRAW, AGREEMENT) if words[0] == DRAW else ending
        line.ended, self._number = True, None

    def _refuse(self, line: _Line, token: Token) -> None:
        raise token.error(token.reason or tr("A tag follows the moves. A game has its tags first."))

    def _remark(self, line: _Line, token: Token) -> None:
        if self._game.move_pattern.match(re.sub(r"^[0-9]{1,2}[.…]++ *", "", token.text)):
            notice = tr(
                'Line {line}: "{text}" was read as a comment, not played.',
                line=token.line,
                text=excerpt(token.text),
            )
            self.notices = self.notices or [notice]
        self._comment(line, token.text)

    def _braced_comment(self, line: _Line, token: Token) -> None:
        if "{" in token.text and self._version is None:  # The app itself may have written one.
            raise token.error(tr("This comment is never closed: another opens inside it."))
        self._comment(line, token.text)

    def _move(self, line: _Line, token: Token) -> None:
        parent = line.node
        if token.kind is Kind.MOVE:
            is_numbered, is_main = self._number is not None, not line.opening
            self._numbering.check_move(token, parent, is_numbered=is_numbered, is_main=is_main)
        try:
            move = self._parse_move(token.text)
            known = parent.child(move)
            line.node = known or parent.add(move)
        except GameError as error:
            raise token.error(self._objection(token, error)) from None
        if line.ended:
            raise token.error(tr("A move follows the result."))
        if line.owns_node:
            parent.continue_with(line.node)
            line.node.stop()  # A variation that came first may have gone on from here.
        line.owns_node |= known is None
        line.moves += 1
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
        mark = _NUMBERED_MARKS.get(token.text, token.text)
        is_numbered = re.fullmatch(r"\$[0-9]{1,3}", mark) and int(mark[1:]) <= _LAST_NUMBERED_MARK
        if mark not in MARKS and not is_numbered:
            raise token.error(tr("The marks are !, ?, !!, ??, !? and ?!, or $0 to $255."))
        if not line.moves or self._number:
            raise token.error(tr("A mark comes after its move."))
        if is_numbered:  # PGN has many more than the app can show.
            line.node.comments.append(mark)
        elif line.node.mark in ("", mark):
            line.node.mark = mark
        else:
            raise token.error(tr("This move has another mark already."))

    def _open(self, line: _Line, token: Token) -> None:
        self._require_no_number()
        if len(self._lines) > MAX_DEPTH:
            reason = tr("Variations are nested more than %n deep.", None, MAX_DEPTH)
            raise token.error(reason)
        if not (line.moves or line.opening or self._version == 2):
            raise token.error(tr("A variation replaces the move before it, and there is none."))
        replaced = line.node.parent if line.moves else None
        self._lines.append(_Line(replaced or line.node, opening=token))

    def _close(self, line: _Line, token: Token) -> None:
        self._require_no_number()
        if not line.opening:
            raise token.error(tr("This closes a variation that was never opened."))
        if not line.moves:
            raise line.opening.error(tr("This variation has no move."))
        self._lines.pop()

    def _objection(self, token: Token, error: GameError) -> str:
        """Say what is wrong with a word that stands where a move should."""
        if not isinstance(error, NotationError) or self._game.move_pattern.fullmatch(token.text):
            return str(error)
        for game in all_games():
            if game.move_pattern.fullmatch(token.text):
                return tr(
                    "This is a move of {other}, in a game of {game}.",
                    other=game.title,
                    game=self._game.title,
                )
        if not any(character.isdigit() for character in token.text):
            return tr("This is not a move. Words go in braces, {{like this}}.")
        if re.fullmatch("(?:[0-9]{3}){2,}", re.sub("[,-]", "", token.text)):
            return tr("These moves run together. Put spaces between them.")
        return str(error)
