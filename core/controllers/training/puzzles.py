"""Solving puzzles, and the player's results."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QDate, QLocale

from core.controllers.actions import Actions, Button
from core.controllers.controller import Context, Controller
from core.controllers.library.my_games import LibraryController
from core.controllers.modes import Mode
from core.engine import Attempt, Move, Position, Verdict, tr
from core.engine.rules.position import own_moves
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Entry, Outline
from core.model.session import GameSession
from core.model.training.puzzle_attempt import PuzzleAttempt
from core.model.training.trainer import ALL, DAILY, MISTAKES
from core.views.common.menus import Section
from core.views.training.results import show_results

_LINES = 8


class PuzzleMode(Mode):
    """Words a `PuzzleAttempt`, and the trainer's topics."""

    def __init__(self, session: GameSession, actions: Actions) -> None:
        super().__init__()
        self._game, self._trainer, self._progress = session.game, session.trainer, session.progress
        self._actions = actions
        self._attempt = PuzzleAttempt(session.trainer, session.coach, session.engine)
        self._attempt.setParent(self)
        self._attempt.changed.connect(self.changed)

    def board_state(self) -> BoardState:
        """Show the attempt."""
        return self._attempt.board_state()

    def banner(self) -> Card:
        """Name the topic."""
        title = tr("From your games") if self._trainer.topic == MISTAKES else tr("Puzzles")
        if self._trainer.topic == DAILY:
            title = tr("Puzzle of the day, {day}", day=self._dated("d MMMM yyyy"))
        if not self._trainer.puzzle:
            return Card(title, choices=(self.way_out(),))
        text = tr("You play {side}.", side=self._game.side_titles[self._attempt.side])
        return Card(title, text, (self.way_out(),), self._attempt.side)

    def card(self) -> Card:
        """Give the task, the judgement of the last move, or the solution."""
        if not self._trainer.puzzle:
            card = self._no_puzzle()
        else:
            card = self._solution() if self._attempt.has_given_up else self._task()
        return card._replace(lines=_LINES)

    def outline(self) -> Outline:
        """Give the rating, the streak, and the topics with how far each has come."""
        trainer, path = self._trainer, self._trainer.path
        titles = {ALL: tr("All themes")} | {t.name: str(t.title) for t in self._game.puzzle_themes}
        notes = {}
        for name in titles:
            solved, count = path.count_solved(name), len(path.of_theme(name))
            notes[name] = tr("{solved} of {count}", solved=solved, count=count)
        titles |= {DAILY: tr("Puzzle of the day"), MISTAKES: tr("Your mistakes")}
        is_solved = self._progress.is_solved(path.of_the_day(trainer.day))
        notes[DAILY] = tr("Solved") if is_solved else self._dated("d MMM")
        due = len(trainer.mistakes.due)
        notes[MISTAKES] = tr("%n due", None, due) if due else ""
        entries = tuple(Entry(titles[t], notes[t], partial(trainer.open, t)) for t in titles)
        rating = round(path.rating.value)
        heading = tr("Puzzle rating {rating} · Streak {streak}", rating=rating, streak=path.streak)
        return Outline(heading, entries, list(titles).index(trainer.topic))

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
        choices = (
            Choice(tr("Hint"), hint),
            Choice(tr("Give up"), attempt.give_up if hint or attempt.is_wrong else None),
            Choice(tr("Start again"), attempt.start_again if judgement else None),
            Choice(tr("Next puzzle") if solved else tr("Skip"), trainer.advance, solved),
        )
        if judgement and solved:
            return Card(tr("Solved!"), self._with_news(str(judgement.reason)), choices, tone="good")
        if judgement and attempt.is_wrong:
            again = Choice(tr("Try again"), attempt.try_again, primary=True)
            text = self._with_news(self._why_wrong(judgement))
            return Card(tr("Not that one"), text, (*choices[:2], again, choices[3]), tone="bad")
        text = str(judgement.reason if judgement else trainer.theme.goal)
        if trainer.mistake and not judgement:
            text += "\n" + tr("In your game you played {move}.", move=trainer.mistake.played)
        return Card(self._title(), text, choices)

    def _title(self) -> str:
        """Name the puzzle's theme and, where it is solved by winning, its length."""
        puzzle, theme = self._trainer.puzzle, self._trainer.theme
        if puzzle and not theme.moves:
            return tr("{theme} in %n", None, own_moves(puzzle.plies), theme=theme.title)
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
            Choice(tr("Next puzzle"), self._trainer.advance),
        )
        told = line and line.told()
        if not told:
            return Card(tr("The solution") if line else tr("Solving…"), choices=choices)
        title = tr("{step} of {steps}: {kind}", step=shown, steps=last, kind=told.title)
        text = told.reason.text
        if shown == last and self._trainer.theme.moves:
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
        """Add what the try did to the rating."""
        trainer, news = self._trainer, ""
        if trainer.was_helped:
            news = tr("With a hint, it does not count for your rating.")
        elif trainer.gain:
            rating, gain = round(trainer.path.rating.value), f"{trainer.gain:+}"
            news = tr("Your puzzle rating is {rating} ({gain}).", rating=rating, gain=gain)
        return f"{text}\n{news}".strip()

    def _dated(self, form: str) -> str:
        day = self._trainer.day
        return QLocale().toString(QDate(day.year, day.month, day.day), form)


class PuzzleController(Controller):
    """Puzzles, Puzzle of the Day, Learn from Your Mistakes, and Your Results."""

    def __init__(self, context: Context, library: LibraryController) -> None:
        super().__init__(context)
        self._library = library
        add = partial(self.actions.add, Section.TRAINING)
        add("puzzles", tr("&Puzzles"), self._start, "Ctrl+U", image="puzzles", button=Button.NAMED)
        add("daily", tr("Puzzle of the &Day"), lambda: self._start(DAILY), "Ctrl+D")
        text = tr("Learn from Your &Mistakes")
        add("mistakes", text, lambda: self._start(MISTAKES), "Ctrl+Shift+M")
        text = tr("&Your Results")
        self.actions.add(Section.RESULTS, "results", text, self._show_results, "Ctrl+Shift+R")

    def _start(self, topic: str = ALL) -> None:
        self.session.trainer.open(topic)
        if not isinstance(self.modes.current, PuzzleMode):
            self.modes.enter(PuzzleMode(self.session, self.actions))

    def _show_results(self) -> None:
        progress, ratings = self.session.progress, self.session.ratings
        progress.refresh()
        ratings.refresh()
        if key := show_results(self.window, self.game, progress, ratings):
            self._library.open(key)
