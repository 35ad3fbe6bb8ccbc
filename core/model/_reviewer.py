"""Reviews the game in the thinking process, one position at a time."""

from __future__ import annotations

from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from core.engine import Assessment, GradedMove, Record, Review, tasks
from core.engine.review import seconds_a_position
from core.model._game_model import GameModel
from core.model._thinker import Thinker


class Reviewer(QObject):
    """Holds the latest review. It outlives a retry, so that the player can come back to it."""

    changed = Signal()

    def __init__(self, model: GameModel, thinker: Thinker) -> None:
        super().__init__(model)
        self.review: Review | None = None
        self._model, self._thinker = model, thinker
        self._subject: Record | None = None
        self._assessments: list[Assessment] = []
        model.replaced.connect(self.close)
        model.played.connect(self._close_if_passed)

    @property
    def progress(self) -> float | None:
        """The share that is done of a review under way."""
        return len(self._assessments) / len(self._subject.positions) if self._subject else None

    @property
    def grades(self) -> tuple[GradedMove, ...]:
        """The grades of the moves that the game still shares with the review."""
        graded = self.review.moves if self.review else ()
        pairs = zip(graded, self._model.record.moves, strict=False)
        return tuple(then for then, _ in takewhile(lambda pair: pair[0].move == pair[1], pairs))

    @property
    def on_course(self) -> bool:
        """Whether there is a review, and the game still has all of its moves."""
        return self.review is not None and len(self.grades) == len(self.review.moves)

    def start(self) -> None:
        """Review the game as it stands."""
        self.review, self._subject, self._assessments = None, self._model.record, []
        self._advance()

    def close(self) -> None:
        """Stop a review, or put a finished one away."""
        self._thinker.cancel(self)
        self.review = self._subject = None
        self.changed.emit()

    def _close_if_passed(self) -> None:
        """Put a review away once the player has moved on from it, or the game has ended."""
        record = self._model.record
        moved_on = record.positions[-2].turn in record.humans or record.position.outcome
        if moved_on and self.on_course and len(record.moves) > len(self.grades):
            self.close()

    def _take(self, assessment: Assessment) -> None:
        self._assessments.append(assessment)
        self._advance()

    def _advance(self) -> None:
        record, done = self._subject, len(self._assessments)
        assert record
        if done < len(record.positions):
            self._thinker.submit(
                self,
                tasks.assess,
                record.positions[done],
                receive=self._take,
                seconds=seconds_a_position(record),
                background=True,
            )
        else:
            self.review, self._subject = Review.of(record, self._assessments), None
            if self.on_course:
                self._model.set_comments(self.review.annotate(self._model.record).comments)
        self.changed.emit()
