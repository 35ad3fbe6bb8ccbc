"""What is said over the board during a game."""

from __future__ import annotations

from core.engine import DRAW, Outcome, tr
from core.engine.record.node import Node
from core.engine.rules.results import RESIGNATION, TIME_FORFEIT
from core.model.common.status import Card, Choice
from core.model.play.match import Match
from core.model.session import GameSession
from core.storage import by_message
from core.views.common.words import (
    cause_text,
    correspondent_name,
    friend_title,
    is_called_you,
    move_title,
    player_name,
    player_title,
    waiting_for,
)
from core.views.game_ui import GameUi


class GameBanner:
    """Words the state of a match."""

    def __init__(self, session: GameSession, ui: GameUi) -> None:
        self._ui, self._game, self._match = ui, ui.game, session.match
        self._reviewer = session.reviewer
        self._referee, self._announce_proofs = session.referee, session.settings.announce_proofs

    def card(self) -> Card:
        """Give the status, with the way back from wherever the player has gone."""
        match = self._match
        if match.analysing:
            return self._exploring()
        if match.browsing:
            return self._looking_back()
        end = match.tree.root.end()
        if match.tree.finished and match.current is not end:
            back = Choice(tr("Back to the game"), lambda: match.play_from(end))
            return self._status()._replace(choices=(back,))
        return self._status()

    def _exploring(self) -> Card:
        match, node = self._match, self._match.shown
        position = node.position
        done = Choice(
            tr("Done", "button: stop exploring"), lambda: match.set_analysing(False), primary=True
        )
        choices = (done,) if match.is_by_message else (self._play_from(node), done)
        side, title = position.turn, self._ui.turn_texts[position.turn]
        text = tr("Try moves for both sides. The game waits.")
        if outcome := position.outcome:
            if outcome.winner == DRAW:
                return Card(tr("Draw", "the result of a game"), str(outcome.reason), choices)
            side, title = outcome.winner, self._ui.win_texts[outcome.winner]
            text = str(outcome.reason)
        return Card(str(title), text, choices, side)

    def _looking_back(self) -> Card:
        match, node = self._match, self._match.shown
        title = move_title(match.tree, node)
        if node.move:
            #: {move} is such as "7. X 234".
            title = tr("After {move}", move=title)
        choices = [
            Choice(
                tr("Latest", "button: go to the latest move"),
                lambda: match.show(match.current),
                primary=True,
            )
        ]
        if not match.is_played_elsewhere:
            choices.insert(0, self._play_from(node))
        if self._reviewer.line:
            choices = []  # The review's card has the ways on.
        #: {status} is a heading, such as "X to move".
        text = tr("In the game: {status}", status=self._status().title)
        return Card(title, text, tuple(choices), (node.parent or node).position.turn)

    def _play_from(self, node: Node) -> Choice:
        go_on = None if node.outcome else lambda: self._match.play_from(node)
        return Choice(tr("Play from here"), go_on)

    def _status(self) -> Card:
        """Say whose turn it is in the line being played, or how it ended."""
        match, player = self._match, self._match.player_to_move
        if outcome := match.current.outcome:
            return self._ending(outcome)
        if match.is_by_message and not player.is_person:
            return self._friends_turn()
        side = match.current.position.turn
        turn, side_title = str(self._ui.turn_texts[side]), self._game.side_titles[side]
        if self._referee.paused and match.people:
            resume = Choice(tr("Resume"), lambda: self._referee.set_paused(False), primary=True)
            return Card(tr("Paused"), tr("The clocks are stopped."), (resume,), side)
        name = player_name(match, side) or friend_title(match.state.pairing)
        if player.is_person:
            title, text = turn, str(self._ui.aims[side])
            if len(match.people) == 1:
                title = tr("Your turn, as {side}", side=side_title)
            elif player.name:
                title = tr("{name} to move, as {side}", name=player.name, side=side_title)
        elif player.stuck:
            title, text = tr("{level} could not move", level=name), turn
        elif self._referee.thinking or not self._referee.paused:
            #: {level} is such as "Level 3", or a friend's name.
            title, text = tr("{level} is thinking…", level=name), turn
        else:
            title, text = tr("Paused"), turn
        return Card(title, self._proved_win() or text, side=side)

    def _friends_turn(self) -> Card:
        tree, side = self._match.tree, self._match.current.position.turn
        name, turn = correspondent_name(tree), self._game.side_titles[side]
        if by_message.needs_sending(tree):
            text = tr("Then it is for {name} to move, as {side}.", name=name, side=turn)
            if not name:
                text = tr("Then it is for your friend to move, as {side}.", side=turn)
            return Card(tr("Now send it"), text, side=side)
        title = waiting_for(name)
        return Card(title, tr("Paste the answer when it comes."), side=side)

    def _proved_win(self) -> str:
        for side, player in self._match.players.items():
            if self._announce_proofs.value and player.is_sure_to_win(self._match.current):
                level = player_name(self._match, side)
                return tr("{level} has found a sure win.", level=level)
        return ""

    def _ending(self, outcome: Outcome) -> Card:
        text = cause_of(self._match, outcome)
        if self._match.is_over and by_message.needs_sending(self._match.tree):
            text = tr("Now send it, so that your friend sees how it ended.")
        if outcome.winner == DRAW:
            return Card(tr("Draw", "the result of a game"), text)
        return Card(str(self._ui.win_texts[outcome.winner]), text, side=outcome.winner)


def cause_of(match: Match, outcome: Outcome) -> str:
    """Say what has ended the line being played."""
    ending = match.current.ending
    if (
        ending
        and outcome.winner != DRAW
        and is_called_you(match, match.game.opponent(outcome.winner))
    ):
        if ending.cause == RESIGNATION:
            return tr("You resigned.")
        if ending.cause == TIME_FORFEIT:
            return tr("You ran out of time.")
    return cause_text(match.game, match.current, outcome, lambda side: player_title(match, side))
