"""The coach's marks on the position being looked at."""

from __future__ import annotations

from dataclasses import replace
from enum import IntEnum

from PySide6.QtCore import QObject, Signal

from core.engine import Game, Hint, Position, Threat, tasks
from core.engine.analysis import Survey, proved_by
from core.engine.teacher import Region
from core.model.scene import Picture
from core.model.thinker import Thinker

_SURVEY_SECONDS = 20


class HintStep(IntEnum):
    """How much of a hint is given."""

    NONE = 0
    IDEA = 1
    REGION = 2
    MOVE = 3


class Coach(QObject):
    """Keeps a hint, threats and a survey for one position, and forgets them when it changes."""

    changed = Signal()

    def __init__(self, game: Game, thinker: Thinker) -> None:
        super().__init__(thinker)
        self.game = game
        self.hint: Hint | None = None
        self.hint_step = HintStep.NONE
        """How much of a hint has been asked for. The hint may be yet to come."""
        self.threats: tuple[Threat, ...] = ()
        self.survey: Survey | None = None
        self.surveyed: Position | None = None
        """The position of the survey, which may be yet to come."""
        self._marks_verdicts = False
        self._thinker = thinker
        self._position: Position | None = None
        self._threats_of: Position | None = None

    def watch(
        self, position: Position | None, *, threats: bool, verdicts: bool, survey: bool
    ) -> None:
        """Say which position matters now, what to mark on it, and whether to survey it anyway."""
        before = self._state()
        self._marks_verdicts = verdicts
        thinker = self._thinker
        if position != self._position:
            self._position, self.hint, self.hint_step = position, None, HintStep.NONE
            thinker.cancel("hint")
        if (wanted := position if threats else None) != self._threats_of:
            self._threats_of, self.threats = wanted, ()
            thinker.cancel("threats")
            if wanted:
                thinker.submit("threats", tasks.threats, wanted, receive=self._receive_threats)
        if (wanted := position if verdicts or survey else None) != self.surveyed:
            self.surveyed, self.survey = wanted, None
            thinker.cancel("survey")
            if wanted:
                thinker.submit(
                    "survey",
                    tasks.evaluate_moves,
                    wanted,
                    receive=self._receive_survey,
                    seconds=_SURVEY_SECONDS,
                    background=True,
                    streams=True,
                )
        if before != self._state():
            self.changed.emit()

    def marked(self, picture: Picture) -> Picture:
        """Add the marks to a picture, if it is of the position that they are for."""
        if picture.position != self._position:
            return picture
        picture = self._with_hint(picture)
        moves = self.survey.moves if self.survey and self._marks_verdicts else {}
        return replace(
            picture,
            threats=tuple(dict.fromkeys(picture.threats + self.threats)),
            verdicts={move: outlook.verdict for move, outlook in moves.items()},
            estimates={move: estimate for move, (_, estimate) in moves.items() if estimate},
        )

    @property
    def region(self) -> Region | None:
        """The part of the board that holds the hint's move."""
        if not self.hint:
            return None
        return self.game.teacher.region(self._position, self.hint.move)

    def ask_hint(self) -> None:
        """Give the next step of a hint: the idea, then the region, then the move."""
        if self._position and self.hint_step < HintStep.MOVE:
            if not self.hint_step:
                self._thinker.submit("hint", tasks.hint, self._position, receive=self._receive_hint)
            self.hint_step = HintStep(self.hint_step + 1)
            self.changed.emit()

    def drop_hint(self) -> None:
        """Hide the hint, or stop looking for it."""
        self._thinker.cancel("hint")
        self.hint, self.hint_step = None, HintStep.NONE
        self.changed.emit()

    def _with_hint(self, picture: Picture) -> Picture:
        if self.region and self.hint_step is HintStep.REGION:
            return replace(picture, region=self.region.cells)
        if self.hint and self.hint_step is HintStep.MOVE:
            move = self.hint.move
            marks = self.game.teacher.purpose(self._position, move).marks
            return replace(picture, hint=move, threats=picture.threats + marks)
        return picture

    def _receive_hint(self, hint: Hint) -> None:
        self.hint = hint
        self.changed.emit()

    def _receive_threats(self, threats: tuple[Threat, ...]) -> None:
        self.threats = threats
        self.changed.emit()

    def _receive_survey(self, survey: Survey) -> None:
        # A search that was interrupted starts again, and must not unsay what it has proved.
        if self.survey and self.surveyed:
            whole, moves = self.survey
            moves = {
                move: old if old.verdict.winner else survey.moves[move]
                for move, old in moves.items()
            }
            if not whole.verdict.winner:
                whole = proved_by(moves, self.surveyed.turn) or survey.position
            survey = Survey(whole, moves)
        self.survey = survey
        self.changed.emit()

    def _state(self) -> tuple[object, ...]:
        return self.hint, self.hint_step, self.threats, self.survey, self._marks_verdicts
