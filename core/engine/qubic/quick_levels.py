"""How Qubic's weaker levels play: by eye, with no search to load."""

from dataclasses import dataclass
from random import Random

from core.engine.qubic.board import Board
from core.engine.qubic.cube import SHAPES, THROUGH, Shape
from core.engine.qubic.position import QubicPosition
from core.engine.rules.budget import Budget
from core.engine.rules.game import Strategy
from core.engine.rules.position import Move, bits

_ELUSIVENESS = {
    Shape.ROW: 0,
    Shape.COLUMN: 0,
    Shape.DIAGONAL: 0.4,
    Shape.PILLAR: 0.85,
    Shape.CORNERS: 1,
    Shape.SLANT: 1,
}
_LONGEST_CHAIN = 4


@dataclass(frozen=True)
class Fallible(Strategy[QubicPosition]):
    """Errs as people do, and makes no random slips.

    It plays as well as it can on the board that it sees, from which some lines are missing, and
    follows a chain of threats only so far.
    """

    blindness: float
    """The chance, on each move, of overlooking a line of the most elusive shape."""
    foresight: float
    """The chance of following a chain of threats one move further, a fork being the first."""
    randomness: float
    """The most that chance adds to the promise of a move."""

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        """Win, block, start a chain or stop one, as far as any is seen. Otherwise build."""
        board = self._as_seen(Board.of(*position.bitboards), rng)
        if urgent := board.urgent():
            return Move(rng.choice(urgent))
        horizon = 0
        while horizon < _LONGEST_CHAIN and rng.random() < self.foresight:
            horizon += 1
        for threats in range(1, horizon + 1):
            if (cell := _chain(board, threats)) is not None:
                return Move(cell)
        appeal = {c: board.promise(c) + rng.uniform(0, self.randomness) for c in bits(board.empty)}
        cells = sorted(appeal, key=appeal.__getitem__, reverse=True)
        safe = (cell for cell in cells if _chain(board.after(cell), horizon) is None)
        return Move(next(safe, cells[0]))

    def _as_seen(self, board: Board, rng: Random) -> Board:
        seen = lines_seen(self.blindness, rng)
        own, rival, *line_sets = board
        return Board(own, rival, *(lines & seen for lines in line_sets))


def lines_seen(blindness: float, rng: Random) -> int:
    """Draw the set of lines that a player notices. `blindness` is as in `Fallible`."""
    seen = 0
    for index, shape in enumerate(SHAPES.values()):
        if rng.random() >= blindness * _ELUSIVENESS[shape]:
            seen |= 1 << index
    return seen


def _chain(board: Board, threats: int) -> int | None:
    """Find the first move of a chain of at most so many threats, of which the last is a fork."""
    blocks = board.urgent()
    if not threats or len(blocks) > 1:
        return None
    for cell in filter(board.threatens, blocks or bits(board.cells_on(board.twos))):
        after = board.after(cell)
        answers = after.urgent()
        if len(answers) > 1 or _chain(after.after(answers[0]), threats - 1) is not None:
            return cell
    return None


class Novice(Strategy[QubicPosition]):
    """Wins or blocks when it can, and otherwise builds its own lines without a look at yours."""

    _RANDOMNESS = 3.0  # The most that chance adds to the score of a move.

    def _pick(self, position: QubicPosition, rng: Random, budget: Budget) -> Move:
        board = Board.of(*position.bitboards)

        def appeal(cell: int) -> float:
            extends = bool(THROUGH[cell] & board.ones) + board.threatens(cell)
            return 2 * extends + rng.uniform(0, self._RANDOMNESS)

        return Move(max(board.urgent() or bits(board.empty), key=appeal))
