"""The lessons on the openings that X remembers."""

from __future__ import annotations

from functools import partial
from random import Random

from core.engine import Phrase
from core.engine.qubic import QUBIC, lines_through
from core.engine.qubic.cube import THROUGH, symmetries
from core.engine.qubic.method.ideas import opening_idea, sighting
from core.engine.qubic.method.openings import Opening, repertoire
from core.engine.rules.idea import Idea
from core.model.common.scene import BoardState
from core.model.training.course import Fact, Lesson
from core.model.training.tutor import Ask, Dialogue, Help, LessonStep
from qubic_qt.course.tutors import board_of


def opening_lessons() -> list[Lesson]:
    """Make a lesson of the openings of each length."""
    groups: dict[Idea, list[Opening]] = {}
    for opening in repertoire().openings:
        groups.setdefault(opening_idea(len(opening.cells) - 1), []).append(opening)
    return [
        Lesson(
            idea.lesson,
            idea.title,
            partial(_steps, openings),
            tuple(Fact(f"opening {opening}", partial(_recall, opening)) for opening in openings),
            BoardState.of(openings[0].position),
        )
        for idea, openings in groups.items()
    ]


def _steps(openings: list[Opening], rng: Random) -> tuple[LessonStep, ...]:
    """Show each, and ask for it, turned, once the next has been shown."""
    shown, asked = map(_show, openings), [_recall(opening, rng) for opening in openings]
    steps = [next(shown)]
    for next_shown, earlier in zip(shown, asked, strict=False):
        steps += next_shown, earlier
    return *steps, asked[-1]


def _show(opening: Opening) -> LessonStep:
    *before, move = str(opening).split()
    task = Phrase(
        "Always open at 111. The game has gone {moves}. Now take {move}.\n\n{reason}",
        moves=" ".join(before),
        move=move,
        reason=_reason(opening),
    )
    return _step(Phrase("A move to remember"), opening, task, Help.MOVE)


def _recall(opening: Opening, rng: Random) -> LessonStep:
    """Turn the cube about the first move, since O may answer on any side of it."""
    first = opening.cells[0]
    turned = opening.turned(rng.choice([each for each in symmetries() if each[first] == first]))
    task = Phrase(
        "The game has gone {moves}. You know this opening, though the cube may be turned. "
        "Find the move.",
        moves=" ".join(str(turned).split()[:-1]),
    )
    return _step(Phrase("Which move?"), turned, task, Help.NONE)


def _step(title: Phrase, opening: Opening, task: Phrase, help: Help) -> LessonStep:
    cells = dict.fromkeys([opening.cells[-1], *repertoire().cells(opening.position)])
    right = " ".join(QUBIC.cell_names[cell] for cell in cells)
    praise = Phrase("From here, X is proved to win with best play.")
    return LessonStep(title, opening.position, Dialogue(Ask(task, right), praise=praise, help=help))


def _reason(opening: Opening) -> Phrase:
    board, cell = board_of(opening.position), opening.cells[-1]
    after = board.after(cell)
    if board.threatens(cell):
        block = QUBIC.cell_names[after.urgent()[0]]
        return Phrase("It makes three, so O has to answer at {block}.", block=block)
    if ready := sighting(after.passed()):
        return Phrase("It gets {chain} ready, so O has to defend.", chain=ready.name)
    pairs = (board.ones & THROUGH[cell]).bit_count()
    if pairs:
        return Phrase("It makes %n new pair.", "It makes %n new pairs.", pairs)
    return Phrase("It makes no pair yet, but it lies on %n lines.", None, len(lines_through(cell)))
