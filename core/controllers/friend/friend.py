"""News of a friend at another computer, and parting from them."""

from __future__ import annotations

from PySide6.QtWidgets import QApplication

from core.controllers.controller import Context, Controller
from core.engine import Game, Phrase, tr
from core.model.common.status import Choice
from core.model.play.match_state import MatchChange
from core.protocol.reasons import Reason
from core.views.common import messages
from core.views.common.menus import Section
from core.views.common.words import friend_name, friend_title, how_friend_learns, leaving_question

_DECLINED = {
    "draw": Phrase("Your offer of a draw was declined."),
    "takeback": Phrase("Your request to take back was declined."),
    "rematch": Phrase("Your offer of a rematch was declined."),
}


def friend_topic(game: Game) -> str:
    """Return the topic of the notices about a game's friend, which go when that game is shown."""
    return f"friend {game.key}"


class FriendController(Controller):
    """Tells the player what the friend does, wherever the window is, and has Leave the Game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        friend, self._topic = self.session.friend, friend_topic(self.game)
        text = tr("&Leave the Game…")
        self.actions.add(
            Section.FRIEND, "part", text, self.may_leave, visible=lambda: friend.pairing
        )
        friend.heard.connect(self._draw_attention)
        friend.declined.connect(lambda what: self._tell(str(_DECLINED[what])))
        friend.parted.connect(self._tell_of_parting)
        self.window.blocked.connect(friend.set_busy)
        self.modes.switched.connect(self._withdraw_notice)
        self.session.came_to_front.connect(self._withdraw_notice)
        self.match.changed.connect(self._follow_match)

    def may_leave(self) -> bool:
        """Part from any friend, if the player agrees to that, and say whether they are alone."""
        pairing = self.session.friend.pairing
        if self.session.friend.is_awaited:
            what = leaving_question(pairing)
            more = tr("The moves so far stay here.") + how_friend_learns(self.session.friend)
            if not messages.confirm(self.window, what, more, tr("&Leave"), is_safe=False):
                return False
        if self.session.friend.pairing:
            self.session.friend.leave()
        return True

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
                text = tr("Your game with your friend is over.")
                if name := friend_name(self.session.friend.pairing):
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
