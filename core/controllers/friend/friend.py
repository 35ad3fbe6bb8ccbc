"""Inviting a friend, joining one, and parting."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from core.controllers.controller import Context, Controller
from core.engine import Game, GameError, Phrase, tr
from core.model.common.status import Choice
from core.model.play.match_state import MatchChange
from core.views.common import messages
from core.views.common.menus import Section
from core.views.common.words import friend_title

if TYPE_CHECKING:
    from core.protocol.invitation import Address, Invitation

_DECLINED = {
    "draw": Phrase("Your offer of a draw was declined."),
    "takeback": Phrase("Your request to take back was declined."),
    "rematch": Phrase("Your offer of a rematch was declined."),
}


def friend_topic(game: Game) -> str:
    """Return the topic of the notices about a game's friend, which go when that game is shown."""
    return f"friend {game.key}"


class FriendController(Controller):
    """The network's part of Play a Friend. Its dialogs are imported only when they are wanted."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        friend, self._topic = self.session.friend, friend_topic(self.game)
        add = partial(self.actions.add, Section.FRIEND)
        add("invite", tr("&Invite…"), self._invite)
        add("join", tr("&Join…"), self.join)
        add(
            "invitation",
            tr("&Show the Invitation…"),
            self._show_invitation,
            visible=lambda: friend.pairing and friend.pairing.is_host,
        )
        add("part", tr("&Leave the Game…"), self.may_leave, visible=lambda: friend.pairing)
        friend.heard.connect(self._draw_attention)
        friend.declined.connect(lambda what: self._tell(str(_DECLINED[what])))
        friend.friend_left.connect(self._tell_of_leaving)
        self.modes.switched.connect(self._withdraw_notice)
        self.session.came_to_front.connect(self._withdraw_notice)
        self.match.changed.connect(self._follow_match)

    def join(self, invitation: Invitation | None = None) -> None:
        """Ask for an invitation, or call at once with one, and show how that goes."""
        from core.model.friend.meeting import Joiner
        from core.views.friend.dialogs import JoinDialog

        dialog = JoinDialog(self.window, self.session.defaults.own_name)
        joiner = Joiner(self.session.friend, self.game, self.saver.may_discard, dialog)
        dialog.join_wanted.connect(joiner.join)
        dialog.join_wanted.connect(lambda _, name: self._adopt_name(name))
        dialog.call_unwanted.connect(joiner.cancel)
        joiner.failed.connect(dialog.show_failure)
        joiner.joined.connect(dialog.finish)
        joiner.other_game.connect(dialog.finish)
        joiner.other_game.connect(self._join_in_other_game)
        dialog.run(invitation)

    def may_leave(self) -> bool:
        """Part from any friend, if the player agrees to that, and say whether they are alone."""
        pairing = self.session.friend.pairing
        if self.session.friend.is_awaited:
            what = tr("Leave the game with {name}?", name=friend_title(pairing, mid_sentence=True))
            more = tr("The invitation stops working. The moves so far stay here.")
            if not messages.confirm(self.window, what, more, tr("&Leave"), is_safe=False):
                return False
        if self.session.friend.pairing:
            self.session.friend.leave()
        return True

    def _show_invitation(self) -> None:
        """Show the host the invitation, until a friend uses it."""
        from core.model.friend.meeting import change_host_address
        from core.views.friend.dialogs import show_invitation

        show_invitation(
            self.window,
            self.session.friend,
            lambda to: change_host_address(self.session.friend, to),
        )

    def _adopt_name(self, name: str) -> None:
        """Let a profile that has no name take the one that a friend is told."""
        data = self.session.data
        if name.strip() and not data.profile.name:
            with suppress(GameError):  # It is still the name in this game.
                data.household.change(data.profile, name=name)

    def _join_in_other_game(self, game: Game, invitation: Invitation) -> None:
        QTimer.singleShot(0, self, lambda: self.switch.join_in(game, invitation))

    def _invite(self) -> None:
        from core.model.friend.meeting import Terms, invite
        from core.views.friend.dialogs import ask_to_invite

        settings = self.session.settings

        def begin(terms: Terms, address: Address) -> None:
            invite(self.session.friend, self.game, terms, address)
            self._adopt_name(terms.name)
            settings.address.set(str(address))

        if self.saver.may_discard() and ask_to_invite(
            self.window, self.views.ui, self.session.defaults, settings, begin
        ):
            self._show_invitation()

    def _follow_match(self, change: MatchChange) -> None:
        if change.lines:
            self._withdraw_notice()
        if change.ended and self.session.friend.pairing:
            self._draw_attention()

    def _draw_attention(self) -> None:
        QApplication.alert(self.window)
        if not (self.modes.in_game and self.session.is_in_front):
            text = tr("{name} is waiting for you.", name=friend_title(self.session.friend.pairing))
            if self.match.tree.finished:
                name = friend_title(self.session.friend.pairing, mid_sentence=True)
                text = tr("Your game with {name} is over.", name=name)
            self._tell(text, Choice(tr("Back to the game"), self._come_back))

    def _come_back(self) -> None:
        self.switch.show_game(self.game)
        self.modes.leave()

    def _tell_of_leaving(self, name: str) -> None:
        name = name or tr("Your friend")
        text = tr("{name} has left.", name=name)
        if not self.match.tree.finished:
            text = tr("{name} has left the game. It is yours to keep or finish.", name=name)
        self._tell(text)

    def _tell(self, text: str, choice: Choice | None = None) -> None:
        """Post a notice where it is seen, whichever game is on show."""
        self.session.data.notices.post(text, choice, topic=self._topic)

    def _withdraw_notice(self) -> None:
        self.session.data.notices.withdraw(self._topic)
