"""Joining a friend's game, from the menu or by pasting the invitation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from core.controllers.controller import Context, Controller
from core.engine import Game, GameError, parse_game, tr
from core.views.common.menus import Section

if TYPE_CHECKING:
    from core.protocol.invitation import Invitation
    from core.views.library.my_games import MyGames


class JoinController(Controller):
    """The guest's way in. Its dialog and the network are imported only when they are wanted."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.actions.add(Section.FRIEND, "join", tr("&Join…"), self._join_from_clipboard)
        self.views.my_games.when_built(self._watch_search)

    def take_invitation(self, text: str) -> bool:
        """Open Join if some pasted text is an invitation, and say whether it is."""
        is_invitation = self._is_invitation(text)
        if is_invitation:
            self.join(text)
        return is_invitation

    def join(self, text: str, *, at_once: bool = False) -> None:
        """Open Join with the invitation in some text. It calls when asked to, or `at_once`."""
        from core.model.friend.meeting import Joiner
        from core.views.friend.joining import JoinDialog

        dialog, name = JoinDialog(self.window), self.session.defaults.own_name
        joiner = Joiner(self.session.friend, self.game, name, self.saver.may_discard, dialog)

        def use(invitation: Invitation) -> None:
            game = self.switch.game_begun_with(invitation) or self.game
            if game is self.game:
                joiner.join(invitation)
            else:
                joiner.other_game.emit(game, invitation)

        dialog.join_wanted.connect(use)
        dialog.call_unwanted.connect(joiner.cancel)
        joiner.failed.connect(dialog.show_failure)
        joiner.joined.connect(dialog.finish)
        joiner.other_game.connect(dialog.finish)
        joiner.other_game.connect(self._join_in_other_game)
        dialog.run(text, at_once=at_once)

    def _is_invitation(self, text: str) -> bool:
        """A game stays a game, even with an invitation in a comment."""
        from core.protocol.invitation import mentions_invitation

        if not mentions_invitation(text):
            return False
        try:
            return not parse_game(text, self.game, pasted=True).tree.root.children
        except GameError:
            return True

    def _join_from_clipboard(self) -> None:
        text = QGuiApplication.clipboard().text()
        self.join(text if self._is_invitation(text) else "")

    def _watch_search(self, page: MyGames) -> None:
        """The search field takes Ctrl+V for itself."""

        def take(text: str) -> None:
            if self._is_invitation(text):
                page.search.undo()
                self.join(text)

        page.search.textEdited.connect(take, Qt.ConnectionType.QueuedConnection)

    def _join_in_other_game(self, game: Game, invitation: Invitation) -> None:
        QTimer.singleShot(0, self, lambda: self.switch.join_in(game, invitation))
