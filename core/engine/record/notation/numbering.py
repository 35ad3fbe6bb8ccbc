"""Holds moves to the numbers and the sides that are written before them."""

from core.engine.errors import GameFileError
from core.engine.record.node import Node
from core.engine.record.notation.tokens import Token
from core.engine.record.tree import GameTree
from core.engine.text import sentences, tr


class Numbering:
    """Keeps each way of counting that fits so far. A number that fits none betrays a lost move.

    Numbers count turns or, if every move has one, moves. The ways differ in how many moves they
    count before the start: the second side may begin, or the numbers go on from a position.
    """

    def __init__(self, tree: GameTree) -> None:
        self._game, start = tree.game, tree.root.position
        starter, earlier = tree.game.sides.index(start.turn), tree.game.plies_to(start)
        self._turns = [starter, 0, earlier]
        self._moves = [0, earlier]
        self._no_turn: tuple[Token, Node] | None = None  # A number that can only be a move's.
        self._named_side: Token | None = None

    def check_number(self, token: Token, node: Node, *, opens_line: bool) -> None:
        """Check the number before a move from a node, or raise `GameFileError`."""
        is_second = node.position.turn == self._game.sides[1]
        # A table's columns tell the sides apart, and a variation may leave its dots out.
        is_either = token.text.startswith("#") or (opens_line and not token.has_dots)
        turns = [
            earlier
            for earlier in self._turns
            if token.number == (earlier + node.ply) // 2 + 1
            and (is_either or token.has_dots == (earlier + node.ply) % 2)
        ]
        moves = [earlier for earlier in self._moves if token.number == earlier + node.ply + 1]
        self._moves = moves if is_second or not token.has_dots else []
        if turns:
            self._turns, self._no_turn = turns, None
        elif self._moves:
            self._no_turn = self._no_turn or (token, node)
        elif token.text.isdigit():
            raise token.error(tr("This is neither a whole move nor the next move's number."))
        else:
            raise self._out_of_step(*self._no_turn or (token, node), opens_line=opens_line)

    def check_side(self, token: Token, node: Node) -> None:
        """Check the side that is named before a move from a node."""
        if token.text.lower() not in (side.lower() for side in self._game.sides):
            raise token.error(tr("{game} has no such side.", game=self._game.title))
        if token.text.lower() != node.position.turn.lower():
            raise token.error(self._missing(node))
        self._named_side = token

    def check_move(self, token: Token, node: Node, *, is_numbered: bool, is_main: bool) -> None:
        """Check a move. One with no number shows that the numbers count turns."""
        named = self._named_side if is_main else None
        if named and named.line == token.line and named.text.lower() != node.position.turn.lower():
            reason = tr("This stands after {side}, who has just moved.", side=named.text)
            raise token.error(sentences(reason, self._missing(node)))
        self._moves = self._moves if is_numbered else []
        if self._no_turn and not self._moves:
            raise self._out_of_step(*self._no_turn)

    def _out_of_step(self, token: Token, node: Node, *, opens_line: bool = False) -> GameFileError:
        expected, is_second = self._turn_number(node), node.position.turn == self._game.sides[1]
        if opens_line and node.parent:
            why = tr("A variation replaces the move before it.")
        elif token.number > expected or (token.number == expected and not is_second):
            why = self._missing(node)
        else:
            why = tr("There is a move too many before it.")
        return token.error(tr("This number is out of step. {why}", why=why))

    def _turn_number(self, node: Node) -> int:
        return (self._turns[0] + node.ply) // 2 + 1

    def _missing(self, node: Node) -> str:
        side = self._game.side_titles[node.position.turn]
        if not node.parent:
            return tr("{side} must move first. A move may be missing.", side=side)
        return tr("Move {number} has no move of {side}.", number=self._turn_number(node), side=side)
