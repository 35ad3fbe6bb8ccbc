"""Qubic's drills, which are made afresh each time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from core.engine import Move, Phrase, bits
from core.engine.qubic import CELL_COUNT, LINES, QUBIC, O, QubicPosition, X
from core.engine.qubic.board import Board
from core.engine.qubic.cube import SHAPES, Shape
from core.model.training.tutor import LessonStep, one_move

_SHAPES = Shape.DIAGONAL, Shape.PILLAR, Shape.SLANT, Shape.CORNERS, Shape.SLANT, Shape.SLANT
_FEWEST_PIECES = 4  # Of each side. Each step has one more.
_FORKS = 5


def spot_the_line(rng: Random) -> tuple[LessonStep, ...]:
    """Ask for the one cell that wins, on ever harder lines and fuller boards."""
    task = Phrase("You have three in one line. Find it, and win.")
    return _threes(rng, X, Phrase("Spot the line"), task)


def find_the_block(rng: Random) -> tuple[LessonStep, ...]:
    """Ask for the one cell that must be blocked."""
    task = Phrase("O has three in one line. Find it, and block it.")
    return _threes(rng, O, Phrase("Find the block"), task)


def find_the_fork(rng: Random) -> tuple[LessonStep, ...]:
    """Ask for the one cell that forks."""
    steps = []
    for number in range(_FORKS):
        cell = rng.randrange(CELL_COUNT)
        lines = rng.sample([line for line in LINES if cell in line], 2)
        pairs = [at for line in lines for at in rng.sample(sorted({*line} - {cell}), 2)]

        def has_one_fork(board: Board, cell: int = cell) -> bool:
            return not board.urgent() and list(bits(board.forks())) == [cell]

        steps.append(
            one_move(
                Phrase("Find the fork"),
                Phrase("One cell makes three in two lines at once. Find it."),
                _scattered(rng, X, pairs, _FEWEST_PIECES + number // 2, has_one_fork),
                QUBIC.name_move(Move(cell)),
                Phrase("Two threats, and O can block only one."),
            )
        )
    return tuple(steps)


def _threes(rng: Random, side: str, title: Phrase, task: Phrase) -> tuple[LessonStep, ...]:
    steps = []
    for number, shape in enumerate(_SHAPES):
        line = rng.choice([line for line in LINES if SHAPES[line] is shape])
        cell, *three = rng.sample(line, len(line))

        def has_one_three(board: Board, index: int = LINES.index(line)) -> bool:
            return board.threes | board.rival_threes == 1 << index

        position = _scattered(rng, side, three, _FEWEST_PIECES + number, has_one_three)
        praise = Phrase("{purpose}", purpose=QUBIC.explainer.purpose(position, Move(cell)).text)
        steps.append(one_move(title, task, position, QUBIC.name_move(Move(cell)), praise))
    return tuple(steps)


def _scattered(
    rng: Random, side: str, cells: Sequence[int], count: int, fits: Callable[[Board], bool]
) -> QubicPosition:
    """Give a side some cells, and add others until each side has `count` and the board fits."""
    while True:
        others = rng.sample(sorted({*range(CELL_COUNT)} - {*cells}), 2 * count - len(cells))
        chosen = [1 << cell for cell in (*cells, *others)]
        own, rival = sum(chosen[:count]), sum(chosen[count:])
        position = QubicPosition(own, rival) if side == X else QubicPosition(rival, own)
        if not position.outcome and fits(Board.of(*position.bitboards)):
            return position
