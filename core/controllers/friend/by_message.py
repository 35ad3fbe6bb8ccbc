"""Playing a friend by sending the game back and forth."""

from __future__ import annotations

from functools import partial
from itertools import islice

from PySide6.QtGui import QGuiApplication

from core.controllers.controller import Context, Controller
from core.controllers.friend.friend import FriendController
from core.engine import HUMAN, parse_game, tr
from core.engine.record.tree import GameTree
from core.engine.source import fingerprint
from core.model.common.status import Choice
from core.model.play.match_state import MatchState
from core.storage import by_message
from core.storage.keeping import LibraryEntry
from core.views.common.menus import Section
from core.views.common.words import move_title

_TOPIC = "message"


class MessageController(Controller):
    """Play by Message, and what becomes of a pasted answer."""

    def __init__(self, context: Context, friend: FriendController) -> None:
        super().__init__(context)
        self._library, self._may_leave_friend = self.session.data.library, friend.may_leave
        add = partial(self.actions.add, Section.MESSAGES)
        add("by_message", tr("By &Message"), self._begin)
        text, match = tr("&Copy to Send"), self.match
        add("copy_message", text, self._copy, visible=lambda: by_message.game_id(match.tree))

    def take_answer(self, pasted: GameTree) -> bool:
        """Go on with the game that a pasted one answers, and say whether there is such a game."""
        match = self.match
        if by_message.answers(pasted, match.tree):
            if self._may_leave_friend():
                self.modes.leave()
                self._take_in(pasted)
            return True
        found = self._find(pasted)
        if found is None and by_message.game_id(pasted):
            text = tr(
                "That message must wait, as My Games cannot be read. {reason}",
                reason=self._library.trouble,
            )
            self.session.notices.post(text, topic=_TOPIC)
        elif not found:
            return False
        # It is looked for again, since the prompt may change it.
        elif self.saver.may_discard() and (found := self._find(pasted)):
            key, text = found[0]
            entry = LibraryEntry(key, fingerprint(text))
            match.load(parse_game(text, limit=None).tree, MatchState(assisted=True, entry=entry))
            self._take_in(pasted)
        return True

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(by_message.message_of(self.match.tree))
        self.session.status.flash(tr("Copied. Now send it to your friend."), briefly=True)

    def _find(self, pasted: GameTree) -> list[tuple[str, str]] | None:
        return self._library.read(lambda db: list(islice(by_message.answered(db, pasted), 1)))

    def _begin(self) -> None:
        """Go on by message with a game that two people have begun, or else with a new one."""
        match = self.match
        is_begun = match.current.ply > 0 and not match.tree.finished
        if (
            is_begun
            and by_message.is_between_people(match.tree)
            and not by_message.game_id(match.tree)
        ):
            if self._may_leave_friend():
                self.modes.leave()
                match.go_on_by_message()
                self._copy()
        elif self.saver.may_discard():
            self._begin_anew()
        self.show_side_panel()

    def _begin_anew(self) -> None:
        from core.views.play.names import ask_for_names

        game, defaults = self.match.game, self.session.defaults
        seats = dict.fromkeys(game.sides, HUMAN)
        names = dict(zip(game.sides, (defaults.own_name, ""), strict=True))
        if chosen := ask_for_names(self.window, game, names, []):
            tree = defaults.new_tree(seats, defaults.start(), chosen)
            by_message.mark(tree)
            self.match.load(tree)

    def _take_in(self, pasted: GameTree) -> None:
        match, tree = self.match, self.match.tree
        self.session.notices.withdraw(_TOPIC)
        count = match.take_in(pasted)
        end = tree.root.end()
        if match.state.entry and match.modified and not match.state.path:
            self.session.persister.keep_for_later()
        choice = None
        if count is None:
            if not tree.finished:
                choice = Choice(tr("Use their moves"), lambda: match.follow(pasted))
            text = tr(
                "That message does not follow from your game, which stays as it was. Any other "
                "moves in it are now a variation."
            )
        elif not count:
            text = tr("That message has nothing new. It is your own, or an earlier one.")
        elif count == 1 or (end.ending and count == 2):
            if not end.ending:
                news = tr("The answer is {move}.", move=move_title(tree, end))
                self.session.status.flash(news, briefly=True)
            return
        else:
            text = tr("That message has %n new moves, not one.", None, count)
        self.session.notices.post(text, choice, topic=_TOPIC)
