"""The lessons on the formations. Each shows a route on the map, drills it, and plays it out."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from core.engine import Phrase, tr
from core.engine.foxgeese import FOXGEESE, GEESE
from core.engine.foxgeese.formations import FORMATIONS, Formation, Stand, stand_of
from core.engine.foxgeese.position import parse_position
from core.model.common.scene import BoardState
from core.model.training.course import Fact, Figure, Lesson, Summary
from core.model.training.tutor import Help, LessonStep, Reading
from foxgeese_qt.course.method_tutor import WHOLE_GAME, MethodTutor
from foxgeese_qt.course.routes import Route, any_route, played_out, routes

_ORDER = "march", "alarms", "cup", "ramp", "kite", "stars"
_MIXED_STEPS = 8


def pictured(text: str) -> BoardState:
    """Show a position with its formation drawn."""
    position = parse_position(text)
    stand = stand_of(position)
    return replace(BoardState.of(position), idea=stand.idea if stand else None)


def _ask_step(keys: str, rng: Random) -> LessonStep:
    """Ask for the step from one formation to another, with no help."""
    return LessonStep(Phrase("From memory"), any_route(keys, rng).start, MethodTutor([Help.NONE]))


def _ask_formation(formation: Formation, rng: Random) -> LessonStep:
    stand = Stand(formation)
    made = stand.after(rng.choice(stand.steps)).formation
    return _ask_step(f"{formation.key} {made.key}", rng)


class RouteLesson(NamedTuple):
    """A way across the map."""

    name: str
    title: Phrase
    keys: str
    """The formations on the way."""
    example: str
    """A position that shows what it is about."""
    text: Phrase

    def lesson(self) -> Lesson:
        """Make the lesson. A formation is practised once all its steps have been taught."""
        facts = tuple(
            Fact(f"formation {each.key}", partial(_ask_formation, each))
            for each in FORMATIONS
            if (each.answer_lesson or each.lesson) == self.name
        )
        return Lesson(self.name, self.title, self._steps, facts, pictured(self.example))

    def _steps(self, rng: Random) -> tuple[LessonStep, ...]:
        example = Reading(self.text, pictured(self.example).idea)
        pairs = [" ".join(pair) for pair in pairwise(self.keys.split())]
        lowest, *higher = routes(self.keys)
        mirrored = rng.choice([route for route in higher if (route.rank - lowest.rank) % 2])
        mirror = Phrase("Every other row, each formation is turned round, as in a mirror.")
        game = Phrase("Now go on until the fox is trapped.")
        ending = played_out(self.keys, _ORDER[: _ORDER.index(self.name) + 1])
        return (
            LessonStep(self.title, parse_position(self.example), example),
            _walk(Phrase("Follow the star"), lowest, [Help.MOVE] * len(pairs)),
            _walk(Phrase("In the mirror"), mirrored, [Help.IDEA] * len(pairs), mirror),
            *(_ask_step(pair, rng) for pair in rng.sample(pairs, len(pairs))),
            _walk(Phrase("Play it out"), ending, [Help.IDEA] * WHOLE_GAME, game),
        )


def _walk(
    title: Phrase, route: Route, helps: list[Help], opening: Phrase | None = None
) -> LessonStep:
    return LessonStep(title, route.start, MethodTutor(helps, opening, route.replies))


MARCH = (
    RouteLesson(
        "march",
        Phrase("The march"),
        "wall hook stair ladle gate hook",
        "e6 b1,d1,f1,h1 geese",
        Phrase(
            "The geese can win every game. They only need to step from one shape to the next. "
            "The 16 shapes are called formations.\n\nYou start in the Wall. "
            "Then you march round and round: Hook, Stair, Ladle, Gate. The red marks can wait."
        ),
    ).lesson(),
    RouteLesson(
        "alarms",
        Phrase("Alarm squares"),
        "stair ladle wall hook",
        "d5 b3,c4,e4,g4 geese",
        Phrase(
            "Five formations have alarm squares, marked with a “!”. Look at them before you "
            "move. If the fox is on one, take the other step.\n\nThe Ladle has two. With the fox "
            "on either, bring up the last goose and make the Wall."
        ),
    ).lesson(),
)

DETOURS = (
    RouteLesson(
        "cup",
        Phrase("Cup, Spoon, Swan"),
        "hook cup spoon swan hook",
        "e4 b3,d3,f3,g4 geese",
        Phrase(
            "The fox has stepped into the Hook, just where your goose wanted to go. So start "
            "from the other end.\n\nMake the Cup, the Spoon and the Swan. Then you are back in "
            "the Hook."
        ),
    ).lesson(),
    RouteLesson(
        "ramp",
        Phrase("Ramp, Snake, Crab"),
        "stair ramp snake crab cup",
        "c4 b3,d3,e4,g4 geese",
        Phrase(
            "The fox has stepped into the Stair. The two geese behind it must stay, or it gets "
            "through. So move the goose that is furthest away.\n\nMake the Ramp, the Snake and "
            "the Crab. Then comes the Cup, which you know."
        ),
    ).lesson(),
    RouteLesson(
        "kite",
        Phrase("Kite and Arrow"),
        "snake kite arrow spoon",
        "e6 b3,c4,e4,f5 geese",
        Phrase(
            "The Snake leaves one side open. On the alarm square, the fox is ready to run round "
            "its head.\n\nMake the Kite and the Arrow. Then comes the Spoon, which you know."
        ),
    ).lesson(),
    RouteLesson(
        "stars",
        Phrase("Stars, Comet, Mouse"),
        "kite stars comet mouse hook",
        "f7 b3,d5,e4,f5 geese",
        Phrase(
            "The fox runs on round the Kite. Head it off with the goose at the end.\n\nMake the "
            "Stars, the Comet and the Mouse, and you are back in the Hook. Now you know the "
            "whole map."
        ),
    ).lesson(),
)


def _mixed(rng: Random) -> tuple[LessonStep, ...]:
    return tuple(_ask_formation(each, rng) for each in rng.sample(FORMATIONS, _MIXED_STEPS))


MIXED_DRILL = Lesson(
    "formations", Phrase("Drill: the whole map"), _mixed, cover=pictured("c6 b3,b5,e4,f5 geese")
)


def _figure(formation: Formation) -> Figure:
    stand = Stand(formation)
    steps = [
        {"move": FOXGEESE.name_move(step), "made": stand.after(step).formation.title}
        for step in stand.steps
    ]
    #: A line under a diagram: a move, and the formation that it makes.
    lines = [tr("{move} → {made}", **steps[0])]
    lines += [tr("Alarm: {move} → {made}", **step) for step in steps[1:]]
    pieces = dict.fromkeys(stand.geese, GEESE)
    state = BoardState(pieces=pieces, idea=stand.idea, hint=stand.steps[0])
    return Figure(str(formation.title), "\n".join(lines), state)


SUMMARY = Summary(
    Phrase("The formations"),
    Phrase(
        "Start in the Wall, and step to the star. If the fox is on a “!”, take the alarm step "
        "instead. Every other row, each formation is turned round, as in a mirror."
    ),
    lambda: [_figure(formation) for formation in FORMATIONS],
)
