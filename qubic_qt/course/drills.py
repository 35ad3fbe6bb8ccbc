"""Qubic's drills, which are made afresh each time."""

from __future__ import annotations

from random import Random

from core.engine import Move, Phrase, bits
from core.engine.qubic import CELL_COUNT, LINES, QUBIC, O, X
from core.engine.qubic.board import Board
from core.engine.qubic.cube import SHAPES, Shape
from core.engine.qubic.method import ideas
from core.engine.qubic.method.sight import best_chain, first_chain
from core.model.training.tutor import Help, LessonStep, one_move
from qubic_qt.course.scatter import scattered
from qubic_qt.course.tutors import Chaser, Counter

_SHAPES = Shape.DIAGONAL, Shape.PILLAR, Shape.SLANT, Shape.CORNERS, Shape.SLANT, Shape.SLANT
_FEWEST_PIECES = 4  # Of each side. Each step has one more.
_FORKS = 5
_CHAINS = _COUNTS = 4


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
                scattered(rng, {X: pairs}, _FEWEST_PIECES + number // 2, has_one_fork),
                QUBIC.name_move(Move(cell)),
                Phrase("Two threats, and O can block only one."),
            )
        )
    return tuple(steps)


def short_chains(rng: Random) -> tuple[LessonStep, ...]:
    """Ask for a threat, a fork and the four. The first is shown."""

    def fits(board: Board) -> bool:
        chain = best_chain(board)
        return not board.urgent() and bool(chain and len(chain.cells) == 5)

    shown = Phrase(
        "A chain of three is a threat, then a fork, then four in a line. Look for a threat that "
        "also makes a new pair, across one that you have. Follow the star."
    )
    task = Phrase("Win in three moves: a threat, a fork, and the four.")
    tutors = Chaser(shown, None, Help.MOVE), *[Chaser(task, None)] * _CHAINS
    return tuple(
        LessonStep(ideas.SHORT_CHAIN.title, scattered(rng, {}, 5 + number // 2, fits), tutor)
        for number, tutor in enumerate(tutors)
    )


def counting(rng: Random) -> tuple[LessonStep, ...]:
    """Ask for the best cell, where nothing is urgent."""

    def is_calm(board: Board) -> bool:
        return not first_chain(board) and not first_chain(board.passed())

    poor = {*range(CELL_COUNT)}.difference(ideas.RICH_CELLS)
    positions = (scattered(rng, {}, 2 + n // 2, is_calm, avoiding=poor) for n in range(_COUNTS))
    return tuple(LessonStep(Phrase("The best cell"), position, Counter()) for position in positions)


def _threes(rng: Random, side: str, title: Phrase, task: Phrase) -> tuple[LessonStep, ...]:
    steps = []
    for number, shape in enumerate(_SHAPES):
        line = rng.choice([line for line in LINES if SHAPES[line] is shape])
        cell, *three = rng.sample(line, len(line))

        def has_one_three(board: Board, index: int = LINES.index(line)) -> bool:
            return board.threes | board.rival_threes == 1 << index

        position = scattered(rng, {side: three}, _FEWEST_PIECES + number, has_one_three)
        praise = Phrase("{purpose}", purpose=QUBIC.explainer.purpose(position, Move(cell)).text)
        steps.append(one_move(title, task, position, QUBIC.name_move(Move(cell)), praise))
    return tuple(steps)
