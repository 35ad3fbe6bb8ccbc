"""Solving puzzles, and the player's results."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from core.controllers.actions import Actions
from core.controllers.modes import ModeSwitch, Steps
from core.engine import Attempt, Game, Move, Position, Verdict, tasks, tr
from core.model.coach.coach import Coach
from core.model.coach.playback import LinePlayback
from core.model.common.engine_client import EngineClient
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Outline
from core.model.library.progress import Progress, Ratings
from core.model.training.exercises import Exercise
from core.model.training.trainer import ALL, DAILY, MISTAKES, Trainer
from core.views.common.menus import Section
from core.views.common.words import puzzle_title, theme_of
from core.views.training.results import show_results

_REFUTATION_MS = 700
_SOLUTION_SECONDS = 30
_LINES = 8


class PuzzleMode(Exercise):
    """Has the solver judge each move, then defends, or shows the refutation or the solution."""

    def __init__(self, game: Game, coach: Coach, engine: EngineClient, trainer: Trainer) -> None:
        super().__init__(game.start)
        self._game, self._coach, self._engine, self._trainer = game, coach, engine, trainer
        self._ticker = QTimer(self, interval=_REFUTATION_MS)
        self._ticker.timeout.connect(self._tick)
        coach.changed.connect(self._note_hint)
        trainer.changed.connect(self.changed)
        trainer.dealt.connect(self._set_out)
        self._set_out()

    def board_state(self) -> BoardState:
        """Show the position, and a refutation or solution as far as it has been stepped through."""
        if not self._trainer.puzzle or (self._has_given_up and not self._line):
            return BoardState.of(self.position)
        state = self._coach.marked(super().board_state())
        return self._line.drawn_on(state) if self._line else state

    def banner(self) -> Card:
        """Name the topic."""
        title, way_out = self._trainer.title(), (self.way_out(),)
        if not self._trainer.puzzle:
            return Card(title, choices=way_out)
        text = tr("You play {side}.", side=self._game.side_titles[self.side])
        return Card(title, text, way_out, self.side)

    def card(self) -> Card:
        """Give the task, the judgement of the last move, or the solution."""
        if not self._trainer.puzzle:
            return self._no_puzzle()._replace(lines=_LINES)
        return (self._solution() if self._has_given_up else self._task())._replace(lines=_LINES)

    def outline(self) -> Outline:
        """List the topics."""
        return self._trainer.outline()

    def coached_position(self) -> Position | None:
        """Allow a hint on the player's turn."""
        return self.position if self.board_state().playable else None

    def close(self) -> None:
        """Stop judging, and searching the player's games."""
        self._engine.cancel(self)
        self._trainer.mistakes.stop()
        self._trainer.dealt.disconnect(self._set_out)
        super().close()

    def play(self, move: Move) -> None:
        """Make the move, and ask whether it was right."""
        self._before = self.position
        self.advance(move)
        puzzle = self._trainer.puzzle
        self._engine.submit(self, tasks.judge, puzzle, self._before, move, receive=self._judged)

    def advance(self, move: Move) -> None:
        """Make a move. A reply can end the game in the player's favour too."""
        super().advance(move)
        if self.position.outcome and self.position.turn == self.side:
            self._succeed()

    def steps(self) -> Steps:
        """Count in moves of the refutation or solution."""
        return self._line.steps if self._line else Steps()

    def show_step(self, step: int) -> None:
        """Step through the refutation or solution by hand."""
        self._ticker.stop()
        if self._line:
            self._line.show(step)
        self.changed.emit()

    def _task(self) -> Card:
        trainer, attempt = self._trainer, self._attempt
        assert trainer.puzzle
        is_wrong = attempt is not None and not attempt.right
        may_ask = self.board_state().playable
        choices = (
            Choice(tr("Hint"), self._coach.ask_hint if may_ask else None),
            Choice(tr("Give up"), self._give_up if may_ask or is_wrong else None),
            Choice(tr("Start again"), self._set_out if attempt else None),
            Choice(tr("Next puzzle") if self.solved else tr("Skip"), trainer.advance, self.solved),
        )
        if attempt and self.solved:
            return Card(tr("Solved!"), self._with_news(str(attempt.reason)), choices, tone="good")
        if attempt and is_wrong:
            again = Choice(tr("Try again"), lambda: self._resume(self._before), primary=True)
            text = self._with_news(self._why_wrong(attempt))
            return Card(tr("Not that one"), text, (*choices[:2], again, choices[3]), tone="bad")
        theme = theme_of(self._game, trainer.puzzle)
        title = puzzle_title(self._game, trainer.puzzle)
        if trainer.mistake and theme.moves:
            title = tr("Find a defence")  # There may be several.
        text = str(attempt.reason if attempt else theme.goal)
        if trainer.mistake and not attempt:
            text += "\n" + tr("In your game you played {move}.", move=trainer.mistake.played)
        return Card(title, text, choices)

    def _why_wrong(self, attempt: Attempt) -> str:
        """Name the line or gap, if the refutation runs to the player's defeat."""
        end = self.position
        for move in attempt.line:
            end = end.play(move)
        if attempt.line and end.outcome and end.outcome.winner == self.position.turn:
            loss = Verdict(self.position.turn, len(attempt.line), attempt.line)
            return self._game.explainer.allowed(self.position, loss, tr("You")).text
        return str(attempt.reason)

    def _solution(self) -> Card:
        onward = Choice(tr("Next puzzle"), self._trainer.advance)
        choices = (*self.step_choices(), Choice(tr("Start again"), self._set_out), onward)
        told, (shown, last) = self._line and self._line.told(), self.steps()
        if not told:
            return Card(tr("The solution") if self._line else tr("Solving…"), choices=choices)
        title = tr("{step} of {steps}: {kind}", step=shown, steps=last, kind=told.title)
        text = told.reason.text
        assert self._trainer.puzzle
        if shown == last and theme_of(self._game, self._trainer.puzzle).moves:
            title = title if last > 1 else tr("The solution")
            text += " " + tr("That holds off the attack.")
        return Card(title, self._with_news(text) if shown == 1 else text, choices)

    def _no_puzzle(self) -> Card:
        mistakes = self._trainer.mistakes
        if mistakes.studying:
            return Card(tr("Looking through your games…"))
        text = tr("Finish a game against the computer. Its proved faults become puzzles here.")
        if mistakes.waiting:
            text = tr("Those that you missed or skipped will come back.")
        return Card(tr("No mistakes to practise now"), text)

    def _with_news(self, text: str) -> str:
        return f"{text}\n{self._trainer.news}".strip()

    def _set_out(self) -> None:
        puzzle = self._trainer.puzzle
        self._right_moves = 0
        self._resume(puzzle.position if puzzle else self._game.start)

    def _resume(self, position: Position) -> None:
        self._attempt: Attempt | None = None
        self._line: LinePlayback | None = None
        self._before, self._has_given_up = position, False
        self._ticker.stop()
        self._engine.cancel(self)
        self.set_out(position)

    def _give_up(self) -> None:
        puzzle = self._trainer.puzzle
        assert puzzle
        self._resume(self.position if self.board_state().playable else self._before)
        self._has_given_up = True
        self._trainer.record(solved=False)
        wanted = theme_of(self._game, puzzle).moves
        self._engine.submit(
            self,
            tasks.solution,
            puzzle,
            self.position,
            wanted and wanted - self._right_moves,
            receive=self._show_line,
            seconds=_SOLUTION_SECONDS,
        )

    def _show_line(self, verdict: Verdict) -> None:
        self._line = LinePlayback(self._game, self.position, verdict)
        self.changed.emit()

    def _judged(self, attempt: Attempt) -> None:
        assert self._trainer.puzzle
        self._attempt = attempt
        self._right_moves += attempt.right
        if not attempt.right:
            self._trainer.record(solved=False)
            self._show_line(Verdict(self.position.turn, None, attempt.line))
            self._ticker.start()
        elif (
            self.position.outcome
            or self._right_moves == theme_of(self._game, self._trainer.puzzle).moves
        ):
            self._succeed()
        else:
            self.reply(attempt.line[0])
            self.changed.emit()

    def _succeed(self) -> None:
        self.solved = True
        self._trainer.record(solved=True)

    def _note_hint(self) -> None:
        if self._coach.hint:
            self._trainer.note_hint()
        self.changed.emit()

    def _tick(self) -> None:
        shown, last = self.steps()
        if self._line and shown < last:
            self._line.show(shown + 1)
            self.changed.emit()
        else:
            self._ticker.stop()


class PuzzleController(QObject):
    """Puzzles, Puzzle of the Day, and Learn from Your Mistakes."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        coach: Coach,
        engine: EngineClient,
        trainer: Trainer,
    ) -> None:
        super().__init__(actions)
        self._modes, self._coach, self._engine, self._trainer = modes, coach, engine, trainer
        add = partial(actions.add, Section.TRAINING)
        puzzles = add("puzzles", tr("&Puzzles"), self.start, "Ctrl+U", image="puzzles")
        actions.menus.add_button(Section.TRAINING, puzzles)
        add("daily", tr("Puzzle of the &Day"), lambda: self.start(DAILY), "Ctrl+D")
        text = tr("Learn from Your &Mistakes")
        add("mistakes", text, lambda: self.start(MISTAKES), "Ctrl+Shift+M")

    def start(self, topic: str = ALL) -> None:
        """Give the board to the next puzzle of a topic."""
        self._trainer.open(topic)
        if not isinstance(self._modes.current, PuzzleMode):
            self._modes.enter(
                PuzzleMode(self._coach.game, self._coach, self._engine, self._trainer)
            )


class ResultsController(QObject):
    """Shows the ratings and results."""

    game_wanted = Signal(str)
    """The player wants to see the game with this key in the library."""

    def __init__(
        self,
        actions: Actions,
        game: Game,
        progress: Progress,
        ratings: Ratings,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(actions)
        self._game, self._progress, self._ratings = game, progress, ratings
        self._dialog_parent = dialog_parent
        actions.add(Section.RESULTS, "results", tr("&Your Results"), self._show, "Ctrl+Shift+R")

    def _show(self) -> None:
        self._progress.refresh()
        self._ratings.refresh()
        if key := show_results(self._dialog_parent, self._game, self._progress, self._ratings):
            self.game_wanted.emit(key)
