"""What stands over the board during a game."""

from __future__ import annotations

from core.engine import DRAW, Outcome, tr
from core.engine.ending import RESIGNATION, TIME_FORFEIT
from core.model.cards import Card, Choice
from core.model.match import Match
from core.model.referee import Referee
from core.model.settings import Setting
from core.model.words import move_title
from core.views.game_app import GameApp


class GameBanner:
    """Words the state of a match."""

    def __init__(
        self, app: GameApp, match: Match, referee: Referee, announce_proofs: Setting[bool]
    ) -> None:
        self._app, self._game, self._match = app, app.game, match
        self._referee, self._announce_proofs = referee, announce_proofs

    def card(self) -> Card:
        """Give the status, with the way back from wherever the player has gone."""
        match = self._match
        if match.analysing:
            return self._analysis()
        if match.browsing:
            return self._looking_back()
        end = match.tree.root.end()
        if match.tree.finished and match.current is not end:
            back = Choice(tr("Back to the game"), lambda: match.play_from(end))
            return self._status()._replace(choices=(back,))
        return self._status()

    def _analysis(self) -> Card:
        match, position = self._match, self._match.shown.position
        done = Choice(tr("Done"), lambda: match.set_analysing(False), primary=True)
        side, state = position.turn, self._app.turn_texts[position.turn]
        text = tr("Move for both sides. The game waits.")
        if outcome := position.outcome:
            if outcome.winner == DRAW:
                return Card(tr("Analysis: a draw"), str(outcome.reason), (done,))
            side, state = outcome.winner, self._app.win_texts[outcome.winner]
            text = str(outcome.reason)
        return Card(tr("Analysis: {state}", state=state), text, (done,), side)

    def _looking_back(self) -> Card:
        match, node = self._match, self._match.shown
        title = move_title(match.tree, node)
        if node.move:
            title = tr("After {move}", move=title)
        choices = [Choice(tr("Latest"), lambda: match.show(match.current), primary=True)]
        if not match.is_shared:
            go_on = None if node.outcome else lambda: match.play_from(node)
            choices.insert(0, Choice(tr("Play from here"), go_on))
        text = tr("In the game: {status}", status=self._status().title)
        return Card(title, text, tuple(choices), (node.parent or node).position.turn)

    def _status(self) -> Card:
        """Say whose turn it is in the line being played, or how it ended."""
        match, player = self._match, self._match.player_to_move
        if outcome := match.current.outcome:
            return self._ending(outcome)
        side = match.current.position.turn
        turn, side_title = str(self._app.turn_texts[side]), self._game.side_titles[side]
        if self._referee.paused and match.people:
            resume = Choice(tr("Resume"), lambda: self._referee.set_paused(False), primary=True)
            return Card(tr("Paused"), tr("The clocks are stopped."), (resume,), side)
        if player.is_person:
            title, text = turn, str(self._app.how_to_move)
            if len(match.people) == 1:
                title = tr("Your turn, as {side}", side=side_title)
            elif player.name:
                title = tr("{name} to move, as {side}", name=player.name, side=side_title)
        elif player.stuck:
            title, text = tr("{level} could not move", level=player.title), turn
        elif self._referee.thinking or not self._referee.paused:
            title, text = tr("{level} is thinking…", level=player.title), turn
        else:
            title, text = tr("Paused"), turn
        return Card(title, self._proved_win() or text, side=side)

    def _proved_win(self) -> str:
        for side, player in self._match.players.items():
            if self._announce_proofs.value and player.is_sure_to_win(self._match.current):
                title = self._game.side_titles[side]
                return tr("{level} has a proved win for {side}.", level=player.title, side=title)
        return ""

    def _ending(self, outcome: Outcome) -> Card:
        if outcome.winner == DRAW:
            return Card(tr("Draw"), str(outcome.reason))
        title, winner = (
            str(self._app.win_texts[outcome.winner]),
            self._match.players[outcome.winner],
        )
        pairing = self._match.standing.pairing
        if ([pairing.own_side] if pairing else self._match.people) == [outcome.winner]:
            title = tr("{result} — well played!", result=title)
        elif winner.name:
            title = tr("{result} ({name})", result=title, name=winner.name)
        return Card(title, self._cause(outcome), side=outcome.winner)

    def _cause(self, outcome: Outcome) -> str:
        ending = self._match.current.ending
        loser = self._match.title_of(self._game.opponent(outcome.winner))
        if ending and ending.cause == RESIGNATION:
            return tr("{name} resigned.", name=loser)
        if ending and ending.cause == TIME_FORFEIT:
            return tr("{name} ran out of time.", name=loser)
        return str(outcome.reason)
