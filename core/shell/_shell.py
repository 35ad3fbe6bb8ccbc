"""Puts a model, a window and their controllers together."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCloseEvent

from core.engine import tr
from core.model import _settings
from core.model._session import Session
from core.shell._accessibility import CellButtons
from core.shell._card import Choice
from core.shell._controllers.board import BoardController
from core.shell._controllers.coach import CoachController
from core.shell._controllers.files import FileController
from core.shell._controllers.game import GameController
from core.shell._controllers.stage import Stage
from core.shell._controllers.view import ViewController
from core.shell._description import GameApp
from core.shell._theme import Theme
from core.shell._window import MainWindow

_SETTLE_MS = 100


class Shell(QObject):
    """One running game app. `folder` stands in for the user's data folder."""

    def __init__(self, app: GameApp, folder: Path | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.session = session = Session(app.game, folder, seed)
        session.setParent(self)
        early_notices: list[str] = []
        session.folder.noticed.connect(early_notices.append)
        session.load()
        theme = Theme(self)
        theme.choose(session.settings.get(_settings.THEME))
        self.window = window = MainWindow(app, session.scene)
        session.folder.noticed.disconnect(early_notices.append)
        session.folder.noticed.connect(window.notices.post)

        self.stage = Stage(app, session, window)
        self.files = FileController(session, window)
        self._view = ViewController(app, session.settings, window, theme)
        BoardController(session, window, self.stage)
        self.stage.entered.connect(GameController(app, session, window, self.files).hide_warning)
        CoachController(app, session, window, self.stage, self.files)
        theme.changed.connect(self.stage.refresh)
        session.thinker.failed.connect(self._report_failure)
        window.closing.connect(self._close)
        self._closed = False
        session.new_game()
        for notice in early_notices:
            window.notices.post(notice)

    def start(self, path: Path | None = None) -> None:
        """Show the window, with a file if one is given, or else the game that was left behind."""
        session, notices = self.session, self.window.notices
        if not path and session.autosave.restore():
            text = tr("Your last game is back, just as you left it.")
            other = Choice(tr("Open the other one too"), lambda: self.files.start(session.game))
            notices.post(text, other if session.autosave.others_wait() else None, topic="restored")
            session.model.replaced.connect(lambda: notices.withdraw("restored"))
        self.window.show()
        self.window.focus_board()
        QTimer.singleShot(_SETTLE_MS, self, self._settle)
        if path:
            self.files.take(path)

    def shut_down(self, *, keep_game: bool) -> None:
        """End the worker and let go of the files. With `keep_game`, the next launch restores it."""
        if not self._closed:
            self._closed = True
            self._view.save_layout()
            self.session.close(keep_game=keep_game)

    def _settle(self) -> None:
        """Do what can wait until the window is up."""
        if not self._closed:
            self.session.warm_up()
            self.session.opponent.set_suspended(self.stage.activity is not self.stage.play)
            for view in self.window.views:
                CellButtons(view)

    def _close(self, event: QCloseEvent) -> None:
        if self._closed or self.files.may_discard():
            self.shut_down(keep_game=False)
        else:
            event.ignore()

    def _report_failure(self, reason: str) -> None:
        self.session.folder.log(reason)
        retry = Choice(tr("Try again"), self._retry)
        self.window.notices.post(
            tr("The computer's thinking keeps failing. Your game is safe."), retry
        )

    def _retry(self) -> None:
        self.session.thinker.retry()
        self.stage.refresh()
