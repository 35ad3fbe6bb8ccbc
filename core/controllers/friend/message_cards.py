"""What is said during a game by message: whose turn it is, and what to do with the text."""

from __future__ import annotations

from functools import partial

from core.controllers.actions import Actions
from core.engine import tr
from core.model.common.status import Card, Choice
from core.model.session import GameSession
from core.storage import by_message
from core.views.common.words import correspondent_name


class MessageCards:
    """Follows the three steps: move, send, and paste the answer."""

    def __init__(self, session: GameSession, actions: Actions) -> None:
        self._match, self._act = session.match, actions.for_button

    def card(self) -> Card:
        """Offer the next step."""
        tree = self._match.tree
        if not by_message.own_side(tree):
            return self._which_side()
        name = correspondent_name(tree)
        paste = Choice(tr("Paste answer"), self._act("paste"))
        if by_message.needs_sending(tree):
            text = tr("Copy the message, and paste it into a chat or a mail to {name}.", name=name)
            if not name:
                text = tr("Copy the message, and paste it into a chat or a mail to your friend.")
            copy = Choice(tr("Copy to send"), self._act("copy_message"))
            return Card(tr("Now send it"), text, next_step=copy)
        if by_message.awaits_answer(tree):
            text = tr("Send what you copied. When {name} answers, paste that here.", name=name)
            if not name:
                text = tr("Send what you copied. When your friend answers, paste that here.")
            again = Choice(tr("Copy again"), self._act("copy_message"))
            return Card(tr("By message"), text, (paste._replace(primary=True), again))
        text = tr("Make your move, and then send it to {name}.", name=name)
        if not name:
            text = tr("Make your move, and then send it to your friend.")
        return Card(tr("By message"), text)

    def _which_side(self) -> Card:
        match, choices = self._match, []
        for side, title in match.game.side_titles.items():
            label = tr("I play {side}", side=title)
            choices.append(Choice(label, partial(match.play_by_message, side)))
        text = tr("This game is played by message. The other side's moves come from your friend.")
        return Card(tr("Which side is yours?"), text, tuple(choices))
