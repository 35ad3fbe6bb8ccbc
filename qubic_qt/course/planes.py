"""The lessons on the 18 planes, and on finding or setting up a chain in one."""

from __future__ import annotations

from random import Random

from core.engine import Phrase
from core.engine.qubic import QUBIC, O, QubicPosition, X, lines_through
from core.engine.qubic.board import Board
from core.engine.qubic.method import ideas
from core.engine.qubic.method.ideas import sighting, sighting_along
from core.engine.qubic.method.lead_in import lead_ins
from core.engine.qubic.method.planes import (
    COLUMN_WALLS,
    CORNERS,
    FLOORS,
    PLANES,
    ROW_WALLS,
    SLANTING,
    Plane,
)
from core.engine.qubic.method.shapes import SHAPES
from core.engine.qubic.method.sight import first_chain
from core.engine.rules.idea import Idea
from core.model.training.tutor import Ask, Dialogue, Help, LessonStep, Reading
from qubic_qt.course.scatter import scattered
from qubic_qt.course.tutors import Chaser, board_of
from qubic_qt.teaching import position_with

_DIAGONALS = (0, 5, 10, 15), (3, 6, 9, 12)


def lit(plane: Plane) -> Idea:
    """Return what lights a plane."""
    return Idea("planes", Phrase("The 18 planes"), area=plane.cells)


def planes(rng: Random) -> tuple[LessonStep, ...]:
    """Show each kind of plane, and then have lines and corners found in the slanting ones."""
    shown = (
        (
            Phrase("Four floors"),
            FLOORS[1],
            Phrase(
                "A plane is 16 cells with the ten lines of a flat board. You know four of them: "
                "planes 1 to 4, the floors of the cube.\n\nThere are 14 more. What wins in one "
                "wins in all."
            ),
        ),
        (
            Phrase("Four walls"),
            ROW_WALLS[3],
            Phrase("Take the same row from every floor, and you have a wall. It is a plane too."),
        ),
        (
            Phrase("Four more walls"),
            COLUMN_WALLS[0],
            Phrase("The same column of every floor makes a wall as well. That is 12 planes."),
        ),
        (
            Phrase("Four ramps"),
            SLANTING[0],
            Phrase(
                "The last six slant. This one takes row 1 of the top floor, row 2 of the next, "
                "and so on. Four run like this, along the rows or the columns."
            ),
        ),
        (
            Phrase("Two across the corners"),
            SLANTING[4],
            Phrase(
                "Two take the same diagonal from every floor. That makes 18.\n\nA slanting plane "
                "holds eight rich cells, and the others only four. Many wins hide here."
            ),
        ),
    )
    tips = {SLANTING[0]: Phrase("Point at the flat picture to find each cell in the cube.")}
    steps = [
        LessonStep(title, QUBIC.start, Reading(text, lit(at), tip=tips.get(at)))
        for title, at, text in shown
    ]
    steps += (_diagonal(rng, plane) for plane in (rng.choice(ROW_WALLS), rng.choice(SLANTING)))
    steps += (_last_corner(rng, plane) for plane in rng.sample(SLANTING, 3))
    return tuple(steps)


def _diagonal(rng: Random, plane: Plane) -> LessonStep:
    last, *three = (plane.cells[place] for place in rng.sample(rng.choice(_DIAGONALS), 4))
    position = scattered(rng, {X: three}, 3, lambda at: not at.rival_threes, avoiding=plane.cells)
    task = Phrase("Finish the diagonal of the lit plane.")
    tip = Phrase("You can click in the flat picture too.")
    praise = Phrase("A hard line in the cube is an easy one when it is laid flat.")
    tutor = Dialogue(
        Ask(task, QUBIC.cell_names[last]), tip=tip, praise=praise, idea=lit(plane), help=Help.IDEA
    )
    return LessonStep(Phrase("A line in a plane"), position, tutor)


def _last_corner(rng: Random, plane: Plane) -> LessonStep:
    last, *three = (plane.cells[place] for place in rng.sample(CORNERS, 4))
    position = scattered(rng, {X: three}, 3, lambda at: not at.rival_threes, avoiding=plane.cells)
    task = Phrase("You have three corners of a slanting plane. Take the fourth.")
    praise = Phrase("That is {plane}.", plane=plane.title)
    tutor = Dialogue(Ask(task, QUBIC.cell_names[last]), praise=praise, idea=lit(plane))
    return LessonStep(Phrase("Find the plane"), position, tutor)


def crowded_planes(rng: Random) -> tuple[LessonStep, ...]:
    """Have chains found among the other side's pieces, and warn of a block that threatens."""
    lit_task = Phrase(
        "In a real game a plane holds other pieces too. Leave out the lines that have an O, and "
        "try each threat in your head: where is the block, and what new pair do you get?"
    )
    task = Phrase("You have a chain in one plane. Find the plane, and win.")
    return (
        _crowded(rng, rng.choice(FLOORS), 3, lit_task, Help.IDEA),
        _crowded(rng, rng.choice(PLANES), 4, lit_task, Help.IDEA),
        _check_the_blocks(),
        _crowded(rng, rng.choice(ROW_WALLS + COLUMN_WALLS), 4, task, Help.NONE),
        _crowded(rng, rng.choice(SLANTING), 4, task, Help.NONE),
    )


def _crowded(rng: Random, plane: Plane, xs: int, task: Phrase, help: Help) -> LessonStep:
    """Put some Xs and an O in a plane, so that they win there, and more pieces around them."""

    def fits(board: Board) -> bool:
        seen = sighting(board)
        return not board.urgent() and bool(seen and seen.chain.plane == plane)

    while True:
        o, *own = rng.sample(plane.cells, xs + 1)
        alone = QubicPosition(sum(1 << cell for cell in own), 1 << o)
        if not alone.outcome and fits(Board.of(alone.x, alone.o)):
            break
    position = scattered(rng, {X: own, O: [o]}, xs + 1, fits, avoiding=plane.cells)
    seen = sighting(board_of(position))
    return LessonStep(ideas.PLANE_CHAIN.title, position, Chaser(task, seen and seen.idea, help))


def _check_the_blocks() -> LessonStep:
    sail = SHAPES[0]
    text = Phrase(
        "You have the Sail, but look at O's pair under 131. If you start at 121, the block there "
        "makes three, and you must block in turn.\n\nBefore you start a chain, check each block "
        "for a threat outside the plane. Another order may avoid it."
    )
    line = tuple(map(QUBIC.parse_move, ("121", "131")))
    idea = ideas.shape_idea(sail, FLOORS[0], sail.places)
    position = position_with("111 141 144", "231 331 413")
    return LessonStep(Phrase("Check the blocks"), position, Reading(text, idea, line))


def leading_in(rng: Random) -> tuple[LessonStep, ...]:
    """Have a shape's third piece won by a threat from outside its plane."""
    shown = Phrase(
        "You have only two pieces in the lit plane. But a pair of yours outside it points at a "
        "third. Make three there: O must block outside the plane, and you have a shape for free."
    )
    task = Phrase("No plane wins yet. Find the threat that gives you a shape, and win.")
    return (
        _lead_in(rng, FLOORS[0], shown, Help.MOVE),
        _lead_in(rng, rng.choice(ROW_WALLS + COLUMN_WALLS), task, Help.IDEA),
        _lead_in(rng, rng.choice(PLANES), task, Help.NONE),
    )


def _lead_in(rng: Random, plane: Plane, task: Phrase, help: Help) -> LessonStep:
    while True:
        places = rng.choice(sorted(rng.choice(SHAPES).placements()))
        third, *two = (plane.cells[place] for place in rng.sample(places, len(places)))
        line = rng.choice([at for at in lines_through(third) if not set(at) <= set(plane.cells)])
        pair = rng.sample([cell for cell in line if cell != third], 2)
        position = scattered(
            rng, {X: two + pair}, 4, lambda at: not at.rival_twos, avoiding=plane.cells + line
        )
        board = board_of(position)
        moves = () if first_chain(board) else next(lead_ins(board, 1), ())
        seen = sighting_along(board, moves)
        if seen and moves[0] == third and seen.chain.plane == plane:
            idea = seen.idea._replace(cells=tuple(two))
            return LessonStep(ideas.LEAD_IN.title, position, Chaser(task, idea, help))
