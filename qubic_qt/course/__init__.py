"""Qubic's course: the path from the rules to a win over level 9."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from core.engine import Phrase
from core.engine.qubic import O, X
from core.engine.qubic.method import ideas
from core.engine.qubic.method.planes import FLOORS, SLANTING
from core.engine.qubic.method.shapes import SHAPES
from core.engine.rules.idea import Idea
from core.model.common.scene import BoardState
from core.model.training.course import Challenge, Chapter, Course, Lesson
from core.model.training.tutor import LessonStep
from qubic_qt.course import basics, drills, duels, planes
from qubic_qt.course.openings import opening_lessons
from qubic_qt.course.shapes import SUMMARY, shape_lesson
from qubic_qt.teaching import position_with


def _lesson(
    idea: Idea, steps: Callable[[Random], tuple[LessonStep, ...]], cover: BoardState | None = None
) -> Lesson:
    """Make the lesson to which the coach links an idea."""
    return Lesson(idea.lesson, idea.title, steps, cover=cover)


def _pictured(xs: str, os: str, idea: Idea | None = None) -> BoardState:
    return BoardState(pieces=position_with(xs, os).pieces(), idea=idea)


def _challenge(level: str, side: str, line: str) -> Challenge:
    """Its picture is a line that has won."""
    pieces = (line, "121 243 312") if side == X else ("121 243 312 434", line)
    return Challenge(level, side, BoardState.of(position_with(*pieces)))


_SLANT = planes.lit(SLANTING[0])

COURSE = Course(
    Chapter(
        Phrase("The rules"),
        (
            Lesson("first-steps", Phrase("First steps"), basics.first_steps),
            _lesson(ideas.THREE, basics.lines),
            Lesson("spot-the-line", Phrase("Drill: spot the line"), drills.spot_the_line),
            Lesson("find-the-block", Phrase("Drill: find the block"), drills.find_the_block),
            _challenge("beginner", X, "221 222 223 224"),
        ),
    ),
    Chapter(
        Phrase("Good cells and short chains"),
        (
            _lesson(ideas.RICH, basics.rich_cells, _pictured("", "", ideas.RICH)),
            _lesson(ideas.COUNTING, basics.counting),
            _lesson(ideas.FORK, basics.forks),
            Lesson("find-the-fork", Phrase("Drill: find the fork"), drills.find_the_fork),
            _lesson(ideas.SHORT_CHAIN, drills.short_chains),
            _challenge("casual", X, "123 223 323 423"),
        ),
    ),
    Chapter(
        Phrase("Planes and shapes"),
        (
            _lesson(_SLANT, planes.planes, _pictured("", "", _SLANT)),
            *map(shape_lesson, SHAPES),
            _challenge("steady", X, "114 224 334 444"),
        ),
    ),
    Chapter(
        Phrase("Attack and defence"),
        (
            _lesson(
                ideas.PLANE_CHAIN,
                planes.crowded_planes,
                _pictured("111 114 222 441", "223 332 412 131", _SLANT),
            ),
            Lesson(
                "spoiling",
                Phrase("Spoiling their chains"),
                duels.spoiling,
                cover=_pictured("213 324 432", "111 441 444", _SLANT),
            ),
            _lesson(
                ideas.TWO_AT_ONCE,
                duels.two_at_once,
                _pictured("111 114 141 411", "223 332 424 143"),
            ),
            _lesson(
                ideas.LEAD_IN,
                planes.leading_in,
                _pictured("111 141 244 344", "223 332 413 122", planes.lit(FLOORS[0])),
            ),
            _challenge("intermediate", X, "141 232 323 414"),
        ),
    ),
    Chapter(
        Phrase("The whole method"),
        (
            *opening_lessons(),
            Lesson(
                "whole-method",
                Phrase("Five rules"),
                duels.whole_method,
                cover=_pictured("111 441 233", "114 222 323"),
            ),
            Lesson(
                "playing-second",
                Phrase("Playing second"),
                duels.playing_second,
                cover=_pictured("111", ""),
            ),
            _challenge("steady", O, "114 223 332 441"),
            _challenge("expert", X, "111 222 333 444"),
        ),
    ),
    summary=SUMMARY,
)
