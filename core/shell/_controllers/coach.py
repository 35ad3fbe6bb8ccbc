"""The Coach menu. Its dialogs and activities are imported when first used, for a quick start."""

from __future__ import annotations

from PySide6.QtCore import QObject

from core.engine import HUMAN, Position, Record, load_puzzles, puzzle_of_the_day
from core.model import _settings
from core.model._session import Session
from core.shell._controllers.files import FileController
from core.shell._controllers.stage import Stage
from core.shell._controllers.view import bind
from core.shell._description import GameApp
from core.shell._window import MainWindow


class CoachController(QObject):
    """Starts the coach's work, and notes when a game has had its help."""

    def __init__(
        self,
        app: GameApp,
        session: Session,
        window: MainWindow,
        stage: Stage,
        files: FileController,
    ) -> None:
        super().__init__(window)
        self._app, self._session, self._window = app, session, window
        self._stage, self._files = stage, files
        do = window.do
        for action, key in (
            (do.threats, _settings.THREATS),
            (do.verdicts, _settings.VERDICTS),
            (do.announce_proofs, _settings.ANNOUNCE_PROOFS),
        ):
            bind(action, session.settings, key)
            action.toggled.connect(stage.refresh)
        do.hint.triggered.connect(self._hint)
        do.show_win.triggered.connect(self._show_win)
        do.review.triggered.connect(self._review)
        do.puzzles.triggered.connect(self._choose_puzzle)
        do.daily.triggered.connect(self._daily_puzzle)
        do.learn.triggered.connect(self._learn)
        do.set_up.triggered.connect(self._set_up)
        do.record.triggered.connect(self._show_record)
        session.coach.changed.connect(self._note_help)

    def _hint(self) -> None:
        self._window.do.panels["side"].setChecked(True)
        self._session.coach.ask_hint()

    def _note_help(self) -> None:
        coach = self._session.coach
        if self._stage.activity is self._stage.play and (
            coach.hint or coach.threats or coach.verdicts
        ):
            self._session.model.mark_assisted()

    def _show_win(self) -> None:
        from core.shell._activities.win_line import WinLine

        self._stage.enter(WinLine(self._app, self._session))

    def _review(self) -> None:
        self._stage.leave()
        self._window.do.panels["side"].setChecked(True)
        self._session.model.mark_assisted()
        self._session.reviewer.start()

    def _choose_puzzle(self) -> None:
        from core.shell._activities.puzzle import Puzzles
        from core.shell._dialogs.puzzles import ask_for_puzzle

        puzzles = load_puzzles(self._app.game)
        if (index := ask_for_puzzle(self._window, self._session, puzzles)) is not None:
            self._stage.enter(Puzzles(self._app, self._session, puzzles, index))

    def _daily_puzzle(self) -> None:
        from datetime import date

        from core.shell._activities.puzzle import Puzzles

        puzzles = load_puzzles(self._app.game)
        index = puzzles.index(puzzle_of_the_day(puzzles, date.today()))
        self._stage.enter(Puzzles(self._app, self._session, puzzles, index))

    def _learn(self) -> None:
        from core.shell._activities.lesson import Lesson

        self._stage.enter(Lesson(self._app, self._session))

    def _set_up(self) -> None:
        from core.shell._activities.set_up import SetUp

        self._stage.enter(SetUp(self._app, self._session, self._use_position))

    def _use_position(self, position: Position, analyse: bool) -> None:
        game, session = self._app.game, self._session
        if self._files.may_discard():
            rival = HUMAN if analyse else session.usual_level().name
            record = Record.new(game, {game.opponent(position.turn): rival}, position)
            session.model.load(record, saved=False, assisted=True)
            if analyse:
                self._window.do.verdicts.setChecked(True)

    def _show_record(self) -> None:
        from core.shell._dialogs.record import show_record

        show_record(self._window, self._session)
