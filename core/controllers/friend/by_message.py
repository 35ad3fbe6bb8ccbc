"""Playing a friend by sending the game back and forth."""

from __future__ import annotations

from itertools import islice

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.controllers.actions import Actions
from core.controllers.friend.friend import FriendController
from core.controllers.library.saving import Saver
from core.controllers.modes import ModeSwitch
from core.engine import HUMAN, parse_game, tr
from core.engine.record.tree import GameTree
from core.engine.source import fingerprint
from core.model.common.status import Choice, Notices, StatusModel
from core.model.library.library import Library
from core.model.play.match import Match
from core.model.play.match_state import MatchState
from core.model.play.new_game import NewGameDefaults
from core.storage import by_message
from core.storage.keeping import LibraryEntry
from core.views.common.menus import Section
from core.views.common.words import move_title
from core.views.play.players import ask_for_names

_TOPIC = "message"


class MessageController(QObject):
    """Play by Message, and what becomes of a pasted answer."""

    def __init__(
        self,
        actions: Actions,
        modes: ModeSwitch,
        match: Match,
        library: Library,
        defaults: NewGameDefaults,
        saver: Saver,
        friend: FriendController,
        status: StatusModel,
        notices: Notices,
        dialog_parent: QWidget,
    ) -> None:
        super().__init__(actions)
        self._modes, self._match, self._library, self._defaults = modes, match, library, defaults
        self._saver, self._friend, self._dialog_parent = saver, friend, dialog_parent
        self._status, self._notices = status, notices
        actions.add(Section.MESSAGES, "by_message", tr("Play by &Message"), self._begin)
        match.loaded.connect(lambda: notices.withdraw(_TOPIC))

    def copy(self) -> None:
        """Copy the game for the friend."""
        QGuiApplication.clipboard().setText(by_message.message_of(self._match.tree))
        self._status.flash(tr("Copied. Now send it to your friend."), briefly=True)

    def take_answer(self, pasted: GameTree) -> bool:
        """Go on with the game that a pasted one answers, and say whether there is such a game."""
        match = self._match
        if by_message.answers(pasted, match.tree):
            if self._friend.may_leave():
                self._modes.leave()
                self._take_in(pasted)
            return True
        found = self._find(pasted)
        if found is None and by_message.game_id(pasted):
            text = tr(
                "That message must wait, as My Games cannot be read. {reason}",
                reason=self._library.trouble,
            )
            self._notices.post(text, topic=_TOPIC)
        elif not found:
            return False
        elif self._saver.may_discard() and (
            found := self._find(pasted)
        ):  # The prompt may change it.
            key, text = found[0]
            entry = LibraryEntry(key, fingerprint(text))
            match.load(parse_game(text, limit=None).tree, MatchState(assisted=True, entry=entry))
            self._take_in(pasted)
        return True

    def _find(self, pasted: GameTree) -> list[tuple[str, str]] | None:
        return self._library.read(lambda db: list(islice(by_message.answered(db, pasted), 1)))

    def _begin(self) -> None:
        """Go on by message with a game that two people have begun, or else with a new one."""
        match = self._match
        is_begun = match.current.ply > 0 and not match.tree.finished
        if (
            is_begun
            and by_message.is_between_people(match.tree)
            and not by_message.game_id(match.tree)
        ):
            if self._friend.may_leave():
                self._modes.leave()
                by_message.mark(match.tree)
                match.rearrange(match.current, match.current)
                self.copy()
        elif self._saver.may_discard():
            self._begin_anew()
        self._status.side_wanted.emit()

    def _begin_anew(self) -> None:
        game, defaults = self._match.game, self._defaults
        seats = dict.fromkeys(game.sides, HUMAN)
        names = dict.fromkeys(game.sides, "") | defaults.names(seats)
        if chosen := ask_for_names(self._dialog_parent, game, names):
            tree = defaults.new_tree(seats, defaults.start(), chosen)
            defaults.remember_names(tree)
            by_message.mark(tree)
            self._match.load(tree)

    def _take_in(self, pasted: GameTree) -> None:
        match, tree = self._match, self._match.tree
        match.set_analysing(False)
        self._notices.withdraw(_TOPIC)
        count = by_message.take_in(tree, pasted)
        end = tree.root.end()
        match.rearrange(end, end)
        if match.state.entry and match.modified and not match.state.path:
            self._saver.put_aside()
        choice = None
        if count is None:
            if not tree.finished:
                choice = Choice(tr("Use their moves"), lambda: self._follow(pasted))
            text = tr(
                "That message does not follow from your game, which stays as it was. Any other "
                "moves in it are now a variation."
            )
        elif not count:
            text = tr("That message has nothing new. It is your own, or an earlier one.")
        elif count == 1 or (end.ending and count == 2):
            if not end.ending:
                news = tr("The answer is {move}.", move=move_title(tree, end))
                self._status.flash(news, briefly=True)
            return
        else:
            text = tr("That message has %n new moves, not one.", None, count)
        self._notices.post(text, choice, topic=_TOPIC)

    def _follow(self, pasted: GameTree) -> None:
        tree = self._match.tree
        if not tree.finished:
            by_message.follow(tree, pasted)
            self._match.rearrange(tree.root.end(), tree.root.end())
