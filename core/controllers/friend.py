"""Inviting a friend, joining one, and parting."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from core.controllers.commands import Commands
from core.controllers.modes.switch import ModeSwitch
from core.controllers.saving import Saver
from core.engine import Phrase, tr
from core.model.cards import Choice, Notices
from core.model.friend.session import Session
from core.model.match import Match
from core.model.settings import Settings
from core.model.usual_game import UsualGame
from core.model.words import friend_title
from core.protocol.invitation import Address, Invitation
from core.views.dialogs import messages
from core.views.game_app import GameApp
from core.views.menus import Section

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
        commands: Commands,
        app: GameApp,
        modes: ModeSwitch,
        match: Match,
        session: Session,
        usual: UsualGame,
        settings: Settings,
        saver: Saver,
        notices: Notices,
        window: QWidget,
    ) -> None:
        super().__init__(commands)
        self._app, self._modes, self._match, self._session = app, modes, match, session
        self._usual, self._settings, self._saver = usual, settings, saver
        self._notices, self._window = notices, window
        add, section = commands.add, Section.FRIEND
        add(section, "invite", tr("&Invite a Friend…"), self._invite)
        add(section, "join", tr("&Join…"), self.join)
        self._show = add(section, "invitation", tr("&Show the Invitation…"), self.show_invitation)
        self._leave = add(section, "part", tr("&Leave the Game…"), self.may_leave)
        session.changed.connect(self._enable)
        session.heard.connect(self._draw_attention)
        session.declined.connect(lambda what: notices.post(str(_DECLINED[what]), topic=_TOPIC))
        session.friend_left.connect(self._tell_of_leaving)
        for signal in modes.switched, match.current_changed:
            signal.connect(lambda: notices.withdraw(_TOPIC))
        match.ended.connect(self._tell_of_the_end)
        self._enable()

    def join(self, invitation: Invitation | None = None) -> None:
        """Ask for an invitation, or call at once with one, and show how that goes."""
        from core.model.friend.meeting import Joiner
        from core.views.dialogs.joining import JoinDialog

        own_name = self._settings.own_name
        dialog = JoinDialog(self._window, own_name.value)
        joiner = Joiner(self._session, self._app.game, self._saver.may_discard, dialog)
        dialog.join_wanted.connect(joiner.join)
        dialog.join_wanted.connect(lambda _, name: own_name.set(name))
        dialog.call_unwanted.connect(joiner.cancel)
        joiner.failed.connect(dialog.show_failure)
        joiner.joined.connect(dialog.finish)
        dialog.run(invitation)

    def show_invitation(self) -> None:
        """Show the host the invitation, until a friend uses it."""
        from core.model.friend.meeting import move_house
        from core.views.dialogs.inviting import show_invitation

        show_invitation(self._window, self._session, lambda to: move_house(self._session, to))

    def may_leave(self) -> bool:
        """Part from any friend, if the player agrees to that, and say whether they are alone."""
        pairing = self._session.pairing
        if self._session.is_awaited:
            what = tr("Leave the game with {name}?", name=friend_title(pairing, mid_sentence=True))
            more = tr("The invitation stops working. The moves so far stay here.")
            if not messages.confirm(self._window, what, more, tr("&Leave"), is_safe=False):
                return False
        if self._session.pairing:
            self._session.leave()
        return True

    def _invite(self) -> None:
        from core.model.friend.meeting import Terms, invite
        from core.views.dialogs.inviting import ask_to_invite

        settings = self._settings

        def begin(terms: Terms, address: Address) -> None:
            invite(self._session, self._app.game, terms, address)
            settings.own_name.set(terms.name)
            settings.address.set(str(address))

        if self._saver.may_discard() and ask_to_invite(
            self._window, self._app, self._usual, settings, begin
        ):
            self.show_invitation()

    def _draw_attention(self) -> None:
        QApplication.alert(self._window)
        if not self._modes.in_game:
            name = friend_title(self._session.pairing)
            text = tr("{name} is waiting for you.", name=name)
            if self._match.tree.finished:
                name = friend_title(self._session.pairing, mid_sentence=True)
                text = tr("Your game with {name} is over.", name=name)
            back = Choice(tr("Back to the game"), self._modes.leave)
            self._notices.post(text, back, topic=_TOPIC)

    def _tell_of_the_end(self) -> None:
        if self._session.pairing:
            self._draw_attention()

    def _tell_of_leaving(self, name: str) -> None:
        name = name or tr("Your friend")
        text = tr("{name} has left.", name=name)
        if not self._match.tree.finished:
            text = tr("{name} has left the game. It is yours to keep or finish.", name=name)
        self._notices.post(text, topic=_TOPIC)

    def _enable(self) -> None:
        pairing = self._session.pairing
        self._show.setVisible(pairing is not None and pairing.is_host)
        self._leave.setVisible(pairing is not None)
