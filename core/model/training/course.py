"""What a game's course is made of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from core.engine import Phrase
from core.model.common.scene import BoardState
from core.model.training.tutor import LessonStep


class Fact(NamedTuple):
    """Something to remember. It comes back in the daily practice, once its lesson is finished."""

    name: str
    """Is stored with its schedule, and so must never change."""
    drill: Callable[[Random], LessonStep]
    """Asks for it afresh, with no help. The step has at least one move to make."""


@dataclass(frozen=True)
class Lesson:
    """Some steps. Those of a drill are made afresh each time, by chance."""

    name: str
    """Is stored once the lesson is finished, and so must never change."""
    title: Phrase
    steps: Callable[[Random], tuple[LessonStep, ...]]
    facts: tuple[Fact, ...] = ()
    cover: BoardState | None = None
    """Its picture, if that is not to be its fullest position."""

    @cached_property
    def picture(self) -> BoardState:
        """What its tile shows."""
        if self.cover:
            return self.cover
        positions = (step.position for step in self.steps(Random(0)))
        return BoardState.of(max(positions, key=lambda position: len(position.pieces())))


class Challenge(NamedTuple):
    """A real game, in which to use what has been learnt. It is met by any win on that side."""

    level: str
    side: str
    """The player's."""
    picture: BoardState


class Chapter(NamedTuple):
    """A stretch of the path."""

    title: Phrase
    stops: tuple[Lesson | Challenge, ...]


class Figure(NamedTuple):
    """A board with some words, for paper."""

    title: str
    text: str
    state: BoardState


class Summary(NamedTuple):
    """All that a course asks a player to recognise, for one printed page."""

    title: Phrase
    text: Phrase
    figures: Callable[[], list[Figure]]


class Course:
    """A game's path, from the rules to a win over a strong level."""

    def __init__(self, *chapters: Chapter, summary: Summary) -> None:
        self.chapters, self.summary = chapters, summary
        self.stops = tuple(stop for chapter in chapters for stop in chapter.stops)
        self.lessons = {stop.name: stop for stop in self.stops if isinstance(stop, Lesson)}

    def after(self, stop: Lesson | Challenge) -> Lesson | Challenge | None:
        """Return the next stop, if there is one."""
        return next(iter(self.stops[self.stops.index(stop) + 1 :]), None)
