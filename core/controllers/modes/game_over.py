"""What the coach says when a game has ended."""

from __future__ import annotations

from core.engine import tr
from core.engine.rating import SETTLED_DEVIATION
from core.engine.score import format_points
from core.engine.text import excerpt
from core.library.games import ending_key
from core.model.cards import Card
from core.model.match import Match
from core.model.storage.ratings import Ratings
from core.model.words import seat_title


def heading(match: Match) -> Card:
    """Begin the card, which hails a first win against a level."""
    game, win = match.game, match.standing.first_win
    if not win or match.current is not win.end or match.tree.record().result != win.side:
        return Card(tr("Game over"))
    text = tr("That is your first win against it as {side}.", side=game.side_titles[win.side])
    return Card(tr("★ You beat {level}!", level=seat_title(game, win.level)), text, tone="good")


def score_news(match: Match) -> str:
    """Give the running score of two people, or of any rematch."""
    if not match.standing.score and len(match.people) < 2:
        return ""
    first, second = (
        f"{excerpt(match.title_of(side), 24)} {format_points(points)}"
        for side, points in match.score.items()
    )
    return tr("Score: {first}, {second}.", first=first, second=second)


def rating_news(match: Match, ratings: Ratings) -> str:
    """Say what the library has of the game's rating, and which level suits the player now."""
    if len(match.people) != 1 or not match.is_over:
        return ""
    game, side, entry = match.game, match.people[0], match.standing.entry
    keys, history = (ending_key(match.tree), entry and entry.key), ratings.history(side)
    place = next((at for at, rated in enumerate(history) if rated.subject in keys), None)
    if place is None:
        helped = tr("A game with help, such as a hint or undo, is not rated.")
        return helped if match.standing.assisted else ""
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
