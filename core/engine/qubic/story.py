"""How a finished game of Qubic was decided, as far as its own moves show."""

from collections.abc import Sequence

from core.engine.qubic.board import Board
from core.engine.qubic.cube import CELL_NAMES
from core.engine.qubic.position import QubicPosition, X
from core.engine.rules.explainer import Played
from core.engine.rules.position import DRAW, bits
from core.engine.text import tr


def story(record: Played[QubicPosition], reader: str | None) -> str:
    """Tell the ending to a side, or to an onlooker. See `Explainer.story`."""
    outcome = record.positions[-1].outcome
    if not outcome:
        return ""
    if outcome.winner == DRAW:
        return tr("The cube filled up, and nobody made four in a line.")
    if len(record.moves) < 2:
        return str(outcome.reason)
    winner, loser = outcome.winner, record.positions[-1].turn
    # These lead up to the loser's last move, which the last of them still awaits.
    positions = record.positions[:-2]
    teller = _Teller(winner, loser, reader)
    winning_cell = CELL_NAMES[record.moves[-1].target]
    if _winning_cells(positions[-1], loser):
        return teller.race(winning_cell)
    threats = _winning_cells(positions[-1], winner)
    if len(threats) == 1:
        return teller.left_open(winning_cell)
    if len(positions) == 1 or _winning_cells(positions[-2], winner):
        return teller.too_many(len(threats))
    fork = CELL_NAMES[record.moves[-3].target]
    length = _chain_length(positions, winner)
    return teller.chain(length, fork) if length > 1 else teller.fork(len(threats), fork)


def _winning_cells(position: QubicPosition, side: str) -> set[int]:
    """Find where a side could complete a line, if it were to move."""
    board = Board.of(position.x, position.o)
    return set(bits(board.cells_on(board.threes if side == X else board.rival_threes)))


def _chain_length(positions: Sequence[QubicPosition], side: str) -> int:
    """Count a side's last moves, of which each made a threat when it had none."""
    length = 0
    for index in range(len(positions) - 1, 0, -2):
        if _winning_cells(positions[index - 1], side) or not _winning_cells(positions[index], side):
            break
        length += 1
    return length


class _Teller:
    """Words each kind of win for the winner, the loser or an onlooker."""

    def __init__(self, winner: str, loser: str, reader: str | None) -> None:
        self._has_won, self._has_lost = reader == winner, reader == loser
        self._sides = {"winner": winner, "loser": loser}

    def race(self, cell: str) -> str:
        if self._has_won:
            return tr("You both had three in a line, and you finished first, at {cell}.", cell=cell)
        words = self._sides | {"cell": cell}
        if self._has_lost:
            return tr(
                "You had three in a line too, but {winner} finished first, at {cell}.", **words
            )
        return tr("Both had three in a line, and {winner} finished first, at {cell}.", **words)

    def left_open(self, cell: str) -> str:
        if self._has_won:
            return tr("You had three in a line, and {cell} was left open.", cell=cell)
        return tr(
            "{winner} had three in a line, and {cell} was left open.", cell=cell, **self._sides
        )

    def too_many(self, threats: int) -> str:
        if self._has_won:
            return tr(
                "You had %n ways to win, and {loser} could block only one.",
                None,
                threats,
                **self._sides,
            )
        if self._has_lost:
            return tr(
                "{winner} had %n ways to win, and you could block only one.",
                None,
                threats,
                **self._sides,
            )
        return tr(
            "{winner} had %n ways to win, and {loser} could block only one.",
            None,
            threats,
            **self._sides,
        )

    def fork(self, threats: int, cell: str) -> str:
        words = self._sides | {"cell": cell}
        if self._has_won:
            return tr(
                "You made %n threats at once with {cell}, and {loser} could block only one.",
                None,
                threats,
                **words,
            )
        if self._has_lost:
            return tr(
                "{winner} made %n threats at once with {cell}, and you could block only one.",
                None,
                threats,
                **words,
            )
        return tr(
            "{winner} made %n threats at once with {cell}, and {loser} could block only one.",
            None,
            threats,
            **words,
        )

    def chain(self, length: int, cell: str) -> str:
        words = self._sides | {"cell": cell}
        if self._has_won:
            return tr(
                "You made %n threats, one after another. The last was a fork, at {cell}.",
                None,
                length,
                **words,
            )
        return tr(
            "{winner} made %n threats, one after another. The last was a fork, at {cell}.",
            None,
            length,
            **words,
        )
