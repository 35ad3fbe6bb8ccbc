"""The game itself."""

from __future__ import annotations

from core.controllers.actions import Actions
from core.controllers.coach.review_cards import RetryCards, ReviewCards
from core.controllers.friend.cards import FriendCards
from core.controllers.friend.message_cards import MessageCards
from core.controllers.modes import Mode
from core.controllers.play.game_banner import GameBanner
from core.controllers.play.result_card import ResultCard
from core.engine import Move, Position, tr
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.common.settings import PACES_MS
from core.model.common.status import Card, Choice, Panel
from core.model.session import GameSession
from core.views.common.words import PACES
from core.views.game_ui import GameUi


class GameMode(Mode):
    """Plays moves into the match, and tells the story of the game."""

    def __init__(self, session: GameSession, ui: GameUi, actions: Actions) -> None:
        super().__init__(session)
        self._session, self._actions = session, actions
        self._match, self._referee = session.match, session.referee
        self._banner, self._friend = GameBanner(session, ui), FriendCards(session, actions)
        self._review, self._retry = ReviewCards(session, actions), RetryCards(session, actions)
        self._result, self._message = ResultCard(session, actions), MessageCards(session, actions)

    def board_state(self) -> BoardState:
        """Show the position being looked at. Away from the game's own turn, either side moves."""
        match, node = self._match, self._match.shown
        may_move = match.player_to_move.is_person and not self._referee.halted
        if match.browsing:
            may_move = not match.is_played_elsewhere
        playable = match.analysing or (may_move and not node.outcome)
        state = BoardState.of(node.position, node.move, playable=playable)
        return self._session.coach.marked(
            state if match.analysing else self._commentator.marked(state)
        )

    def banner(self) -> Card:
        """Say whose turn it is, or what is being looked at."""
        return self._friend.banner(self._banner.card())

    def card(self) -> Card | None:
        """Give the review, the result, or what is to be done about a friend or two computers."""
        match = self._match
        if match.analysing:
            return None
        if card := self._commentator.card():
            return card
        if outcome := match.current.outcome:
            return self._result.card(outcome)
        if match.is_by_message:
            return self._message.card()
        return self._friend.card() if match.people else self._watching()

    def panel(self) -> Panel:
        """Follow what is being done with the game."""
        match = self._match
        if match.analysing:
            return Panel.EXPLORE
        if self._session.reviewer.line:
            return Panel.REVIEW
        if match.current.outcome:
            return Panel.FINISHED
        if match.is_shared:
            return Panel.COACHED_FRIEND if self.is_coached() else Panel.FRIEND
        return Panel.PLAY

    def is_coached(self) -> bool:
        """Keep the coach out of a game against a friend, unless the host has let it in."""
        pairing = self._match.state.pairing
        return not pairing or pairing.shared.is_over or pairing.shared.is_coached(pairing.own_side)

    def coached_position(self) -> Position | None:
        """Let the coach speak of any unfinished position."""
        position = self._match.shown.position
        return position if self.is_coached() and not position.outcome else None

    def position_for_puzzle(self) -> Position | None:
        """Offer the position on show, wherever the game may wait to be studied."""
        may_study = self.is_coached() and not self._match.is_shared
        return self._match.shown.position if may_study else None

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

    def _watching(self) -> Card:
        act, pace = self._actions.for_button, self._session.settings.pace_ms
        faster = PACES_MS[(PACES_MS.index(pace.value) + 1) % len(PACES_MS)]
        choices = (
            Choice(tr("Resume") if self._referee.paused else tr("Pause"), act("pause")),
            Choice(tr("One move"), act("step")),
            Choice(tr("Speed: {speed}", speed=PACES[pace.value]), lambda: pace.set(faster)),
        )
        return Card(tr("Computer against computer"), choices=choices)
