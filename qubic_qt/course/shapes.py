"""A lesson for each of the 11 winning shapes."""

from __future__ import annotations

from functools import cache, partial
from random import Random

from core.engine import Move, Phrase, Position, load_puzzles
from core.engine.qubic import QUBIC, QubicPosition, X
from core.engine.qubic.board import Board
from core.engine.qubic.method.ideas import Sighting, shape_idea, sighting
from core.engine.qubic.method.planes import COLUMN_WALLS, FLOORS, PLANES, ROW_WALLS, SLANTING, Plane
from core.engine.qubic.method.shapes import SHAPES, Places, Shape, turned
from core.engine.rules.symmetry import images
from core.model.coach.playback import ghosts_of
from core.model.common.scene import BoardState
from core.model.training.course import Fact, Figure, Lesson, Summary
from core.model.training.tutor import Help, LessonStep, Reading
from qubic_qt.course.scatter import scattered
from qubic_qt.course.tutors import Chaser, board_of

_PICTURES = {
    "sail": Phrase(
        "Three corners make the Sail. Any three cells on a plane's diagonals, if they are not all "
        "on one, make the Sail, the Swing or the Arrow."
    ),
    "swing": Phrase("Two corners are the posts of the Swing, and a middle cell is its seat."),
    "arrow": Phrase("A corner is the tip of the Arrow, and two middle cells are its barbs."),
    "step": Phrase("A corner, the cell beside it and the cell under that make the Step."),
    "lamp": Phrase("The Lamp is a post from corner to corner, with a light at the top."),
    "axe": Phrase("Two cells are the head of the Axe. Its handle ends two cells below."),
    "spoon": Phrase("Two cells are the handle of the Spoon. Its bowl is one step on and down."),
    "kite": Phrase("Two cells are the Kite. Its tail hangs down the diagonal."),
    "rod": Phrase("Two cells are the grip of the Rod. Its line is cast to the far corner."),
    "flag": Phrase("Two cells are the Flag. Its pole ends two cells below the corner."),
    "comet": Phrase("Two cells are the head of the Comet. Its tail reaches the far edge."),
}


def shape_lesson(shape: Shape) -> Lesson:
    """Make the lesson, which puts the shape into the daily practice."""
    idea = shape_idea(shape, FLOORS[0], shape.places)
    cover = BoardState(pieces=dict.fromkeys(shape.places, X), idea=idea)
    fact = Fact(shape.lesson, partial(_recall, shape))
    return Lesson(shape.lesson, shape.title, partial(_steps, shape), (fact,), cover)


def _figures() -> list[Figure]:
    figures = []
    for shape in SHAPES:
        position, seen = _set_out(Random(0), FLOORS[0], shape.places)
        ghosts = ghosts_of(position, [Move(cell) for cell in seen.chain.cells])
        state = BoardState(pieces=position.pieces(), ghosts=ghosts, idea=seen.idea)
        figures.append(Figure(str(shape.title), str(_PICTURES[shape.key]), state))
    return figures


SUMMARY = Summary(
    Phrase("The winning shapes"),
    Phrase(
        "Each wins in a plane that has no O, also when it is turned or mirrored. X plays the odd "
        "numbers. Each is a threat, so O has to play the even ones."
    ),
    _figures,
)


def _set_out(
    rng: Random, plane: Plane, places: Places, count: int = 3
) -> tuple[QubicPosition, Sighting]:
    """Give X a shape that wins, with nothing else in its plane and nothing quicker to be seen."""

    def fits(board: Board) -> bool:
        seen = sighting(board)
        is_calm = not board.urgent() and (count > 3 or not board.rival_twos)
        return is_calm and bool(seen and seen.chain.plane == plane)

    cells = [plane.cells[place] for place in places]
    position = scattered(rng, {X: cells}, count, fits, avoiding=plane.cells)
    seen = sighting(board_of(position))
    assert seen
    return position, seen


def _steps(shape: Shape, rng: Random) -> tuple[LessonStep, ...]:
    """Show it, follow it, turn it, see its other looks, find one, and win a real game by it."""
    own_look, *other_looks = shape.looks()
    position, seen = _set_out(rng, FLOORS[0], own_look)
    text = Phrase(
        "With no O in its plane, it wins in six moves. X plays the odd numbers. Each is a threat, "
        "so O has to play the even ones."
    )
    task = Phrase("Now play it. Follow the star, and see how each threat makes a new pair.")
    steps = [
        LessonStep(shape.title, position, Reading(_PICTURES[shape.key], seen.idea)),
        LessonStep(Phrase("Its chain"), position, _shown(text, seen)),
        LessonStep(Phrase("Play the chain"), position, Chaser(task, seen.idea, Help.MOVE)),
    ]
    wall = rng.choice(ROW_WALLS + COLUMN_WALLS)
    position, seen = _set_out(rng, wall, rng.choice(turned(own_look)))
    #: {shape} is in the case of a verb's object, so write "Here you see" if need be.
    task = Phrase("Here is {shape} again, turned, in a wall. Win with it.", shape=shape.name)
    steps.append(LessonStep(Phrase("In a wall"), position, Chaser(task, seen.idea, Help.IDEA)))
    text = Phrase(
        "This is {shape} too. Swap a plane's two middle rows and columns, or its corners with its "
        "middle cells, and every line is still a line. So the same chain wins.",
        shape=shape.name,
    )
    for look in other_looks:
        position, seen = _set_out(rng, FLOORS[0], look)
        steps.append(LessonStep(Phrase("In disguise"), position, _shown(text, seen)))
    disguised = rng.choice(turned(rng.choice(other_looks)))
    position, seen = _set_out(rng, rng.choice(SLANTING), disguised)
    task = Phrase("Here is {shape} in disguise, in a slanting plane. Win.", shape=shape.name)
    steps.append(LessonStep(Phrase("On the slant"), position, Chaser(task, seen.idea, Help.IDEA)))
    return *steps, _in_a_game(shape, rng)


def _shown(text: Phrase, seen: Sighting) -> Reading:
    return Reading(text, seen.idea, tuple(map(Move, seen.chain.cells)))


def _in_a_game(shape: Shape, rng: Random) -> LessonStep:
    position = rng.choice(list(images(QUBIC, rng.choice(_from_games()[shape.lesson]))))
    seen = sighting(board_of(position))
    task = Phrase("This comes from a game. Find {shape}, and win.", shape=shape.name)
    return LessonStep(Phrase("In a game"), position, Chaser(task, seen and seen.idea))


@cache
def _from_games() -> dict[str, list[Position]]:
    """Sort the positions of the shape puzzles by their lessons."""
    found: dict[str, list[Position]] = {}
    for position, _, theme in load_puzzles(QUBIC):
        if theme == "shape" and (seen := sighting(board_of(position))):
            found.setdefault(seen.idea.lesson, []).append(position)
    return found


def _recall(shape: Shape, rng: Random) -> LessonStep:
    places = rng.choice(sorted(shape.placements()))
    position, seen = _set_out(rng, rng.choice(PLANES), places, 4)
    task = Phrase("You have {shape} in one of the planes. Find it, and win.", shape=shape.name)
    return LessonStep(shape.title, position, Chaser(task, seen.idea))
