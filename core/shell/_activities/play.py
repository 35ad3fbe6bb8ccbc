"""The game itself."""

from __future__ import annotations

from dataclasses import replace

from core.engine import DRAW, HUMAN, Move, Outcome, tr
from core.model import Picture
from core.model._session import Session
from core.shell._actions import Actions
from core.shell._activities.base import Activity
from core.shell._activities.review import ReviewCards
from core.shell._card import Card, Choice
from core.shell._description import GameApp
from core.shell._words import move_title, seat_title

_LONGEST_COMMENT = 300


class Play(Activity):
    """Plays moves into the model, and tells the story of the game."""

    hints = True

    def __init__(self, app: GameApp, session: Session, do: Actions) -> None:
        super().__init__(app, session)
        self._do, self._model = do, session.model
        self._review = ReviewCards(session, do)
        model = session.model
        for signal in (
            model.changed,
            model.browsed,
            session.opponent.changed,
            session.reviewer.changed,
        ):
            signal.connect(self.changed)

    def picture(self) -> Picture:
        """Show the position being looked at."""
        model, record = self._model, self._model.record
        playable = not model.browsing and record.seats[model.shown.turn] == HUMAN
        last = record.moves[model.ply - 1] if model.ply else None
        return replace(Picture.of(model.shown, last, playable=playable), hint=self._review.better())

    def play(self, move: Move) -> None:
        """Make a human's move."""
        self._model.play(move)

    def place(self) -> tuple[int, int]:
        """Count in plies."""
        return self._model.ply, len(self._model.record.moves)

    def go(self, step: int) -> None:
        """Look at another position of the game."""
        self._model.browse(step)

    def status(self) -> Card:
        """Say whose turn it is in the game as it stands, or how it ended."""
        record, opponent = self._model.record, self.session.opponent
        side = record.position.turn
        if outcome := record.position.outcome:
            return self._ending(outcome)
        turn, seat = str(self.app.turn_texts[side]), seat_title(self.game, record.seats[side])
        if side in record.humans:
            title, text = turn, str(self.app.how_to_move)
            if len(record.humans) == 1:
                title = tr("Your turn, as {side}", side=self.game.side_titles[side])
        elif self.session.thinker.is_stuck(opponent):
            title, text = tr("{level} could not move", level=seat), turn
        elif opponent.thinking or not opponent.paused:
            title, text = tr("{level} is thinking…", level=seat), turn
        else:
            title, text = tr("Paused"), turn
        if (winner := opponent.proved_winner) and self._do.announce_proofs.isChecked():
            text = tr(
                "{level} has a proved win for {side}.",
                level=seat_title(self.game, record.seats[winner]),
                side=self.game.side_titles[winner],
            )
        return Card(title, text, side=side)

    def banner(self) -> Card:
        """Give the status, with the way back while an earlier position is shown."""
        model, status = self._model, self.status()
        if not model.browsing:
            return status
        title = (
            tr("After {move}", move=move_title(model.record, model.ply))
            if model.ply
            else tr("The start")
        )
        choices = (
            Choice(tr("Play from here"), lambda: model.branch(model.ply)),
            Choice(tr("Latest"), self._do.last.trigger, primary=True),
        )
        return Card(
            title, tr("In the game: {status}", status=status.title), choices, model.shown.turn
        )

    def card(self) -> Card | None:
        """Give the review, a comment, the offer of a review, or the controls for watching."""
        model, record, do = self._model, self._model.record, self._do
        if card := self._review.card():
            return card
        comment = " ".join(text for ply, text in record.comments if ply == model.ply)
        if comment and model.browsing:
            return Card(
                tr("Comment"), comment[:_LONGEST_COMMENT] + "…" * (len(comment) > _LONGEST_COMMENT)
            )
        if record.position.outcome:
            choices = (
                Choice(tr("Review"), do.review.trigger, True),
                Choice(tr("New game"), do.new.trigger),
            )
            text = tr("See where the game was decided.") + self._advice()
            return Card(tr("Game over"), text, choices if record.moves else choices[1:])
        return None if record.humans else self._watching()

    def _ending(self, outcome: Outcome) -> Card:
        if outcome.winner == DRAW:
            return Card(tr("Draw"), str(outcome.reason))
        record, title = self._model.record, str(self.app.win_texts[outcome.winner])
        if record.humans == [outcome.winner]:
            title = tr("{result} — well played!", result=title)
        elif outcome.winner not in record.humans:
            level = seat_title(self.game, record.seats[outcome.winner])
            title = tr("{result} ({level})", result=title, level=level)
        return Card(title, str(outcome.reason), side=outcome.winner)

    def _advice(self) -> str:
        record = self._model.record
        if record.humans == [record.result]:
            beaten = record.seats[self.game.opponent(record.result)]
            if level := self.session.progress.next_level(beaten):
                return " " + tr("You are ready for {level}.", level=level.title)
        return ""

    def _watching(self) -> Card:
        do, paces = self._do, self._do.pace.actions()
        pace = do.pace.checkedAction()
        faster = paces[(paces.index(pace) + 1) % len(paces)]
        choices = (
            Choice(tr("Resume") if self.session.opponent.paused else tr("Pause"), do.pause.trigger),
            Choice(tr("One move"), do.step.trigger),
            Choice(tr("Speed: {speed}", speed=pace.text()), faster.trigger),
        )
        return Card(tr("Computer against computer"), choices=choices)
