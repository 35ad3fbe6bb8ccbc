"""A card for each player: picture, name, rating, clock, score, and whose turn it is."""

from __future__ import annotations

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from core.engine import HUMAN, tr
from core.engine.analysis.ratings import level_rating
from core.engine.rules.results import format_points
from core.engine.text import listed
from core.model.common.status import Panel
from core.model.household import picture_of
from core.model.play.clock import LOW_SECONDS
from core.model.play.read_only_match import ReadOnlyMatch
from core.model.session import GameSession
from core.storage import by_message
from core.views.common.art import PaintPiece, drawing
from core.views.common.labels import CellText, PieceLabel, announce, label
from core.views.common.theme import restyle, scaled
from core.views.common.words import (
    level_title,
    player_title,
    profile_title,
    rating_text,
    seat_title,
)

_PORTRAIT = 34
_SHORT = 580


def clock_text(seconds: float) -> str:
    """Write the time left, rounded down, and with tenths once it is low."""
    minutes, tenths = divmod(int(seconds * 10), 600)
    text = f"{minutes}:{tenths // 10:02}"
    return f"{text}{QLocale().decimalPoint()}{tenths % 10}" if seconds < LOW_SECONDS else text


class PlayerCard(QPushButton):
    """Is pressed to change who plays its side."""

    def __init__(self, side: str, paint_piece: PaintPiece) -> None:
        super().__init__()
        self.setObjectName("player")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)  # So that Enter presses it.
        self.picture = "guest"
        self.name = CellText(None, role="strong", wrap=False)
        self.about = CellText(None, role="small", muted=True, wrap=False)
        self.score, self.clock = label(role="lead", wrap=False), label(role="lead", wrap=False)
        self.clock.setObjectName("clock")
        self._portrait = PieceLabel(self._paint_portrait, _PORTRAIT, side)
        piece = PieceLabel(paint_piece, 22, side)
        self.arrow = label("▾", muted=True, wrap=False)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self.name)
        words.addWidget(self.about)
        words.addStretch()
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(7, 5, 8, 5)
        row.setSpacing(6)
        row.addWidget(self._portrait)
        row.addLayout(words, 1)
        for part in self.score, self.clock, piece, self.arrow:
            row.addWidget(part, alignment=Qt.AlignmentFlag.AlignVCenter)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        """Ask for the room of what is on the card."""
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        """Never squeeze it."""
        return self.sizeHint()

    def _paint_portrait(self, painter: QPainter, rect: QRectF, side: str) -> None:
        drawing(f"avatars/{self.picture}").render(painter, rect)


class PlayerCards(QWidget):
    """Is on show while a game is played, and beside anything else for a clock that never stops."""

    pressed = Signal(str)
    """The player wants to change who plays this side."""

    def __init__(self, session: GameSession, paint_piece: PaintPiece) -> None:
        super().__init__()
        self._match: ReadOnlyMatch = session.match
        self._clock, self._status, self._ratings = session.clock, session.status, session.ratings
        self._data, self._friend = session.data, session.friend
        self._low: set[str] = set()
        self._is_short = False
        self.cards = {side: PlayerCard(side, paint_piece) for side in session.game.sides}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        for side, card in self.cards.items():
            card.clicked.connect(lambda _=False, side=side: self.pressed.emit(side))
            column.addWidget(card)
        self._status.changed.connect(self._follow)
        self._clock.changed.connect(self._show_clocks)

    def fit(self, window_height: int) -> None:
        """Make way for the result in a short window."""
        self._is_short = window_height < scaled(_SHORT)
        self._show_if_wanted()

    def _show_if_wanted(self) -> None:
        match, panel = self._match, self._status.panel
        never_stops = match.is_shared and self._clock.control is not None
        has_score = bool(match.state.score or match.state.pairing)
        fits_beside_result = panel is Panel.FINISHED and (has_score or not self._is_short)
        is_in_play = panel in (Panel.PLAY, Panel.FRIEND, Panel.COACHED_FRIEND)
        self.setVisible(is_in_play or fits_beside_result or never_stops)

    def _follow(self) -> None:
        match, state = self._match, self._match.state
        self._show_if_wanted()
        for side, card in self.cards.items():
            card.picture, name, about = self._describe(side)
            is_to_move = match.current.position.turn == side and not match.current.outcome
            seat = match.seats[side]
            card.name.setText(name, "" if seat == HUMAN else seat_title(match.game, seat))
            card.about.setText(about)
            card.score.setText(format_points(match.score[side]))
            card.score.setVisible(has_score := bool(state.score or state.pairing))
            card.setEnabled(not (match.is_shared or match.is_over))
            card.setToolTip(tr("Change who plays") if card.isEnabled() else "")
            card.arrow.setVisible(card.isEnabled() and not self._clock.control)
            card.setFlat(not is_to_move)
            card.update()
            spoken = [str(match.game.side_titles[side]), name, about]
            spoken += [tr("score {points}", points=card.score.text())] if has_score else []
            spoken += [tr("to move", "it is this player's turn")] if is_to_move else []
            card.setAccessibleName(listed(spoken))

    def _describe(self, side: str) -> tuple[str, str, str]:
        """Return a player's picture, name, and a line about them."""
        match, own = self._match, self._data.profile
        seat, name = match.seats[side], match.players[side].name
        if seat != HUMAN and self._clock.control:  # The clock leaves little room.
            return "robot", seat_title(match.game, seat), tr("Computer")
        if seat != HUMAN:
            rating = level_rating(match.game, seat, side)
            about = tr("Computer · {rating}", rating=rating) if rating else tr("Computer")
            return "robot", level_title(match.game, seat), about
        pairing, title = match.state.pairing, player_title(match, side)
        is_coached = pairing is not None and match.is_shared and pairing.shared.is_coached(side)
        if pairing and side == pairing.friend_side:
            about = tr("With hints") if is_coached else tr("Connected")
            if not match.is_shared:
                about = tr("Your friend")
            elif not self._friend.is_connected:
                about = tr("Not connected")
            return "guest", title, about
        if side == by_message.friend_side(match.tree):
            return "guest", title, tr("By message")
        if side == by_message.own_side(match.tree):
            return picture_of(own), title, tr("Plays {side}", side=match.game.side_titles[side])
        is_alone = len(match.people) == 1
        if not pairing and not (is_alone and self._data.is_own(match.tree, side)):
            profile = self._data.household.player_in(match.tree, side)
            plays = tr("Plays {side}", side=match.game.side_titles[side])
            return picture_of(profile) if profile else "guest", title, plays
        about = tr("With hints") if is_coached else self._own_rating(side)
        return picture_of(own), title if name else profile_title(own), about

    def _own_rating(self, side: str) -> str:
        match, history = self._match, self._ratings.history(side)
        if match.state.assisted and not (match.tree.finished or match.state.pairing):
            return tr("Not rated")
        if not history:
            return tr("No rating yet")
        rating = rating_text(history[-1])
        return rating if self._clock.control else tr("Rating {rating}", rating=rating)

    def _show_clocks(self) -> None:
        clock, titles = self._clock, self._match.game.side_titles
        was_low, self._low = self._low, set()
        for side, card in self.cards.items():
            face = card.clock
            face.setVisible(clock.control is not None)
            if not clock.control:
                continue
            left = clock.left(side)
            face.setText(clock_text(left))
            words = tr("Clock of {side}: {time}", side=titles[side], time=face.text())
            face.setAccessibleName(words)
            restyle(face, "running", clock.running == side)
            restyle(face, "low", left < LOW_SECONDS)
            if left < LOW_SECONDS:
                self._low.add(side)
                if side not in was_low and clock.running == side:
                    announce(self, words)
