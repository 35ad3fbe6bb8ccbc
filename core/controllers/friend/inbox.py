"""Finds the game by message that a pasted text is meant for, and takes the text in."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

from core.controllers.controller import Context
from core.controllers.friend.message_questions import (
    NEW_GAME,
    USE,
    ask_about,
    ask_which_game,
    is_meant,
)
from core.engine import GameError, tr
from core.engine.record.notation.message import Message, moves_in, read_pasted, reply_in
from core.engine.record.tree import GameTree
from core.engine.source import fingerprint
from core.model.play.match_state import MatchState
from core.storage import by_message
from core.storage.by_message import News, Stored
from core.storage.keeping import LibraryEntry
from core.views.common import messages
from core.views.common.words import how_to_reply, move_title

_TOPIC = "message"


class Inbox:
    """Only the friend's one move, or their resignation, goes into a game without a question."""

    def __init__(self, context: Context, may_leave_friend: Callable[[], bool]) -> None:
        self._session, self._window = context.session, context.window
        self._modes, self._saver, self._switch = context.modes, context.saver, context.switch
        self._match, self._library = context.session.match, context.session.data.library
        self._may_leave_friend = may_leave_friend

    def take(self, text: str) -> bool:
        """Deal with a text, unless it is just a game to open or no game at all. Say which."""
        try:
            message = read_pasted(text, self._match.game)
            if not message:
                return False
            if message.game is not self._match.game:
                self._switch.open_in(message.game, text)
                return True
            self._session.notices.withdraw(_TOPIC)
            if message.tree:
                return self._take_game(message.tree, message)
            return self._take_reply(message.words)
        except GameError as error:
            messages.warn(self._window, tr("That answer was not played."), str(error))
            return True

    def _take_game(self, pasted: GameTree, message: Message) -> bool:
        if by_message.answers(pasted, self._match.tree):
            self._take_in(pasted, message.words)
        elif self._find(pasted):
            # It is looked for again, since the prompt may change it.
            if self._saver.may_discard() and (found := self._find(pasted)):
                self._open(found)
                self._take_in(pasted, message.words)
        elif not by_message.is_by_message(pasted):
            return False
        elif self._saver.may_discard():
            by_message.receive(pasted, self._session.defaults.own_name)
            self._match.load(pasted, MatchState(assisted=not pasted.finished), saved=False)
        for notice in message.notices:
            self._session.notices.post(notice)
        return True

    def _take_reply(self, words: str) -> bool:
        """Play a move in the open game or, if that waits for none, ask about those that do."""
        tree = self._match.tree
        if not by_message.awaits_answer(tree):
            others = [each for each in self._waiting() if each.tree.game_id != tree.game_id]
            if others:
                return self._offer_games(others, words)
            if not by_message.is_by_message(tree):
                return False
        self._play_reply(words)
        return True

    def _offer_games(self, waiting: list[Stored], words: str) -> bool:
        key = ask_which_game(self._window, waiting, words)
        chosen = next((each for each in waiting if each.key == key), None)
        if chosen and self._saver.may_discard():
            self._open(chosen)
            self._play_reply(words)
        return key != NEW_GAME

    def _play_reply(self, words: str) -> None:
        tree = self._match.tree
        record = tree.record()
        move = reply_in(record, words)
        if by_message.awaits_answer(tree):
            played = record.play(move)
            if is_meant(self._window, record, words):
                self._take_in(GameTree(played))
        elif record.moves[-1:] == (move,):
            self._tell_of_nothing_new()
        elif tree.finished:
            raise GameError(tr("This game is already over."))
        else:
            raise GameError(tr("It is your turn. Make your move on the board, and send it first."))

    def _take_in(self, pasted: GameTree, words: str = "") -> None:
        match, side = self._match, self._match.own_side
        self._modes.leave()
        if moves_in(match.game, words) and self._is_own(pasted, side):
            record = pasted.record()
            pasted = GameTree(record.play(reply_in(record, words)))
            is_new = by_message.news_in(pasted, match.tree, side) is not News.NOTHING
            if is_new and not is_meant(self._window, record, words):
                return
        news = by_message.news_in(pasted, match.tree, side)
        if news is News.NOTHING:
            self._tell_of_nothing_new()
            return
        answer = USE if news is News.ANSWER else ask_about(self._window, news, pasted, match.tree)
        if not answer or not self._may_leave_friend():
            return
        if answer == USE:
            match.follow(pasted, side)
            self._tell_of_answer()
        else:
            match.set_beside(pasted)
        if match.state.entry and match.modified and not match.state.path:
            self._session.persister.keep_for_later()

    def _is_own(self, pasted: GameTree, side: str | None) -> bool:
        """Whether a message was sent from here, so that a move beside it is the friend's reply."""
        is_known = by_message.news_in(pasted, self._match.tree, side) is News.NOTHING
        return is_known and not pasted.finished and pasted.root.end().position.turn != side

    def _find(self, pasted: GameTree) -> Stored | None:
        found = self._library.read(lambda db: list(islice(by_message.answered(db, pasted), 1)))
        if found is None and pasted.game_id:
            reason = self._library.trouble
            raise GameError(tr("It must wait, as My Games cannot be read. {reason}", reason=reason))
        return found[0] if found else None

    def _waiting(self) -> list[Stored]:
        return self._library.read(lambda db: by_message.waiting(db, self._match.game.key)) or []

    def _open(self, stored: Stored) -> None:
        entry = LibraryEntry(stored.key, fingerprint(stored.text))
        self._match.load(stored.tree, MatchState(assisted=True, entry=entry))

    def _tell_of_answer(self) -> None:
        tree, end = self._match.tree, self._match.current
        if not end.outcome:
            news = tr("The answer is {move}.", move=move_title(tree, end))
            self._session.status.flash(news, briefly=True)

    def _tell_of_nothing_new(self) -> None:
        text = tr("That message has nothing new. It is your own, or an earlier one.")
        if by_message.awaits_answer(self._match.tree):
            text += "\n" + how_to_reply(self._match.game)
        self._session.notices.post(text, topic=_TOPIC)
