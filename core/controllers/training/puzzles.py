"""Solving puzzles."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale

from core.controllers.actions import Actions
from core.controllers.modes import Mode, PageMode
from core.engine import Attempt, Move, Position, Verdict, tr
from core.engine.rules.position import own_moves
from core.engine.rules.puzzle import PuzzleTheme
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Gallery, Page, Tile
from core.model.session import GameSession
from core.model.training.puzzle_attempt import PuzzleAttempt
from core.model.training.trainer import ALL, DAILY, MISTAKES


class PuzzleMode(Mode):
    """Words a `PuzzleAttempt`."""

    page = Page.PUZZLES

    def __init__(self, session: GameSession, actions: Actions) -> None:
        super().__init__()
        self._game, self._trainer = session.game, session.trainer
        self._actions = actions
        self._attempt = PuzzleAttempt(session.trainer, session.coach, session.engine)
        self._attempt.setParent(self)
        self._attempt.changed.connect(self.changed)

    def board_state(self) -> BoardState:
        """Show the attempt."""
        return self._attempt.board_state()

    def banner(self) -> Card:
        """Name the topic."""
        way_out = (Choice(tr("All puzzles"), self._actions.for_button("puzzles")),)
        title = tr("From your games") if self._trainer.topic == MISTAKES else tr("Puzzles")
        if self._trainer.topic == DAILY:
            title = tr("Puzzle of the day, {day}", day=_dated(self._trainer.day))
        if not self._trainer.puzzle:
            return Card(title, choices=way_out)
        text = tr("You play {side}.", side=self._game.side_titles[self._attempt.side])
        return Card(title, text, way_out, self._attempt.side)

    def card(self) -> Card:
        """Give the task, the judgement of the last move, or the solution."""
        if not self._trainer.puzzle:
            card = self._no_puzzle()
        else:
            card = self._solution() if self._attempt.has_given_up else self._task()
        trainer, path = self._trainer, self._trainer.path
        if trainer.topic == MISTAKES:
            return card._replace(caption=tr("%n due", None, len(trainer.mistakes.due)))
        theme = ALL if trainer.topic == DAILY else trainer.topic
        solved, count = path.count_solved(theme), len(path.of_theme(theme))
        caption = tr(
            "{solved} of {count} solved · Streak {streak}",
            solved=solved,
            count=count,
            streak=path.streak,
        )
        return card._replace(caption=caption, progress=solved / count)

    def coached_position(self) -> Position | None:
        """Allow a hint on the player's turn."""
        return self._attempt.position if self.board_state().playable else None

    def play(self, move: Move) -> None:
        """Try a move."""
        self._attempt.play(move)

    def steps(self) -> Steps:
        """Count in moves of the refutation or solution."""
        return self._attempt.steps

    def show_step(self, step: int) -> None:
        """Step through the refutation or solution by hand."""
        self._attempt.show_step(step)

    def close(self) -> None:
        """End the attempt."""
        self._attempt.close()
        super().close()

    def _task(self) -> Card:
        trainer, attempt, judgement = self._trainer, self._attempt, self._attempt.judgement
        hint, solved = self._actions.for_button("hint"), attempt.solved
        give_up = Choice(tr("Give up"), attempt.give_up if hint or attempt.is_wrong else None)
        skip = Choice(tr("Skip"), trainer.advance)
        if judgement and solved:
            text, step = self._with_news(str(judgement.reason)), self._next_puzzle()
            return Card(tr("Solved!"), text, tone="good", next_step=step)
        if judgement and attempt.is_wrong:
            again = Choice(tr("Try again"), attempt.try_again)
            text = self._with_news(self._why_wrong(judgement))
            return Card(tr("Not that one"), text, (give_up, skip), tone="bad", next_step=again)
        text = str(judgement.reason if judgement else trainer.theme.goal)
        if trainer.mistake and not judgement:
            text += "\n" + tr("In your game you played {move}.", move=trainer.mistake.played)
        return Card(self._title(), text, (Choice(tr("Hint"), hint), give_up, skip))

    def _next_puzzle(self) -> Choice:
        return Choice(tr("Next puzzle"), self._trainer.advance)

    def _title(self) -> str:
        """Name the puzzle's theme and, where it is solved by winning, its length."""
        puzzle, theme = self._trainer.puzzle, self._trainer.theme
        if puzzle and not theme.moves:
            return tr(
                "{theme} in %n move",
                "{theme} in %n moves",
                own_moves(puzzle.plies),
                theme=theme.title,
            )
        # A mistake may have several defences.
        return tr("Find a defence") if self._trainer.mistake else str(theme.title)

    def _why_wrong(self, judgement: Attempt) -> str:
        """Name the line or gap, if the refutation runs to the player's defeat."""
        position = end = self._attempt.position
        for move in judgement.line:
            end = end.play(move)
        if judgement.line and end.outcome and end.outcome.winner == position.turn:
            loss = Verdict(position.turn, len(judgement.line), judgement.line)
            return self._game.explainer.allowed(position, loss, tr("You")).text
        return str(judgement.reason)

    def _solution(self) -> Card:
        line, (shown, last) = self._attempt.line, self.steps()
        choices = (
            *self.step_choices(),
            Choice(tr("Start again"), self._attempt.start_again),
        )
        told = line and line.told()
        if not told:
            return Card(
                tr("The solution") if line else tr("Solving…"),
                choices=choices,
                next_step=self._next_puzzle(),
            )
        title = tr("{step} of {steps}: {kind}", step=shown, steps=last, kind=told.title)
        text = told.reason.text
        if shown == last and self._trainer.theme.moves:
            title = title if last > 1 else tr("The solution")
            text += " " + tr("That holds off the attack.")
        text = self._with_news(text) if shown == 1 else text
        return Card(title, text, choices, next_step=self._next_puzzle())

    def _no_puzzle(self) -> Card:
        mistakes = self._trainer.mistakes
        if mistakes.studying:
            return Card(tr("Looking through your games…"))
        text = tr("Finish a game against the computer. Your mistakes in it become puzzles here.")
        if mistakes.waiting:
            text = tr("Those that you missed or skipped will come back.")
        return Card(tr("No mistakes to practise now"), text)

    def _with_news(self, text: str) -> str:
        """Add what the try did to the rating."""
        trainer, news = self._trainer, ""
        if trainer.was_helped:
            news = tr("With a hint, it does not count for your rating.")
        elif trainer.gain:
            rating, gain = round(trainer.path.rating.value), f"{trainer.gain:+}"
            news = tr("Your puzzle rating is {rating} ({gain}).", rating=rating, gain=gain)
        return f"{text}\n{news}".strip()


def _dated(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMMM")


class PuzzlesPage(PageMode):
    """The puzzle of the day, the themes, and the player's own mistakes."""

    def __init__(self, session: GameSession, begin: Callable[[str], None]) -> None:
        super().__init__(session, Page.PUZZLES, tr("Puzzles"))
        self._trainer, self._begin = session.trainer, begin

    def gallery(self) -> Gallery:
        """Offer the puzzle that suits the player, and then the topics."""
        path, themes = self._trainer.path, self._session.game.puzzle_themes
        text = tr(
            "{solved} of {count} solved · Rating {rating} · Streak {streak}",
            solved=path.count_solved(ALL),
            count=len(path.puzzles),
            rating=round(path.rating.value),
            streak=path.streak,
        )
        tiles = self._daily(), *map(self._theme, themes), self._mistakes()
        return Gallery(
            tr("Puzzles"), text, Choice(tr("Next puzzle"), partial(self._begin, ALL)), tiles
        )

    def _daily(self) -> Tile:
        puzzle = self._trainer.path.of_the_day(date.today())
        is_solved = self._session.progress.is_solved(puzzle)
        note = tr("✓ Solved") if is_solved else _dated(date.today())
        begin = partial(self._begin, DAILY)
        return Tile(
            tr("Puzzle of the day"), note, BoardState.of(puzzle.position), float(is_solved), begin
        )

    def _theme(self, theme: PuzzleTheme) -> Tile:
        puzzles = self._trainer.path.of_theme(theme.name)
        solved = self._trainer.path.count_solved(theme.name)
        note = tr("{solved} of {count} solved", solved=solved, count=len(puzzles))
        begin = partial(self._begin, theme.name)
        return Tile(
            str(theme.title), note, BoardState.of(puzzles[0].position), solved / len(puzzles), begin
        )

    def _mistakes(self) -> Tile:
        mistakes = self._trainer.mistakes
        due = mistakes.due
        note = tr("%n due", None, len(due)) if due else tr("From your own games")
        position = mistakes.puzzle(due[0]).position if due else self._session.game.start
        return Tile(
            tr("Your mistakes"), note, BoardState.of(position), None, partial(self._begin, MISTAKES)
        )
