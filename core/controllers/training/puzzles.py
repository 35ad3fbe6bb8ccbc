"""Solving a puzzle."""

from __future__ import annotations

from core.controllers.actions import Actions
from core.controllers.modes import Mode
from core.engine import Attempt, Move, Position, Puzzle, Verdict, tr
from core.engine.text import sentences
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Page
from core.model.session import GameSession
from core.model.training.puzzle_attempt import PuzzleAttempt
from core.views.common.words import task_title


class PuzzleMode(Mode):
    """Words a `PuzzleAttempt`."""

    page = Page.PUZZLES

    def __init__(
        self, session: GameSession, title: str, puzzle: Puzzle, onward: Choice, actions: Actions
    ) -> None:
        """`onward` is the way on, whether the puzzle is solved or skipped."""
        super().__init__()
        self._game, self._title, self._onward, self._actions = session.game, title, onward, actions
        self.attempt = PuzzleAttempt(puzzle, session.coach, session.engine)
        self.printable = self.attempt.theme
        self.attempt.setParent(self)
        self.attempt.changed.connect(self.changed)

    def board_state(self) -> BoardState:
        """Show the attempt."""
        return self.attempt.board_state()

    def banner(self) -> Card:
        """Name the topic."""
        way_out = (Choice(tr("All puzzles"), self._actions.for_button("puzzles")),)
        text = tr("You play {side}.", side=self._game.side_titles[self.attempt.side])
        return Card(self._title, text, way_out, self.attempt.side)

    def card(self) -> Card:
        """Give the task, the judgement of the last move, or the solution."""
        return self._solution() if self.attempt.has_given_up else self._task()

    def coached_position(self) -> Position | None:
        """Allow a hint on the player's turn."""
        return self.attempt.position if self.board_state().playable else None

    def play(self, move: Move) -> None:
        """Try a move."""
        self.attempt.play(move)

    def steps(self) -> Steps:
        """Count in moves of the refutation or solution."""
        return self.attempt.steps

    def show_step(self, step: int) -> None:
        """Step through the refutation or solution by hand."""
        self.attempt.show_step(step)

    def close(self) -> None:
        """End the attempt."""
        self.attempt.close()
        super().close()

    def _task(self) -> Card:
        attempt, judgement = self.attempt, self.attempt.judgement
        hint, solved = self._actions.for_button("hint"), attempt.solved
        give_up = Choice(tr("Give up"), attempt.give_up if hint or attempt.is_wrong else None)
        skip = Choice(tr("Skip"), self._onward.act)
        if judgement and solved:
            text, step = self._with_news(str(judgement.reason)), self._onward
            return Card(tr("Solved!"), text, tone="good", next_step=step)
        if judgement and attempt.is_wrong:
            again = Choice(tr("Try again"), attempt.try_again)
            text = self._with_news(self._why_wrong(judgement))
            return Card(tr("Not that one"), text, (give_up, skip), tone="bad", next_step=again)
        text = str(judgement.reason) if judgement else self._goal()
        return Card(self._task_title(), text, (Choice(tr("Hint"), hint), give_up, skip))

    def _goal(self) -> str:
        return str(self.attempt.theme.goal)

    def _task_title(self) -> str:
        return task_title(self._game, self.attempt.puzzle)

    def _why_wrong(self, judgement: Attempt) -> str:
        """Name the line or gap, if the refutation runs to the player's defeat."""
        position = end = self.attempt.position
        for move in judgement.line:
            end = end.play(move)
        if judgement.line and end.outcome and end.outcome.winner == position.turn:
            loss = Verdict(position.turn, len(judgement.line), judgement.line)
            return self._game.explainer.allowed(position, loss, to_mover=True).text
        return str(judgement.reason)

    def _solution(self) -> Card:
        line, (shown, last) = self.attempt.line, self.steps()
        choices = (
            *self.step_choices(),
            Choice(tr("Start again"), self.attempt.start_again),
        )
        told = line and line.told()
        if not told:
            return Card(
                tr("The solution") if line else tr("Solving…"),
                choices=choices,
                next_step=self._onward,
            )
        title = tr("{step} of {steps}: {kind}", step=shown, steps=last, kind=told.title)
        text = told.reason.text
        if shown == last and self.attempt.theme.moves:
            title = title if last > 1 else tr("The solution")
            text = sentences(text, tr("That holds off the attack."))
        text = self._with_news(text) if shown == 1 else text
        return Card(title, text, choices, next_step=self._onward)

    def _with_news(self, text: str) -> str:
        """Add what has come of the try, if there is anything to tell."""
        return text
