"""One game in a window: its models, views and controllers, from its start to its end."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from core.controllers.controller import GameSwitch
from core.controllers.game_controllers import GameControllers
from core.engine import Game, tr
from core.model.common import processes
from core.model.common.status import Choice
from core.model.library.autosave_file import Restored
from core.model.session import GameSession
from core.views.common import messages
from core.views.game_page import GamePage
from core.views.game_ui import GameUi
from core.views.layout import describe_layout
from core.views.main_window import MainWindow

_RESTORED = "restored"


def ui_of(game: Game) -> GameUi:
    """Import a game's own part of the window, which is in the package that is named after it."""
    ui: GameUi = import_module(f"{game.key}_qt.app").UI
    return ui


class OpenGame(QObject):
    """Is built when its game is first shown, and lives until the window or its profile goes."""

    settled = Signal()
    """The game has been on show, and what could wait for that has been done."""

    settle_ms = 100

    def __init__(self, session: GameSession, window: MainWindow, switch: GameSwitch) -> None:
        super().__init__(session)
        self.session, self._window = session, window
        self.views = GamePage(ui_of(session.game), session, window.pages)
        self.controllers = GameControllers(session, window, self.views, switch)
        self._may_resume = True
        self._settling = QTimer(self, singleShot=True, interval=self.settle_ms)
        self._settling.timeout.connect(self._settle)
        self._is_settled = False
        session.engine.failed.connect(self._report_failure)
        session.begin()
        self._first_tree = session.match.tree

    def restore(self, is_wanted: Callable[[Restored], bool] = bool) -> bool:
        """Bring back a wanted game that was left behind, unless anything has been begun here."""
        return self._is_untouched() and self.session.autosave.restore(is_wanted)

    def resume(self) -> None:
        """Go on with the game that was left behind, or else greet a newcomer. This happens once."""
        may_resume, self._may_resume = self._may_resume, False
        if may_resume and self.restore():
            other = Choice(tr("Open the other one too"), self.open_window)
            text = tr("Your last game is back, just as you left it.")
            others_wait = self.session.autosave.others_wait()
            self.session.notices.post(text, other if others_wait else None, topic=_RESTORED)
            self.controllers.modes.switched.connect(self._withdraw_welcome)
        elif may_resume and self._is_untouched():
            self.controllers.lessons.offer_to_newcomer()

    def settle_soon(self) -> None:
        """Leave the first frame time to be drawn, and then start the rest."""
        if not self._is_settled:
            self._settling.start()

    def open_window(self, path: Path | None = None) -> None:
        """Start this game in a second window, with a file or with what was left behind."""
        if not processes.open_window(self.session.game, self.session.data.profile.name, path):
            what = tr("{game} could not be started.", game=self.session.game.title)
            messages.warn(self._window, what, "")

    def stop(self, *, keep_game: bool) -> None:
        """Store the layout, and end all play."""
        self._settling.stop()
        self.session.settings.layout.set(describe_layout(self._window, self.views.board))
        self.session.stop(keep_game=keep_game)

    def _is_untouched(self) -> bool:
        match, root = self.session.match, self._first_tree.root
        return match.tree is self._first_tree and not (
            root.children or root.words or match.state.path
        )

    def _settle(self) -> None:
        self._is_settled = True
        self.session.settle()
        self.views.finish()
        self.settled.emit()

    def _withdraw_welcome(self) -> None:
        self.session.notices.withdraw(_RESTORED)

    def _report_failure(self, reason: str) -> None:
        self.session.data.household.folder.log(reason)
        text = tr("The computer's thinking keeps failing. Your game is safe.")
        self.session.notices.post(text, Choice(tr("Try again"), self.session.engine.retry))
