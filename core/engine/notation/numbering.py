"""Holds moves to the numbers and the sides that are written before them."""

from __future__ import annotations

import re

from core.engine.errors import GameFileError
from core.engine.node import Node
from core.engine.notation.tokens import Token
from core.engine.text import tr
from core.engine.tree import GameTree


class Numbering:
    """Numbers count turns or, if every move has one, moves. A wrong one betrays a lost move.

    When the second side starts, a turn may also be counted from that side's move. After a given
    position, the numbers may begin again or go on from the moves that led to it.
    """

    def __init__(self, tree: GameTree) -> None:
        self._tree, self._game = tree, tree.game
        self._all_numbered = True
        self._earlier_plies: int | None = None  # Those that the numbers count before the start.
        self._counts_from_starter = tree.root.position.turn != tree.game.sides[0]
        self._counts_usually = True
        self._named_side: Token | None = None
        self._counted_a_move: tuple[Token, Node] | None = None

    def check_number(self, token: Token, node: Node, *, opens_line: bool) -> None:
        """Check the number before a move from a node, or raise `GameFileError`."""
        number = int(re.findall("[0-9]+", token.text)[0])
        if self._earlier_plies is None:
            goes_on = number > node.ply + 1
            self._earlier_plies = self._game.plies_to(self._tree.root.position) if goes_on else 0
        is_second = node.position.turn == self._game.sides[1]
        has_dots = ".." in token.text or "…" in token.text
        is_row = token.text.startswith("#")  # A table's columns tell the sides apart.
        usual = number == self._turn_number(node) and (
            has_dots == is_second or is_row or (opens_line and not has_dots)
        )
        from_starter = number == node.ply // 2 + 1 and (has_dots == (node.ply % 2 == 1) or is_row)
        usual, from_starter = (
            usual and self._counts_usually,
            from_starter and self._counts_from_starter,
        )
        is_next_ply = number == self._earlier_plies + node.ply + 1
        singly = self._all_numbered and is_next_ply and (is_second or not has_dots)
        if has_dots and not (usual or from_starter):
            self.note_move(numbered=singly)
        self._counted_a_move = None
        if usual or from_starter:
            self._counts_usually, self._counts_from_starter = usual, from_starter
        elif singly:
            self._counted_a_move = (token, node) if is_second or self._earlier_plies else None
        else:
            raise self._objection(token, node, number, opens_line=opens_line)

    def check_side(self, token: Token, node: Node) -> None:
        """Check the side that is named before a move from a node."""
        if token.text.lower() not in (side.lower() for side in self._game.sides):
            raise token.error(tr("{game} has no such side.", game=self._game.title))
        if not self._is_turn_of(token, node):
            raise token.error(self._missing(node))
        self._named_side = token

    def check_move(self, token: Token, node: Node) -> None:
        """Check that a move is not the second after one side's name on a line."""
        named = self._named_side
        if named and named.line == token.line and not self._is_turn_of(named, node):
            reason = tr("This stands after {side}, who has just moved.", side=named.text)
            raise token.error(f"{reason} {self._missing(node)}")

    def note_move(self, *, numbered: bool) -> None:
        """Note a move. One with no number shows that the last number was a turn's after all."""
        if self._counted_a_move and not numbered:
            token, node = self._counted_a_move
            raise token.error(tr("This number is out of step. {why}", why=self._missing(node)))
        self._all_numbered &= numbered

    def _objection(
        self, token: Token, node: Node, number: int, *, opens_line: bool
    ) -> GameFileError:
        if token.text.isdigit():
            return token.error(tr("This is neither a whole move nor the next move's number."))
        expected = self._turn_number(node)
        is_second = node.position.turn == self._game.sides[1]
        if opens_line and node.parent:
            why = tr("A variation replaces the move before it.")
        elif number > expected or (number == expected and not is_second):
            why = self._missing(node)
        else:
            why = tr("There is a move too many before it.")
        return token.error(tr("This number is out of step. {why}", why=why))

    def _turn_number(self, node: Node) -> int:
        return self._tree.move_number(node.ply) + (self._earlier_plies or 0) // 2

    def _is_turn_of(self, side: Token, node: Node) -> bool:
        return side.text.lower() == node.position.turn.lower()

    def _missing(self, node: Node) -> str:
        side = self._game.side_titles[node.position.turn]
        number = self._turn_number(node)
        if not node.parent:
            return tr("{side} must move first, in move {number}.", side=side, number=number)
        return tr("Move {number} has no move of {side}.", number=number, side=side)
