"""One running app, from its start to its end."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication

from core.controllers.game_controllers import GameControllers
from core.engine import tr
from core.model.common.status import Choice
from core.model.library.autosave_file import Restored
from core.model.session import GameSession
from core.protocol.invitation import Address, Invitation
from core.views.board.accessibility import CellButtons
from core.views.game_ui import GameUi
from core.views.game_views import GameViews
from core.views.main_window import describe_layout, restore_layout

_SETTLE_MS = 100


class WindowController(QObject):
    """Builds the models, views and controllers. `folder` stands in for the user's data folder."""

    settled = Signal()
    """The window is up, and what could wait for that has been done."""

    def __init__(self, ui: GameUi, folder: Path | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.models = models = GameSession(ui.game, folder, seed, self)
        self.views = views = GameViews(ui, models)
        self.controllers = GameControllers(ui, models, views)
        self.window = views.window
        self._closed = self._logging_out = False
        restore_layout(self.window, views.board, models.settings)
        models.engine.failed.connect(self._report_failure)
        self.window.closing.connect(self._close)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.commitDataRequest.connect(self._prepare_for_logout)
        application.applicationStateChanged.connect(self._note_player_is_back)
        models.referee.set_suspended(self, True)
        models.progress.migrate(models.folder)
        models.persister.catch_up()
        models.ratings.refresh()  # The first opponent depends on all three.
        models.match.load(
            models.defaults.tree()
        )  # Every subscriber hears of it, and so is in step.

    def start(self, path: Path | None = None) -> None:
        """Show the window, with a file if one is given, or else the game that was left behind."""
        if not path and self.models.autosave.restore():
            self._welcome_back()
        elif not path:
            self.controllers.lessons.offer_to_newcomer()
        self._show()
        if path:
            self.controllers.opener.open(path)

    def start_as_host(self, address: Address | None) -> Invitation:
        """Show the window with a hosted game, new or left behind. It may raise `GameError`."""
        from core.model.friend.connector import own_addresses
        from core.model.friend.meeting import Terms, change_host_address, invite

        def is_hosted(restored: Restored) -> bool:
            pairing = restored.state.pairing
            return bool(pairing and pairing.is_host and pairing.is_open)

        models, game = self.models, self.models.match.game
        if not models.autosave.restore(is_hosted):
            terms = Terms(models.settings.own_name.value, game.sides[0], game.start)
            invite(models.friend, game, terms, address or Address(own_addresses()[0]))
        elif address:
            change_host_address(models.friend, address)
        self._show()
        assert models.friend.pairing
        return models.friend.pairing.invitation

    def start_as_guest(self, invitation: Invitation) -> None:
        """Show the window and join, going on with that game if it was left behind."""

        def is_that_game(restored: Restored) -> bool:
            pairing = restored.state.pairing
            is_guest = pairing is not None and not pairing.is_host
            return bool(pairing and is_guest and pairing.invitation.secret == invitation.secret)

        self.models.autosave.restore(is_that_game)
        self._show()
        QTimer.singleShot(0, self, lambda: self.controllers.friend.join(invitation))

    def shut_down(self, *, keep_game: bool) -> None:
        """End the worker and let go of the files. With `keep_game`, the next launch restores it."""
        if not self._closed:
            self._closed, models = True, self.models
            models.settings.layout.set(describe_layout(self.window, self.views.board))
            models.referee.set_suspended(self, True)
            models.friend.close(keep_game=keep_game)
            models.engine.close()
            models.persister.store()  # The last write may have failed, or its file be gone.
            models.library.close()
            models.autosave.close(keep=keep_game)
            self.views.speaker.close()

    def _show(self) -> None:
        self.window.show()
        self.views.board.focus()
        QTimer.singleShot(_SETTLE_MS, self, self._settle)

    def _prepare_for_logout(self) -> None:
        """Make the game safe. If it is, the close that follows asks nothing and keeps the game."""
        self.models.persister.store()
        self._logging_out = self.models.autosave.save()

    def _note_player_is_back(self, state: Qt.ApplicationState) -> None:
        """A logout can be called off, and nothing says so but that the player goes on."""
        if state == Qt.ApplicationState.ApplicationActive:
            self._logging_out = False

    def _welcome_back(self) -> None:
        match, notices, opener = self.models.match, self.models.notices, self.controllers.opener
        text = tr("Your last game is back, just as you left it.")
        other = Choice(tr("Open the other one too"), lambda: opener.open_window(match.game))
        notices.post(text, other if self.models.autosave.others_wait() else None, topic="restored")
        for signal in match.loaded, match.ended:
            signal.connect(lambda: notices.withdraw("restored"))

    def _settle(self) -> None:
        """Do what can wait until the window is up."""
        if not self._closed:
            self.models.engine.start()
            self.models.referee.set_suspended(self, False)
            for view in self.views.board.views.values():
                CellButtons(view)
            self.models.library.check()
            self.models.own_results.refresh()
            self.views.speaker.warm_up()
            self.settled.emit()

    def _close(self, event: QCloseEvent) -> None:
        models = self.models
        if self._logging_out or (models.friend.is_awaited and models.autosave.save()):
            self.shut_down(keep_game=True)
        elif self._closed or self.controllers.saver.may_discard():
            self.shut_down(keep_game=False)
        else:
            event.ignore()

    def _report_failure(self, reason: str) -> None:
        self.models.folder.log(reason)
        text = tr("The computer's thinking keeps failing. Your game is safe.")
        self.models.notices.post(text, Choice(tr("Try again"), self.models.engine.retry))
