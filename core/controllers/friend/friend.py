"""Inviting a friend, joining one, and parting."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from core.controllers.controller import Context, Controller
from core.engine import Game, GameError, Phrase, parse_game, tr
from core.model.common.status import Choice
from core.model.play.match_state import MatchChange
from core.protocol.reasons import Reason
from core.views.common import messages
from core.views.common.menus import Section
from core.views.common.words import friend_title, how_friend_learns

if TYPE_CHECKING:
    from core.protocol.invitation import Invitation, Place
    from core.views.library.my_games import MyGames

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
        add("join", tr("&Join…"), self._join_from_clipboard)
        add(
            "invitation",
            tr("&Show the Invitation…"),
            self._show_invitation,
            visible=lambda: friend.pairing and friend.pairing.is_host,
        )
        add("part", tr("&Leave the Game…"), self.may_leave, visible=lambda: friend.pairing)
        friend.heard.connect(self._draw_attention)
        friend.declined.connect(lambda what: self._tell(str(_DECLINED[what])))
        friend.parted.connect(self._tell_of_parting)
        self.window.blocked.connect(friend.set_busy)
        self.views.my_games.when_built(self._watch_search)
        self.modes.switched.connect(self._withdraw_notice)
        self.session.came_to_front.connect(self._withdraw_notice)
        self.match.changed.connect(self._follow_match)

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

    def may_leave(self) -> bool:
        """Part from any friend, if the player agrees to that, and say whether they are alone."""
        pairing = self.session.friend.pairing
        if self.session.friend.is_awaited:
            what = tr("Leave the game with {name}?", name=friend_title(pairing, mid_sentence=True))
            more = tr("The moves so far stay here.") + how_friend_learns(self.session.friend)
            if not messages.confirm(self.window, what, more, tr("&Leave"), is_safe=False):
                return False
        if self.session.friend.pairing:
            self.session.friend.leave()
        return True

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
            name = friend_title(friend.pairing, mid_sentence=True)
            what = tr("Make a new invitation?")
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

    def _join_in_other_game(self, game: Game, invitation: Invitation) -> None:
        QTimer.singleShot(0, self, lambda: self.switch.join_in(game, invitation))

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

    def _tell_of_parting(self, name: str, reason: Reason) -> None:
        name, is_over = name or tr("Your friend"), self.match.tree.finished
        if reason is Reason.LEFT and is_over:
            text = tr("{name} has left.", name=name)
        elif reason is Reason.LEFT:
            text = tr("{name} has left the game. It is yours to keep or finish.", name=name)
        elif is_over:
            text = tr(
                "{name} ran out of time by this computer's clock. Their app did not agree, so you "
                "are no longer connected.",
                name=name,
            )
        else:
            text = tr(
                "{name} has ended the game, as their computer counted your time as run out. Here "
                "it is yours to keep or finish.",
                name=name,
            )
        self._tell(text)

    def _tell(self, text: str, choice: Choice | None = None) -> None:
        """Post a notice where it is seen, whichever game is on show."""
        self.session.data.notices.post(text, choice, topic=self._topic)

    def _withdraw_notice(self) -> None:
        self.session.data.notices.withdraw(self._topic)
