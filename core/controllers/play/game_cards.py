"""What is said over the board during a game, and beside it at the end."""

from __future__ import annotations

from core.engine import DRAW, Outcome, tr
from core.engine.analysis.ratings import SETTLED_DEVIATION
from core.engine.rules.results import RESIGNATION, TIME_FORFEIT, format_points
from core.engine.text import excerpt
from core.model.common.status import Card, Choice
from core.model.library.progress import Ratings
from core.model.play.match import Match
from core.model.session import GameSession
from core.storage.games import ending_key
from core.views.common.words import friend_title, move_title, player_name, player_title, seat_title
from core.views.game_ui import GameUi


class GameBanner:
    """Words the state of a match."""

    def __init__(self, session: GameSession, ui: GameUi) -> None:
        self._ui, self._game, self._match = ui, ui.game, session.match
        self._referee, self._announce_proofs = session.referee, session.settings.announce_proofs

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
        side, state = position.turn, self._ui.turn_texts[position.turn]
        text = tr("Move for both sides. The game waits.")
        if outcome := position.outcome:
            if outcome.winner == DRAW:
                return Card(tr("Analysis: a draw"), str(outcome.reason), (done,))
            side, state = outcome.winner, self._ui.win_texts[outcome.winner]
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
        turn, side_title = str(self._ui.turn_texts[side]), self._game.side_titles[side]
        if self._referee.paused and match.people:
            resume = Choice(tr("Resume"), lambda: self._referee.set_paused(False), primary=True)
            return Card(tr("Paused"), tr("The clocks are stopped."), (resume,), side)
        name = player_name(match, side) or friend_title(match.state.pairing)
        if player.is_person:
            title, text = turn, str(self._ui.how_to_move)
            if len(match.people) == 1:
                title = tr("Your turn, as {side}", side=side_title)
            elif player.name:
                title = tr("{name} to move, as {side}", name=player.name, side=side_title)
        elif player.stuck:
            title, text = tr("{level} could not move", level=name), turn
        elif self._referee.thinking or not self._referee.paused:
            title, text = tr("{level} is thinking…", level=name), turn
        else:
            title, text = tr("Paused"), turn
        return Card(title, self._proved_win() or text, side=side)

    def _proved_win(self) -> str:
        for side, player in self._match.players.items():
            if self._announce_proofs.value and player.is_sure_to_win(self._match.current):
                level, title = player_name(self._match, side), self._game.side_titles[side]
                return tr("{level} has a proved win for {side}.", level=level, side=title)
        return ""

    def _ending(self, outcome: Outcome) -> Card:
        if outcome.winner == DRAW:
            return Card(tr("Draw"), str(outcome.reason))
        title = str(self._ui.win_texts[outcome.winner])
        pairing = self._match.state.pairing
        if ([pairing.own_side] if pairing else self._match.people) == [outcome.winner]:
            title = tr("{result} — well played!", result=title)
        elif name := player_name(self._match, outcome.winner):
            title = tr("{result} ({name})", result=title, name=name)
        return Card(title, self._cause(outcome), side=outcome.winner)

    def _cause(self, outcome: Outcome) -> str:
        ending = self._match.current.ending
        loser = player_title(self._match, self._game.opponent(outcome.winner))
        if ending and ending.cause == RESIGNATION:
            return tr("{name} resigned.", name=loser)
        if ending and ending.cause == TIME_FORFEIT:
            return tr("{name} ran out of time.", name=loser)
        return str(outcome.reason)


def heading(match: Match) -> Card:
    """Begin the card, which hails a first win against a level."""
    game, win = match.game, match.state.first_win
    if not win or match.current is not win.end or match.tree.record().result != win.side:
        return Card(tr("Game over"))
    text = tr("That is your first win against it as {side}.", side=game.side_titles[win.side])
    return Card(tr("★ You beat {level}!", level=seat_title(game, win.level)), text, tone="good")


def score_news(match: Match) -> str:
    """Give the running score of two people, or of any rematch."""
    if not match.state.score and len(match.people) < 2:
        return ""
    first, second = (
        f"{excerpt(player_title(match, side), 24)} {format_points(points)}"
        for side, points in match.score.items()
    )
    return tr("Score: {first}, {second}.", first=first, second=second)


def rating_news(match: Match, ratings: Ratings) -> str:
    """Say what the library has of the game's rating, and which level suits the player now."""
    if len(match.people) != 1 or not match.is_over:
        return ""
    game, side, entry = match.game, match.people[0], match.state.entry
    keys, history = (ending_key(match.tree), entry and entry.key), ratings.history(side)
    place = next((at for at, rated in enumerate(history) if rated.subject in keys), None)
    if place is None:
        helped = tr("A game with help, such as a hint or undo, is not rated.")
        return helped if match.state.assisted else ""
    rated, title = history[place], game.side_titles[side]
    rating = round(rated.rating)
    shown = f"~{rating}" if rated.deviation > SETTLED_DEVIATION else str(rating)
    if rated is not history[-1]:
        return tr("After this game, your rating as {side} was {rating}.", side=title, rating=shown)
    news = tr("Your first rating as {side} is {rating}.", side=title, rating=shown)
    if place:
        gain = f"{rating - round(history[-2].rating):+}"
        news = tr(
            "Your rating as {side} is {rating} ({gain}).", side=title, rating=shown, gain=gain
        )
    other = game.opponent(side)
    suited, played = ratings.matched_level(other), game.level(match.seats[other])
    if rated.score == 1 and game.levels.index(suited) > game.levels.index(played):
        news += " " + tr("You are ready for {level}.", level=suited.title)
    return news
