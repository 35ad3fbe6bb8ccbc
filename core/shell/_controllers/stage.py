"""Keeps the window in step with the current activity."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.engine import tr
from core.model._session import Session
from core.shell._accessibility import announce
from core.shell._activities.base import Activity
from core.shell._activities.play import Play
from core.shell._card import Card, Choice
from core.shell._description import GameApp
from core.shell._window import MainWindow


class Stage(QObject):
    """Holds the current activity. `refresh` derives all that is on show from it and the model."""

    entered = Signal()
    """An activity other than the game has taken the board."""

    def __init__(self, app: GameApp, session: Session, window: MainWindow) -> None:
        super().__init__(window)
        self._app, self._session, self._window = app, session, window
        self.play = Play(app, session, window.do)
        self.activity: Activity = self.play
        self._spoken: list[str] = []
        do = window.do
        for signal in self.play.changed, session.coach.changed, session.thinker.failed:
            signal.connect(self.refresh)
        session.model.replaced.connect(self.leave)
        do.first.triggered.connect(lambda: self.activity.go(0))
        do.back.triggered.connect(lambda: self.activity.go(self.activity.place()[0] - 1))
        do.forward.triggered.connect(lambda: self.activity.go(self.activity.place()[0] + 1))
        do.last.triggered.connect(lambda: self.activity.go(self.activity.place()[1]))
        do.leave.triggered.connect(self._escape)
        window.history.picked.connect(session.model.browse)
        window.graph.picked.connect(session.model.browse)
        window.notices.posted.connect(lambda text: announce(window, text))

    def enter(self, activity: Activity) -> None:
        """Give the board to an activity. The game waits meanwhile."""
        if self.activity is not self.play:
            self.activity.close()
        self.activity = activity
        if activity is not self.play:
            activity.changed.connect(self.refresh)
            activity.ended.connect(self.leave)
            self._window.do.panels["side"].setChecked(True)
            self.entered.emit()
        self._session.scene.set_typed("")
        self._session.opponent.set_suspended(activity is not self.play)
        self._window.focus_board()

    def leave(self) -> None:
        """Go back to the game."""
        if self.activity is not self.play:
            self.enter(self.play)

    def refresh(self) -> None:
        """Show the current state everywhere."""
        session, window, do, activity = self._session, self._window, self._window.do, self.activity
        model, coach, reviewer = session.model, session.coach, session.reviewer
        playing, picture = activity is self.play, activity.picture()
        position = picture.position
        live = position is not None and not position.outcome
        askable = live and activity.hints and (playing or picture.playable)
        threats, verdicts = (playing and action.isChecked() for action in (do.threats, do.verdicts))
        coach.watch(position if askable else None, threats=threats, verdicts=verdicts)
        hint = coach.hint.move if coach.hint else picture.hint
        session.scene.show(
            replace(picture, hint=hint, threats=coach.threats, verdicts=coach.verdicts)
        )

        banner, card = activity.banner(), self._hint_card() or activity.card()
        window.banner.present(banner)
        window.card.present(card)
        window.game_panel.setVisible(playing)
        window.seats.present(model.record.seats)
        window.history.present(model.record, model.ply)
        window.graph.present(reviewer.review if reviewer.on_course else None, model.ply)
        keys = (self._app.threats_legend, threats), (self._app.verdicts_legend, verdicts)
        legend = [str(text) for text, wanted in keys if wanted]
        window.legend.setText("\n".join(legend))
        window.legend.setVisible(bool(legend))

        step, last = activity.place()
        watching = playing and not model.record.humans and not model.record.position.outcome
        for actions, enabled in (
            ((do.undo,), playing and model.can_undo),
            ((do.redo,), playing and model.can_redo),
            ((do.other_line,), playing and model.other_line is not None),
            ((do.first, do.back), step > 0),
            ((do.forward, do.last), step < last),
            ((do.pause, do.step), watching),
            ((do.hint,), askable),
            ((do.threats, do.verdicts), playing),
            ((do.show_win,), playing and live),
            ((do.review,), bool(model.record.moves)),
            ((do.copy_position,), position is not None),
        ):
            for action in actions:
                action.setEnabled(enabled)
        do.pause.setChecked(session.opponent.paused)
        self._speak(banner, card)

    def _hint_card(self) -> Card | None:
        coach = self._session.coach
        if coach.hint:
            title = tr("Hint: {move}", move=self._app.game.name_move(coach.hint.move))
            return Card(title, str(coach.hint.reason), (Choice(tr("Hide"), coach.drop_hint),))
        if coach.hinting:
            return Card(tr("Looking for a move…"), choices=(Choice(tr("Cancel"), coach.drop_hint),))
        return None

    def _speak(self, banner: Card, card: Card | None) -> None:
        """Tell a screen reader what has changed: the move, then the banner, then the card."""
        game, picture = self._app.game, self._session.scene.picture
        parts = ["", banner.title, banner.text, *(card[:2] if card else ())]
        if picture.position and picture.last_move:
            side = game.side_titles[game.opponent(picture.position.turn)]
            parts[0] = tr("{side}: {move}", side=side, move=game.name_move(picture.last_move))
        if news := [part for part in parts if part and part not in self._spoken]:
            announce(self._window, " ".join(part + "." * part[-1].isalnum() for part in news))
        self._spoken = parts

    def _escape(self) -> None:
        """Undo the innermost thing: a selection, a hint, an activity, or looking back."""
        scene, coach, model = self._session.scene, self._session.coach, self._session.model
        if scene.selection is not None:
            scene.set_selection(None)
        elif coach.hint or coach.hinting:
            coach.drop_hint()
        elif self.activity is not self.play:
            self.leave()
        else:
            model.browse(len(model.record.moves))
        self._window.focus_board()
