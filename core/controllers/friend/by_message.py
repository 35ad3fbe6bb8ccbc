"""Playing a friend by sending the game back and forth."""

from __future__ import annotations

from functools import partial

from PySide6.QtGui import QGuiApplication

from core.controllers.controller import Context, Controller
from core.controllers.friend.friend import FriendController
from core.engine import HUMAN, tr
from core.storage import by_message
from core.views.common import messages
from core.views.common.menus import Section


class MessageController(Controller):
    """Begins a game by message, sends it, and ends the sending."""

    def __init__(self, context: Context, friend: FriendController) -> None:
        super().__init__(context)
        self._context, self._may_leave_friend, match = context, friend.may_leave, self.match
        add = partial(self.actions.add, Section.MESSAGES)
        add("by_message", tr("By &Message…"), self._begin)
        add(
            "copy_message",
            tr("&Copy to Send"),
            self._copy,
            visible=lambda: by_message.is_by_message(match.tree),
            enabled=lambda: match.tree.finished or by_message.awaits_answer(match.tree),
        )
        add = partial(add, visible=lambda: match.is_by_message)
        add("message_players", tr("Side and &Names…"), self._change_players)
        add("finish_here", tr("&Finish at This Computer…"), self._finish_here)

    def take(self, text: str) -> bool:
        """Deal with a pasted text that is a message or a reply, and say whether it was one."""
        from core.controllers.friend.inbox import Inbox

        return Inbox(self._context, self._may_leave_friend).take(text)

    def _copy(self) -> None:
        from core.engine.record.notation.message import format_message

        QGuiApplication.clipboard().setText(format_message(self.match.tree))
        self.match.mark_sent()
        self.session.status.flash(tr("Copied. Paste it into a chat or a mail."), briefly=True)

    def _begin(self) -> None:
        """Go on by message with a game that two people have begun, or else with a new one."""
        tree = self.match.tree
        is_begun = tree.root.end().ply > 0 and not tree.finished
        if is_begun and by_message.is_between_people(tree) and not tree.game_id:
            self._go_on()
        elif self.saver.may_discard():
            self._begin_anew()
        self.show_side_panel()

    def _begin_anew(self) -> None:
        from core.views.play.names import ask_for_side

        game, defaults = self.game, self.session.defaults
        first, second = game.sides
        if chosen := ask_for_side(self.window, game, first, {first: defaults.own_name, second: ""}):
            side, names = chosen
            tree = defaults.new_tree(dict.fromkeys(game.sides, HUMAN), defaults.start(), names)
            by_message.mark(tree, side)
            self.match.load(tree)

    def _go_on(self) -> None:
        """Only a game at two computers says which side is played here."""
        pairing = self.match.state.pairing
        if not pairing:
            self._change_players()
        elif self._may_leave_friend():
            self.modes.leave()
            self.match.play_by_message(pairing.own_side)

    def _change_players(self) -> None:
        from core.views.play.names import ask_for_side

        tree = self.match.tree
        names = {side: tree.name(side) for side in self.game.sides}
        if chosen := ask_for_side(self.window, self.game, self._likely_side(), names):
            self.modes.leave()
            self.match.play_by_message(*chosen)

    def _likely_side(self) -> str:
        """Guess the side that is played here: by the player's name, or else the last move."""
        tree, name = self.match.tree, self.session.defaults.own_name
        named = (side for side in self.game.sides if name and tree.name(side) == name)
        last_to_move = self.game.opponent(tree.root.end().position.turn)
        return by_message.own_side(tree) or next(named, last_to_move)

    def _finish_here(self) -> None:
        what = tr("Finish this game at this computer?")
        more = tr("You both move on this board, and there is nothing more to send.")
        if messages.confirm(self.window, what, more, tr("&Finish Here"), is_safe=True):
            self.modes.leave()
            self.match.stop_messages()
            if self.match.state.entry:  # Or My Games would still have it waiting for an answer.
                self.session.persister.keep_for_later()
