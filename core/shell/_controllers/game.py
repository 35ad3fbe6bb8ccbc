"""Starting games, choosing who plays, undo and redo, and watching two computers."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from core.engine import HUMAN, Record, tr
from core.model import _settings
from core.model._session import Session
from core.shell._actions import check
from core.shell._card import Choice
from core.shell._controllers.files import FileController
from core.shell._description import GameApp
from core.shell._window import MainWindow

_UNBEATABLE = "unbeatable"


class GameController(QObject):
    """New, Undo, Redo, and the Game and Level menus."""

    def __init__(
        self, app: GameApp, session: Session, window: MainWindow, files: FileController
    ) -> None:
        super().__init__(window)
        self._app, self._session, self._window, self._files = app, session, window, files
        self._game, self._model, self._opponent = app.game, session.model, session.opponent
        self._warned_of: Record | None = None
        do = window.do
        do.new.triggered.connect(self._new)
        do.undo.triggered.connect(self._undo)
        do.redo.triggered.connect(self._redo)
        do.other_line.triggered.connect(self._switch_lines)
        self._model.branched.connect(self._point_to_other_line)
        do.pause.triggered.connect(self._opponent.set_paused)
        do.step.triggered.connect(self._opponent.step)
        do.pace.triggered.connect(self._choose_pace)
        do.levels.triggered.connect(self._choose_level)
        window.seats.chosen.connect(self._seat)
        self._model.replaced.connect(self._forget_warning)
        self._model.changed.connect(self._follow)
        paces = [action.data() for action in do.pace.actions()]
        pace = session.settings.get(_settings.PACE)
        self._opponent.pace_ms = pace if pace in paces else _settings.PACE.default
        check(do.pace, self._opponent.pace_ms)

    def _new(self) -> None:
        from core.shell._dialogs.new_game import ask_for_game

        if self._files.may_discard() and (
            record := ask_for_game(self._window, self._app, self._session)
        ):
            self._session.settings.set(_settings.START, str(record.start))
            self._remember(record.seats)
            self._model.load(record)

    def _undo(self) -> None:
        self._hold_computers()
        self._model.undo()

    def _redo(self) -> None:
        self._hold_computers()
        self._model.redo()

    def _switch_lines(self) -> None:
        if self._model.other_line:
            self._model.switch_to(self._model.other_line)

    def _point_to_other_line(self) -> None:
        self._window.banner.flash(
            tr("The line that you left is kept in the Edit menu."), briefly=True
        )

    def _hold_computers(self) -> None:
        if not self._model.record.humans:
            self._opponent.set_paused(True)

    def _choose_pace(self, action: QAction) -> None:
        self._session.settings.set(_settings.PACE, action.data())
        self._opponent.pace_ms = action.data()
        self._opponent.changed.emit()

    def _computer_side(self) -> str | None:
        """Return the side that the Level menu stands for: the second, if both are computers."""
        humans = self._model.record.humans
        return next((side for side in reversed(self._game.sides) if side not in humans), None)

    def _choose_level(self, action: QAction) -> None:
        level = self._game.level(action.data())
        self._session.settings.set(_settings.LEVEL, level.name)
        if side := self._computer_side():
            self._seat({side: level.name})
            return
        waiting = self._game.opponent(self._model.record.position.turn)
        offer = tr(
            "Let {level} play {side}", level=level.title, side=self._game.side_titles[waiting]
        )
        choice = Choice(offer, lambda: self._seat({waiting: level.name}))
        self._window.notices.post(tr("Both sides are played by humans."), choice, topic="level")

    def _seat(self, seats: Mapping[str, str]) -> None:
        self._model.seat(seats)
        self._remember(self._model.record.seats)
        self._window.focus_board()

    def _remember(self, seats: Mapping[str, str]) -> None:
        self._session.settings.set(_settings.SEATS, dict(seats))
        if levels := [seat for seat in seats.values() if seat != HUMAN]:
            self._session.settings.set(_settings.LEVEL, levels[-1])

    def _follow(self) -> None:
        record, side = self._model.record, self._computer_side()
        check(
            self._window.do.levels, record.seats[side] if side else self._session.usual_level().name
        )
        warned = self._warned_of
        if warned and (warned.seats != record.seats or warned.position not in record.positions):
            self._forget_warning()
        if side and record.humans and not self._warned_of and self._is_unbeatable(side):
            self._warned_of, level = record, self._game.level(record.seats[side])
            title = self._game.side_titles[side]
            text = tr("Playing {side}, {level} cannot be beaten.", side=title, level=level.title)
            choice = Choice(tr("Play {side} yourself", side=title), self._swap_sides)
            self._window.notices.post(text, choice, topic=_UNBEATABLE)

    def _is_unbeatable(self, side: str) -> bool:
        record = self._model.record
        if self._game.level(record.seats[side]).unbeatable_as != side:
            return False
        starts = [self._game.start, *(start for _, start in self._app.starts)]
        proved = (
            self._opponent.proved_winner == side and self._window.do.announce_proofs.isChecked()
        )
        return proved or (not record.moves and record.start in starts)

    def hide_warning(self) -> None:
        """Take down the notice that the opponent cannot be beaten."""
        self._window.notices.withdraw(_UNBEATABLE)

    def _forget_warning(self) -> None:
        self._warned_of = None
        self.hide_warning()

    def _swap_sides(self) -> None:
        record = self._model.record
        if len(record.moves) <= 1 or self._files.may_discard():
            seats = {side: record.seats[self._game.opponent(side)] for side in self._game.sides}
            self._remember(seats)
            self._model.load(Record.new(self._game, seats, record.start))
