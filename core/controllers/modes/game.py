"""The game itself."""

from __future__ import annotations

from PySide6.QtCore import Signal

from core.controllers.modes.game_banner import GameBanner
from core.controllers.modes.game_over import rating_news
from core.controllers.modes.mode import Mode, Steps
from core.controllers.modes.retry_cards import RetryCards
from core.controllers.modes.review_cards import ReviewCards
from core.engine import Move, Position, tr
from core.model.cards import Card, Choice
from core.model.coach import Coach
from core.model.match import Match
from core.model.referee import Referee
from core.model.retry import Retry
from core.model.reviewer import Reviewer
from core.model.scene import Picture
from core.model.settings import PACES_MS, Settings
from core.model.storage.ratings import Ratings
from core.model.words import PACES
from core.views.game_app import GameApp


class GameMode(Mode):
    """Plays moves into the match, and tells the story of the game."""

    new_game_wanted = Signal()
    review_wanted = Signal()
    win_wanted = Signal()

    def __init__(
        self,
        app: GameApp,
        match: Match,
        referee: Referee,
        coach: Coach,
        reviewer: Reviewer,
        retry: Retry,
        settings: Settings,
        ratings: Ratings,
    ) -> None:
        super().__init__(match)
        self._match, self._referee, self._coach = match, referee, coach
        self._pace_ms, self._ratings = settings.pace_ms, ratings
        self._banner = GameBanner(app, match, referee, settings.announce_proofs)
        self._review = ReviewCards(match, reviewer, self.win_wanted.emit)
        self._retry = RetryCards(match, reviewer, retry, self.win_wanted.emit)
        for signal in (
            match.shown_changed,
            ratings.changed,
            retry.changed,
            referee.changed,
            coach.changed,
            reviewer.changed,
            settings.pace_ms.changed,
            settings.announce_proofs.changed,
        ):
            signal.connect(self.changed)

    def picture(self) -> Picture:
        """Show the position being looked at. Away from the game's own turn, either side moves."""
        match, node = self._match, self._match.shown
        may_move = match.browsing or match.player_to_move.is_person
        playable = match.analysing or (may_move and not node.outcome)
        picture = Picture.of(node.position, node.move, playable=playable)
        return self._coach.marked(self._commentator.marked(picture))

    def banner(self) -> Card:
        """Say whose turn it is, or what is being looked at."""
        return self._banner.card()

    def card(self) -> Card | None:
        """Give the review, the offer of a review, or the controls for watching."""
        match = self._match
        if card := self._commentator.card():
            return card
        if match.analysing:
            return None
        if match.current.outcome:
            return self._game_over()
        return None if match.people else self._watching()

    def coached_position(self) -> Position | None:
        """Let the coach speak of any unfinished position."""
        position = self._match.shown.position
        return None if position.outcome else position

    def play(self, move: Move) -> None:
        """Make the move whose turn it is or, anywhere else, start a variation."""
        match = self._match
        if match.browsing or match.analysing:
            match.play_shown(move)
        else:
            match.player_to_move.offer(move)

    def steps(self) -> Steps:
        """Count in plies."""
        return Steps(self._match.shown.ply, self._match.line[-1].ply)

    def show_step(self, step: int) -> None:
        """Look at another position of the line."""
        self._match.show_ply(step)

    @property
    def _commentator(self) -> RetryCards | ReviewCards:
        return self._retry if self._retry.is_on else self._review

    def _game_over(self) -> Card:
        choices = [Choice(tr("New game"), self.new_game_wanted.emit)]
        if self._match.current.move:
            choices.insert(0, Choice(tr("Review"), self.review_wanted.emit, primary=True))
        words = rating_news(self._match, self._ratings), tr("See where the game was decided.")
        return Card(tr("Game over"), " ".join(filter(None, words)), tuple(choices))

    def _watching(self) -> Card:
        referee, pace = self._referee, self._pace_ms
        paused = referee.paused
        faster = PACES_MS[(PACES_MS.index(pace.value) + 1) % len(PACES_MS)]
        choices = (
            Choice(tr("Resume") if paused else tr("Pause"), lambda: referee.set_paused(not paused)),
            Choice(tr("One move"), referee.step),
            Choice(tr("Speed: {speed}", speed=PACES[pace.value]), lambda: pace.set(faster)),
        )
        return Card(tr("Computer against computer"), choices=choices, lines=1)
