"""The course of Fox and Geese: from the rules to a win over the best fox."""

from core.engine import Phrase
from core.engine.foxgeese import FOX, FOXGEESE, GEESE
from core.model.common.scene import BoardState
from core.model.training.course import Challenge, Chapter, Course
from foxgeese_qt.course import basics, formations, games, traps


def _beat(level: str, side: str, ending: str) -> Challenge:
    return Challenge(level, side, BoardState.of(FOXGEESE.parse_position(ending)))


COURSE = Course(
    Chapter(Phrase("The rules"), basics.LESSONS),
    Chapter(
        Phrase("Formations"), (*formations.MARCH, _beat("random", GEESE, "e8 a6,c6,d7,f7 fox"))
    ),
    Chapter(
        Phrase("When the fox steps into the line"),
        (
            *formations.DETOURS,
            formations.MIXED_DRILL,
            _beat("beginner", GEESE, "a4 b3,b5,e4,g4 fox"),
        ),
    ),
    Chapter(
        Phrase("Whole games"), (*games.GAMES, _beat("progressive", GEESE, "h5 b5,d5,g4,g6 fox"))
    ),
    Chapter(
        Phrase("The fox's traps"), (*traps.LESSONS, _beat("steady", FOX, "d1 a4,c4,e4,h3 geese"))
    ),
    Chapter(
        Phrase("The best foxes"),
        (
            games.FOXES,
            _beat("expert", GEESE, "a8 b7,c6,e6,g6 fox"),
            _beat("perfect", GEESE, "c8 b7,d7,e6,g6 fox"),
        ),
    ),
    summary=formations.SUMMARY,
)
