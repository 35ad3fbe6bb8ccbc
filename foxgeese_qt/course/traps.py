"""The lessons for the fox: its four traps."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import NamedTuple

from core.engine import Move, Phrase
from core.engine.foxgeese import FoxGeesePosition
from core.engine.foxgeese.position import parse_move, parse_position
from core.engine.foxgeese.traps import OPEN_DOOR, TWO_DOORS, WAITING_GAME, WAY_ROUND, Trap, trap_in
from core.model.common.scene import BoardState
from core.model.training.course import Lesson
from core.model.training.tutor import Ask, Dialogue, Help, LessonStep
from foxgeese_qt.course.basics import drill

_TRIES = 3
# Positions from games between the levels, each with the only move that wins.
GAPS = {
    "g4 a4,c4,e4,h3 fox": "g4-f3",
    "d5 b5,e4,f5,g4 fox": "d5-c4",
    "d3 b3,c2,f3,g4 fox": "d3-e2",
    "f3 a2,d3,e2,h3 fox": "f3-g2",
    "c6 a6,d5,e6,g6 fox": "c6-b5",
    "f5 b3,c4,e4,h3 fox": "f5-g4",
    "e6 b5,e4,f5,h3 fox": "e6-d5",
    "c4 a2,d3,e2,g2 fox": "c4-b3",
    "d7 b5,c6,f5,g6 fox": "d7-e6",
    "g6 b5,d5,e4,h5 fox": "g6-f5",
    "b5 a4,d3,e4,h5 fox": "b5-c4",
    "b7 a6,d5,f5,g6 fox": "b7-c6",
}


class TrapLesson(NamedTuple):
    """A trap, and some cases of it."""

    trap: Trap
    advice: Phrase
    cases: dict[str, str]
    """Positions and their play, in which each move of the fox is the only one that wins."""

    def lesson(self) -> Lesson:
        """Show the first case, and ask for some of the others."""
        position, line = self._case(next(iter(self.cases)))
        cover = replace(BoardState.of(position), idea=self._placed(position, line).idea)
        return Lesson(self.trap.lesson, self.trap.title, self._steps, cover=cover)

    def _steps(self, rng: Random) -> tuple[LessonStep, ...]:
        shown, *others = self.cases
        task = Phrase("The geese have gone wrong. Set the same trap, and get through.")
        tries = (
            self._step(Phrase("Your turn", "heading: now you try it"), task, at)
            for at in rng.sample(others, _TRIES)
        )
        return self._step(self.trap.title, self.advice, shown, Help.MOVE), *tries

    def _step(self, title: Phrase, task: Phrase, at: str, help: Help = Help.NONE) -> LessonStep:
        position, line = self._case(at)
        names, onward = self.cases[at].split(), Phrase("Only one move still wins. Find it.")
        asks = [
            Ask(onward if turn else task, *names[turn : turn + 2])
            for turn in range(0, len(names), 2)
        ]
        trap = self._placed(position, line)
        return LessonStep(
            title, position, Dialogue(*asks, praise=trap.gist, idea=trap.idea, help=help)
        )

    def _case(self, at: str) -> tuple[FoxGeesePosition, list[Move]]:
        return parse_position(at), [parse_move(name) for name in self.cases[at].split()]

    def _placed(self, position: FoxGeesePosition, line: list[Move]) -> Trap:
        return trap_in(position, line) or self.trap


TRAP_LESSONS = (
    TrapLesson(
        OPEN_DOOR,
        Phrase(
            "Now you are the fox. Geese cannot step back, so look behind a goose that has run "
            "ahead. If no other goose can get there in time, run."
        ),
        {
            "f5 c4,d3,e4,h3 fox": "f5-g4 c4-b5 g4-f3",
            "c4 b3,c2,g2,g4 fox": "c4-d3 g2-f3 d3-e2",
            "a6 a4,d5,e4,g4 fox": "a6-b5 e4-f5 b5-c4",
            "d7 a6,d5,e6,f5 fox": "d7-c6 f5-g6 c6-b5",
            "e4 b3,e2,f3,h1 fox": "e4-d3 h1-g2 d3-c2",
            "f7 c6,d5,e4,f5 fox": "f7-g6 d5-e6 g6-h5",
        },
    ),
    TrapLesson(
        TWO_DOORS,
        Phrase(
            "Find a square with two ways down from it. The geese have one move, and can shut only "
            "one door. Take the other."
        ),
        {
            "c6 b5,d3,f5,g4 fox": "c6-d5 d3-c4 d5-e4",
            "b7 a6,c4,e6,g6 fox": "b7-c6 c4-b5 c6-d5",
            "d5 a4,e2,e4,g4 fox": "d5-c4 e2-d3 c4-b3",
            "e4 b3,f1,f3,g2 fox": "e4-d3 f1-e2 d3-c2",
            "e4 c2,d3,f1,h3 fox": "e4-f3 f1-e2 f3-g2",
            "f7 b5,d5,e4,e6 fox": "f7-g6 e4-f5 g6-h5",
        },
    ),
    TrapLesson(
        WAY_ROUND,
        Phrase(
            "The geese have crowded to one side. They are slow to cross the board, and you are "
            "quick. Step back, and run round them."
        ),
        {
            "e4 a2,c2,e2,f3 fox": "e4-f5 a2-b3 f5-g4 c2-d3 g4-h3",
            "b5 a4,c4,e6,g4 fox": "b5-c6 a4-b5 c6-d5 g4-f5 d5-e4",
            "d7 b7,c6,e6,h7 fox": "d7-e8 c6-d7 e8-f7 b7-a8 f7-g6",
            "e6 b5,d3,e4,f5 fox": "e6-f7 d3-c4 f7-g6 c4-d5 g6-h5",
            "b7 a6,c6,e8,g6 fox": "b7-c8 a6-b7 c8-d7 g6-f7 d7-e6",
        },
    ),
    TrapLesson(
        WAITING_GAME,
        Phrase(
            "The geese must move, even when they would like to stay. Step away, and come back "
            "when a goose has left its post."
        ),
        {
            "e4 b5,d3,f3,g4 fox": "e4-d5 d3-c4 d5-e4 c4-d5 e4-d3",
            "e6 b7,d5,f5,g6 fox": "e6-d7 d5-c6 d7-e6 c6-d7 e6-d5",
            "g4 b5,c4,f3,h3 fox": "g4-f5 f3-e4 f5-g4 c4-d5 g4-f3",
            "g6 a6,d7,f5,h5 fox": "g6-f7 f5-e6 f7-g6 a6-b7 g6-f5",
            "f5 a4,d3,f3,g4 fox": "f5-e4 a4-b5 e4-d5 d3-c4 d5-e4 c4-d5 e4-d3",
        },
    ),
)


def _spot_the_gap(rng: Random) -> tuple[LessonStep, ...]:
    title, task = Phrase("Spot the gap"), Phrase("Only one move gets the fox through.")
    return drill(rng, GAPS, title, task, Phrase("Now the geese cannot keep you in."))


LESSONS = (
    *(each.lesson() for each in TRAP_LESSONS),
    Lesson("spot-the-gap", Phrase("Drill: spot the gap"), _spot_the_gap),
)
