"""Inviting a friend, and changing the invitation."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from core.controllers.controller import Context, Controller
from core.engine import GameError, tr
from core.views.common import messages
from core.views.common.menus import Section
from core.views.common.words import friend_name

if TYPE_CHECKING:
    from core.protocol.invitation import Place


class HostController(Controller):
    """The host's commands. Its dialogs and the network are imported only when they are wanted."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        friend = self.session.friend
        self.actions.add(Section.FRIEND, "invite", tr("&Invite…"), self._invite)
        self.actions.add(
            Section.FRIEND,
            "invitation",
            tr("&Show the Invitation…"),
            self._show_invitation,
            visible=lambda: friend.pairing and friend.pairing.is_host,
        )

    def _invite(self) -> None:
        from core.model.friend.meeting import Terms, invite
        from core.views.friend.inviting import ask_to_invite

        def begin(terms: Terms, place: Place) -> None:
            invite(self.session.friend, self.game, terms, place)
            self._adopt_name(terms.name)
            self._remember(place)

        if self.saver.may_discard() and ask_to_invite(
            self.window, self.views.ui, self.session.defaults, self.session.settings, begin
        ):
            self._show_invitation()

    def _show_invitation(self) -> None:
        """Show the host the invitation, until a friend uses it."""
        from core.model.friend.meeting import change_place
        from core.views.friend.inviting import InvitationDialog

        def move(place: Place) -> None:
            if change_place(self.session.friend, place):
                self._remember(place)

        dialog = InvitationDialog(self.window, self.session.friend, self.session.settings, move)
        dialog.renewal_wanted.connect(self._renew_invitation)
        dialog.run()

    def _renew_invitation(self) -> None:
        from core.model.friend.meeting import renew_invitation

        friend, was_connected = self.session.friend, self.session.friend.is_connected
        if friend.pairing and friend.pairing.admission.is_taken:
            what = tr("Make a new invitation?")
            more = tr("The game waits until your friend has joined again with it.")
            if name := friend_name(friend.pairing):
                more = tr("The game waits until {name} has joined again with it.", name=name)
            if not messages.confirm(self.window, what, more, tr("&New Invitation"), is_safe=False):
                return
        has_come_back = friend.is_connected and not was_connected
        if friend.pairing and not has_come_back:
            renew_invitation(friend)

    def _remember(self, place: Place) -> None:
        settings = self.session.settings
        (settings.relay if place.is_relay else settings.address).set(str(place.address))
        settings.uses_relay.set(place.is_relay)

    def _adopt_name(self, name: str) -> None:
        """Let a profile that has no name take the one that a friend is told."""
        data = self.session.data
        if name.strip() and not data.profile.name:
            with suppress(GameError):  # It is still the name in this game.
                data.household.change(data.profile, name=name)
