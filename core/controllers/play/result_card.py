"""What is said beside the board at the end of a game."""

from __future__ import annotations

from core.controllers.actions import Actions
from core.controllers.play.game_banner import cause_of
from core.engine import HUMAN, tr
from core.engine.rules.position import DRAW, Outcome
from core.model.common.status import Card, Choice
from core.model.play.new_game import choices_to_go_on
from core.model.session import GameSession
from core.storage import by_message
from core.storage.games import ending_key
from core.views.common.words import is_called_you, player_title, rating_text, seat_title


class ResultCard:
    """Gives the result, its story and the rating, and offers one next step."""

    def __init__(self, session: GameSession, actions: Actions) -> None:
        self._game, self._match, self._ratings = session.game, session.match, session.ratings
        self._data, self._defaults, self._act = session.data, session.defaults, actions.for_button

    def card(self, outcome: Outcome) -> Card:
        """Word the end of the line being played."""
        match, reader = self._match, self._own_side()
        story = self._game.explainer.story(match.tree.record(match.current), reader)
        text = "\n".join(filter(None, [story or cause_of(match, outcome), self._rating_news()]))
        step, *others = self._choices(outcome)
        return Card(
            self._title(outcome),
            text,
            (*others, Choice(tr("Share"), self._act("share"))),
            tone="good" if outcome.winner == reader else "",
            caption=self._first_win(),
            next_step=step,
        )

    def _own_side(self) -> str | None:
        """Return the side of the one person who plays at this computer."""
        if self._match.own_side:
            return self._match.own_side
        people = self._match.people
        is_own = len(people) == 1 and self._data.is_own(self._match.tree, people[0])
        return people[0] if is_own else None

    def _title(self, outcome: Outcome) -> str:
        if outcome.winner == DRAW:
            return tr("A draw")
        if outcome.winner == self._own_side() or is_called_you(self._match, outcome.winner):
            return tr("You win!")
        return tr("{name} wins", name=player_title(self._match, outcome.winner))

    def _first_win(self) -> str:
        match, win = self._match, self._match.state.first_win
        if not win or match.current is not win.end or match.tree.record().result != win.side:
            return ""
        level, side = seat_title(self._game, win.level), self._game.side_titles[win.side]
        return tr("★ Your first win against {level} as {side}", level=level, side=side)

    def _choices(self, outcome: Outcome) -> list[Choice]:
        """List what can be done now, with the likeliest first."""
        match, act = self._match, self._act
        review, rematch = (
            Choice(tr("Review", "button"), act("review")),
            Choice(tr("Rematch"), act("rematch")),
        )
        if by_message.needs_sending(match.tree):
            return [Choice(tr("Copy to send"), act("copy_message")), review, rematch]
        if by_message.is_by_message(match.tree):
            return [rematch, review, Choice(tr("Copy to send"), act("copy_message"))]
        if match.state.pairing or len(match.people) != 1:
            return [rematch, review]
        again, side = Choice(tr("Play again"), act("again")), self._game.opponent(match.people[0])
        level = self._defaults.seats_for(choices_to_go_on(match, self._defaults))[side]
        if level not in (HUMAN, match.seats[side]):
            #: Button: play against a level, such as "Level 3".
            again = again._replace(label=tr("Play {level}", level=seat_title(self._game, level)))
        if outcome.winner == side and review.act and not match.state.next_seats:
            return [review._replace(label=tr("Review the game")), again, rematch]
        return [again, review, rematch]

    def _rating_news(self) -> str:
        """Say what the library has of the game's rating."""
        match = self._match
        if len(match.people) != 1 or not match.is_over:
            return ""
        side, entry = match.people[0], match.state.entry
        keys, history = (ending_key(match.tree), entry and entry.key), self._ratings.history(side)
        place = next((at for at, rated in enumerate(history) if rated.subject in keys), None)
        if place is None:
            why = tr("Only whole games at one level, with no coach or undo, are rated.")
            return why if match.state.assisted else ""
        rated, title = history[place], self._game.side_titles[side]
        rating = rating_text(rated)
        if rated is not history[-1]:
            return tr(
                "After this game, your rating as {side} was {rating}.", side=title, rating=rating
            )
        if not place:
            return tr("Your first rating as {side} is {rating}.", side=title, rating=rating)
        gain = f"{round(rated.rating) - round(history[-2].rating):+}"
        #: {gain} is such as +12.
        return tr(
            "Your rating as {side} is {rating} ({gain}).", side=title, rating=rating, gain=gain
        )
