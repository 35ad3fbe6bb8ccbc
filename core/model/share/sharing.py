"""The choices in the Share dialog, and what the solver finds out for them."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from PySide6.QtCore import QLocale, QObject, Signal

from core.engine import Assessment, Puzzle, Review, tasks
from core.engine.analysis.puzzles import Answer
from core.engine.analysis.review import seconds_a_position
from core.engine.record.node import Node
from core.engine.record.puzzle_set import Entry
from core.engine.record.tree import GameTree
from core.model.common.scene import BoardState
from core.model.session import GameSession
from core.model.share.worksheets import PuzzleList, Task, lesson_tasks, puzzle_task
from core.model.training.course import Lesson, Summary

_ANSWER_SECONDS = 30
PAPERS = A4, LETTER = "a4", "letter"


class Kind(Enum):
    """A form in which something leaves the app."""

    PAGE = auto()
    PICTURE = auto()
    PAPER = auto()
    TEXT = auto()


class Subject(NamedTuple):
    """What is on show. A puzzle or a lesson has a board, but no game."""

    board: BoardState | None
    """With the coach's marks."""
    tree: GameTree | None = None
    node: Node | None = None
    review: Review | None = None
    """Of the main line."""
    flipped: bool = False

    @property
    def kinds(self) -> list[Kind]:
        """Those that it can be shared as. There is always something to print."""
        needs = {
            Kind.PAGE: self.tree,
            Kind.PICTURE: self.board,
            Kind.PAPER: True,
            Kind.TEXT: self.board and self.board.position,
        }
        return [kind for kind in Kind if needs[kind]]


Source = Summary | Lesson | PuzzleList
"""What can be printed besides the game."""


def usual_paper() -> str:
    """Guess the size of paper from the system's region."""
    system = QLocale.system()
    is_american = system.measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    country = QLocale.Country
    return LETTER if is_american or system.territory() in (country.Canada, country.Mexico) else A4


class Choices(NamedTuple):
    """How something is shared."""

    kind: Kind
    paper: str
    remarks: bool = True
    """Whether a page or a printed game has the coach's sentences."""
    marks: bool = False
    """Whether a picture has the coach's marks, which may give the answer away."""
    numbers: bool = False
    tags: bool = False
    position_only: bool = False
    source: Source | None = None
    """What is printed, if not the game."""
    part: int = 1


class Sharing(QObject):
    """Has the worker review the game or solve the puzzles, as far as the choices need that."""

    changed = Signal()

    def __init__(
        self, session: GameSession, subject: Subject, sources: Sequence[Source], choices: Choices
    ) -> None:
        super().__init__()
        self.subject, self.sources, self.choices = subject, sources, choices
        self._engine, self._game = session.engine, session.game
        self._assessments: list[Assessment] = []
        self._answers: dict[Puzzle, Answer] = {}
        self._lessons: dict[str, list[Task]] = {}
        self._record = subject.tree.record() if subject.tree else None
        self._work()

    @property
    def is_whole_game(self) -> bool:
        """Whether the choice is of the game as a web page or on paper."""
        kind = self.choices.kind
        return kind is Kind.PAGE or (kind is Kind.PAPER and not self.choices.source)

    @property
    def may_have_remarks(self) -> bool:
        """The coach says nothing unasked of a game that is still being played."""
        tree = self.subject.tree
        return bool(self.subject.review or (tree and tree.finished and tree.root.next))

    @property
    def progress(self) -> float | None:
        """The share that is done of any work that the result waits for."""
        wants_remarks = self.is_whole_game and self.choices.remarks and self.may_have_remarks
        if self._record and wants_remarks and not self.subject.review:
            return len(self._assessments) / len(self._record.positions)
        puzzles = [puzzle for puzzle, _ in self._entries()]
        done = sum(puzzle in self._answers for puzzle in puzzles)
        return done / len(puzzles) if done < len(puzzles) else None

    def tasks(self) -> list[Task]:
        """List the worksheet's tasks. A lesson's drills stay as they were first dealt."""
        if isinstance(lesson := self.choices.source, Lesson):
            if lesson.name not in self._lessons:
                self._lessons[lesson.name] = lesson_tasks(self._game, lesson.steps(Random()))
            return self._lessons[lesson.name]
        return [
            puzzle_task(self._game, puzzle, line, self._answers[puzzle])
            for puzzle, line in self._entries()
        ]

    def choose(self, name: str, value: Any) -> None:
        """Change one of the choices."""
        self.choices = self.choices._replace(**{name: value})
        if name == "source":
            self.choices = self.choices._replace(part=1)
        self._work()

    def close(self) -> None:
        """Stop the work."""
        self._engine.cancel(self)

    def _entries(self) -> tuple[Entry, ...]:
        source = self.choices.source
        if self.choices.kind is Kind.PAPER and isinstance(source, PuzzleList):
            return source.part(self.choices.part)
        return ()

    def _work(self) -> None:
        """Ask for the next thing that is missing."""
        self._engine.cancel(self)
        unsolved = [puzzle for puzzle, _ in self._entries() if puzzle not in self._answers]
        if unsolved:
            self._engine.submit(
                self,
                tasks.answer,
                unsolved[0],
                receive=lambda answer: self._take_answer(unsolved[0], answer),
                seconds=_ANSWER_SECONDS,
            )
        elif self._record and self.progress is not None:
            self._engine.submit(
                self,
                tasks.assess,
                self._record.positions[-1 - len(self._assessments)],
                receive=self._take_assessment,
                seconds=seconds_a_position(self._record),
            )
        self.changed.emit()

    def _take_answer(self, puzzle: Puzzle, answer: Answer) -> None:
        self._answers[puzzle] = answer
        self._work()

    def _take_assessment(self, assessment: Assessment) -> None:
        assert self._record
        self._assessments.insert(0, assessment)
        if len(self._assessments) == len(self._record.positions):
            self.subject = self.subject._replace(review=Review.of(self._record, self._assessments))
        self._work()
