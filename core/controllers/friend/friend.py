"""Inviting a friend, joining one, and parting."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from core.controllers.actions import Actions
from core.controllers.library.saving import Saver
from core.controllers.modes import ModeSwitch
from core.engine import Phrase, tr
from core.model.common.settings import Settings
from core.model.common.status import Choice, Notices
from core.model.friend.session import FriendSession
from core.model.play.match import Match
from core.model.play.new_game import NewGameDefaults
from core.protocol.invitation import Address, Invitation
from core.views.common import messages
from core.views.common.menus import Section
from core.views.common.words import friend_title
from core.views.game_ui import GameUi

_TOPIC = "friend"
_DECLINED = {
    "draw": Phrase("Your offer of a draw was declined."),
    "takeback": Phrase("Your request to take back was declined."),
    "rematch": Phrase("Your offer of a rematch was declined."),
}


class FriendController(QObject):
    """The network's part of the Friend menu. Its dialogs are imported only when they are wanted."""

    def __init__(
        self,
        actions: Actions,
        ui: GameUi,
        modes: ModeSwitch,
        match: Match,
        friend: FriendSession,
        defaults: NewGameDefaults,
        settings: Settings,
        saver: Saver,
        notices: Notices,
        window: QWidget,
    ) -> None:
        super().__init__(actions)
        self._ui, self._modes, self._match, self._friend = ui, modes, match, friend
        self._defaults, self._settings, self._saver = defaults, settings, saver
        self._notices, self._window = notices, window
        add, section = actions.add, Section.FRIEND
        add(section, "invite", tr("&Invite a Friend…"), self._invite)
        add(section, "join", tr("&Join…"), self.join)
        self._show = add(section, "invitation", tr("&Show the Invitation…"), self.show_invitation)
        self._leave = add(section, "part", tr("&Leave the Game…"), self.may_leave)
        friend.changed.connect(self._enable)
        friend.heard.connect(self._draw_attention)
        friend.declined.connect(lambda what: notices.post(str(_DECLINED[what]), topic=_TOPIC))
        friend.friend_left.connect(self._tell_of_leaving)
        for signal in modes.switched, match.current_changed:
            signal.connect(lambda: notices.withdraw(_TOPIC))
        match.ended.connect(self._tell_of_the_end)
        self._enable()

    def join(self, invitation: Invitation | None = None) -> None:
        """Ask for an invitation, or call at once with one, and show how that goes."""
        from core.model.friend.meeting import Joiner
        from core.views.friend.dialogs import JoinDialog

        own_name = self._settings.own_name
        dialog = JoinDialog(self._window, own_name.value)
        joiner = Joiner(self._friend, self._ui.game, self._saver.may_discard, dialog)
        dialog.join_wanted.connect(joiner.join)
        dialog.join_wanted.connect(lambda _, name: own_name.set(name))
        dialog.call_unwanted.connect(joiner.cancel)
        joiner.failed.connect(dialog.show_failure)
        joiner.joined.connect(dialog.finish)
        dialog.run(invitation)

    def show_invitation(self) -> None:
        """Show the host the invitation, until a friend uses it."""
        from core.model.friend.meeting import change_host_address
        from core.views.friend.dialogs import show_invitation

        show_invitation(
            self._window, self._friend, lambda to: change_host_address(self._friend, to)
        )

    def may_leave(self) -> bool:
        """Part from any friend, if the player agrees to that, and say whether they are alone."""
        pairing = self._friend.pairing
        if self._friend.is_awaited:
            what = tr("Leave the game with {name}?", name=friend_title(pairing, mid_sentence=True))
            more = tr("The invitation stops working. The moves so far stay here.")
            if not messages.confirm(self._window, what, more, tr("&Leave"), is_safe=False):
                return False
        if self._friend.pairing:
            self._friend.leave()
        return True

    def _invite(self) -> None:
        from core.model.friend.meeting import Terms, invite
        from core.views.friend.dialogs import ask_to_invite

        settings = self._settings

        def begin(terms: Terms, address: Address) -> None:
            invite(self._friend, self._ui.game, terms, address)
            settings.own_name.set(terms.name)
            settings.address.set(str(address))

        if self._saver.may_discard() and ask_to_invite(
            self._window, self._ui, self._defaults, settings, begin
        ):
            self.show_invitation()

    def _draw_attention(self) -> None:
        QApplication.alert(self._window)
        if not self._modes.in_game:
            name = friend_title(self._friend.pairing)
            text = tr("{name} is waiting for you.", name=name)
            if self._match.tree.finished:
                name = friend_title(self._friend.pairing, mid_sentence=True)
                text = tr("Your game with {name} is over.", name=name)
            back = Choice(tr("Back to the game"), self._modes.leave)
            self._notices.post(text, back, topic=_TOPIC)

    def _tell_of_the_end(self) -> None:
        if self._friend.pairing:
            self._draw_attention()

    def _tell_of_leaving(self, name: str) -> None:
        name = name or tr("Your friend")
        text = tr("{name} has left.", name=name)
        if not self._match.tree.finished:
            text = tr("{name} has left the game. It is yours to keep or finish.", name=name)
        self._notices.post(text, topic=_TOPIC)

    def _enable(self) -> None:
        pairing = self._friend.pairing
        self._show.setVisible(pairing is not None and pairing.is_host)
        self._leave.setVisible(pairing is not None)
