"""The lessons in which both sides have a say: spoiling, two chains at once, and whole games."""

from __future__ import annotations

from random import Random

from core.engine import Phrase
from core.engine.qubic import QUBIC, O, QubicPosition, X
from core.engine.qubic.board import Board
from core.engine.qubic.method import advice, ideas
from core.engine.qubic.method.ideas import sighting
from core.engine.qubic.method.planes import COLUMN_WALLS, FLOORS, PLANES, ROW_WALLS, SLANTING, Plane
from core.engine.qubic.method.shapes import SHAPES
from core.engine.qubic.method.sight import first_chain
from core.model.training.tutor import Help, LessonStep, Reading
from qubic_qt.course.scatter import scattered
from qubic_qt.course.tutors import Counter, Guard, Preparer, Sparring, board_of, unstoppable
from qubic_qt.teaching import position_with

_SPARRING_LEVEL = "casual"
_PREPARATIONS = 3


def spoiling(rng: Random) -> tuple[LessonStep, ...]:
    """Have the other side's shapes seen and spoilt."""
    position = _threatened(rng, X, FLOORS[0], 3)
    danger = sighting(board_of(position).passed())
    text = Phrase(
        "O can win by shapes too. Before each quiet move, look for a plane with three Os and no X. "
        "Then put an X in it, best on one of its diagonals.\n\nA threat of your own does not "
        "help. After the block, the shape is still there."
    )
    lit = Guard(Phrase("O has a shape in the lit plane. Spoil it."), Help.IDEA)
    unlit = Guard(Phrase("O is ready to win in one plane. Find it, and spoil it."))
    title, walls = Phrase("Spoil it"), ROW_WALLS + COLUMN_WALLS
    return (
        LessonStep(Phrase("Their shapes"), position, Reading(text, danger and danger.idea)),
        LessonStep(title, position, lit),
        LessonStep(title, _threatened(rng, X, rng.choice(SLANTING), 3), lit),
        LessonStep(title, _threatened(rng, X, rng.choice(walls), 4), unlit),
        LessonStep(title, _threatened(rng, X, rng.choice(SLANTING), 4), unlit),
        LessonStep(title, _threatened(rng, X, rng.choice(PLANES), 5), unlit),
    )


def _threatened(rng: Random, turn: str, plane: Plane, count: int) -> QubicPosition:
    """Give the side that is not to move a shape in a plane, which can be spoilt."""

    def fits(board: Board) -> bool:
        danger = sighting(board.passed())
        is_there = danger and danger.chain.plane == plane and not first_chain(board)
        return bool(is_there) and next(advice.guards(board), None) is not None

    cells = [plane.cells[place] for place in rng.choice(sorted(rng.choice(SHAPES).placements()))]
    given = {QUBIC.opponent(turn): cells}
    return scattered(rng, given, count, fits, turn=turn, avoiding=plane.cells)


def two_at_once(rng: Random) -> tuple[LessonStep, ...]:
    """Have a quiet move found that no one reply can answer."""

    def fits(board: Board) -> bool:
        return not board.rival_twos and not first_chain(board) and bool(unstoppable(board))

    shown = Phrase(
        "A good player spoils any one shape. So look for a quiet move that gets two chains ready, "
        "such as one that makes shapes in two planes. Follow the star."
    )
    task = Phrase("You have no chain yet. Find the quiet move that gets two ready.")
    tutors = Preparer(shown, None, Help.MOVE), *[Preparer(task, None)] * (_PREPARATIONS - 1)
    return tuple(
        LessonStep(
            ideas.TWO_AT_ONCE.title,
            scattered(rng, {X: rng.sample(ideas.RICH_CELLS, 2)}, 4, fits),
            tutor,
        )
        for tutor in tutors
    )


def whole_method(rng: Random) -> tuple[LessonStep, ...]:
    """Put the rules in order, and play a game by them."""
    text = Phrase(
        "At each move, use the first rule that fits.\n\n"
        "1. Win by a chain of three, or a chain in one plane.\n"
        "2. Block a three.\n"
        "3. Play the opening that you know.\n"
        "4. Spoil any chain that is ready against you.\n"
        "5. Take the cell that counts most. Of equal ones, pick one that gets a chain ready."
    )
    return (
        LessonStep(Phrase("Five rules"), QUBIC.start, Reading(text)),
        LessonStep(Phrase("A whole game"), QUBIC.start, Sparring(_SPARRING_LEVEL, rng.random())),
    )


def playing_second(rng: Random) -> tuple[LessonStep, ...]:
    """Use the same rules as O."""
    text = Phrase(
        "With perfect play X wins, so O has no opening to remember. But hardly anyone plays "
        "perfectly.\n\nThe other rules are the same. X is a piece ahead, so from your third move "
        "on, look at X's planes before your own."
    )
    spoil = Guard(Phrase("X is ready to win in one plane. Find it, and spoil it."))
    opened = position_with("111", "")
    return (
        LessonStep(Phrase("Playing second"), opened, Reading(text)),
        LessonStep(Phrase("The best cell"), position_with("111 441", "114"), Counter()),
        LessonStep(Phrase("Spoil it"), _threatened(rng, O, rng.choice(FLOORS), 2), spoil),
        LessonStep(Phrase("Spoil it"), _threatened(rng, O, rng.choice(SLANTING), 3), spoil),
        LessonStep(Phrase("A whole game"), opened, Sparring(_SPARRING_LEVEL, rng.random())),
    )
