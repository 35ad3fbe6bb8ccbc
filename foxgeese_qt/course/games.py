"""Whole games by the method with less and less help, and the habits of the strongest foxes."""

from __future__ import annotations

from functools import partial
from random import Random

from core.engine import Phrase
from core.engine.foxgeese import FoxGeesePosition
from core.engine.foxgeese.habits import Habit, charge, creep, hunt, lurk
from core.model.training.course import Lesson
from core.model.training.tutor import Help, LessonStep
from foxgeese_qt.course.formations import pictured
from foxgeese_qt.course.method_tutor import WHOLE_GAME, MethodTutor, seek_alarms
from foxgeese_qt.course.routes import routes

_HELPED_MOVES = 10
_MOVES_TO_A_FOX = 6


def _game(first: Help, then: Help, opening: Phrase, rng: Random) -> tuple[LessonStep, ...]:
    helps = [first] * _HELPED_MOVES + [then] * WHOLE_GAME
    tutor = MethodTutor(helps, opening, seed=rng.random())
    return (LessonStep(Phrase("A whole game"), FoxGeesePosition(), tutor),)


GAMES = (
    Lesson(
        "game-with-stars",
        Phrase("A game with a guide"),
        partial(_game, Help.MOVE, Help.IDEA, Phrase("The star helps you for ten moves.")),
        cover=pictured("e8 b1,d1,f1,h1 geese"),
    ),
    Lesson(
        "game-with-map",
        Phrase("A game with the map"),
        partial(_game, Help.IDEA, Help.NONE, Phrase("The map helps you for ten moves.")),
        cover=pictured("e6 b5,d3,e4,g4 geese"),
    ),
    Lesson(
        "game-from-memory",
        Phrase("A game from memory"),
        partial(_game, Help.NONE, Help.NONE, Phrase("Now you get help only if you need it.")),
        cover=pictured("e8 b7,c6,e6,g6 geese"),
    ),
)

_FOXES: tuple[tuple[Phrase, Habit, Phrase], ...] = (
    (
        Phrase("The Charger"),
        charge,
        Phrase("Level 5 runs at every gap. Do not rush to block it. Your next step is in time."),
    ),
    (
        Phrase("The Creeper"),
        creep,
        Phrase("Level 6 creeps along the sides. Do not chase it there. Keep to your steps."),
    ),
    (
        Phrase("The Lurker"),
        lurk,
        Phrase("Level 7 hangs back, and hopes that a goose will run ahead. Keep to your steps."),
    ),
    (
        Phrase("The Hunter"),
        hunt,
        Phrase("Level 8 stalks your last goose. Move that goose only when the map says so."),
    ),
    (
        Phrase("The Trickster"),
        seek_alarms,
        Phrase("Level 9 goes where you are most likely to slip. Watch every alarm square."),
    ),
)


def _foxes(rng: Random) -> tuple[LessonStep, ...]:
    starts = [route.start for route in routes("hook stair") if route.rank in (1, 2)]
    helps = [Help.NONE] * _MOVES_TO_A_FOX
    return tuple(
        LessonStep(title, rng.choice(starts), MethodTutor(helps, text, {}, habit, rng.random()))
        for title, habit, text in _FOXES
    )


FOXES = Lesson("foxes", Phrase("Five sly foxes"), _foxes, cover=pictured("a4 b3,d3,e4,g4 geese"))
