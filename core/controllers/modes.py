"""What the board can be used for, and which use has it now."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from core.engine import Move, Position, tr
from core.model.coach.playback import Steps
from core.model.common.scene import BoardState
from core.model.common.status import Card, Choice, Gallery, Page, Panel
from core.model.play.match_state import MatchChange
from core.model.session import GameSession


class Mode(QObject):
    """Takes the player's moves, and says what the board, banner and coach's card show."""

    changed = Signal()
    ended = Signal()

    page = Page.PLAY
    printable: object = None
    """The lesson's name, the theme or the set that Print should offer first."""

    def board_state(self) -> BoardState:
        """Return what the board shows."""
        raise NotImplementedError

    def banner(self) -> Card:
        """Return what stands over the board."""
        raise NotImplementedError

    def card(self) -> Card | None:
        """Return what the coach's card shows."""
        return None

    def panel(self) -> Panel | None:
        """Say what stands beside the board, if the board is on show."""
        return Panel.TASK

    def gallery(self) -> Gallery | None:
        """Return the tiles that stand in the board's place."""
        return None

    def own_hint(self) -> Callable[[], None] | None:
        """Return what gives a hint, if that is not the coach."""
        return None

    def is_coached(self) -> bool:
        """Say whether the coach's lasting marks may be on show."""
        return False

    def coached_position(self) -> Position | None:
        """Return the position that the coach may be asked about."""
        return None

    def position_for_puzzle(self) -> Position | None:
        """Return the position that may be saved as a puzzle, which gives its solution away."""
        return None

    def play(self, move: Move) -> None:
        """Take a legal move, made while the board was playable."""

    def edit(self, cell: int) -> None:
        """Take a click on a cell, made while the pieces were not yet a position."""

    def steps(self) -> Steps:
        """Say where stepping back and forward stands."""
        return Steps()

    def show_step(self, step: int) -> None:
        """Show another step, or the nearest that there is."""

    def close(self) -> None:
        """Stop all work, for good."""
        self.blockSignals(True)
        self.deleteLater()

    def way_out(self) -> Choice:
        """Return the button that goes back to the game."""
        return Choice(tr("Back to the game"), self.ended.emit)

    def reopener(self) -> Callable[[], Mode] | None:
        """Return what makes this puzzle again, for the way back from a lesson."""
        return None

    def step_choices(self) -> tuple[Choice, Choice]:
        """Return the buttons that step back and forward."""
        shown, last = self.steps()
        return (
            Choice(
                tr("Back", "one move back"), (lambda: self.show_step(shown - 1)) if shown else None
            ),
            Choice(
                tr("Forward", "one move on"),
                (lambda: self.show_step(shown + 1)) if shown < last else None,
                True,
            ),
        )


class PageMode(Mode):
    """A page that stands in the board's place."""

    def __init__(self, session: GameSession, page: Page, title: str) -> None:
        super().__init__()
        self.page, self._session, self._title = page, session, title

    def board_state(self) -> BoardState:
        """Leave the game's position on the unseen board."""
        return BoardState.of(self._session.match.shown.position)

    def banner(self) -> Card:
        """Name the page."""
        return Card(self._title)

    def panel(self) -> None:
        """Have none."""


class ModeSwitch(QObject):
    """Keeps the scene and the status equal to what the current mode says."""

    changed = Signal()
    """The mode, or what it shows, has changed."""
    switched = Signal()
    """Another mode has the board."""

    def __init__(self, game_mode: Mode, session: GameSession) -> None:
        super().__init__(session)
        self.current = self._game_mode = game_mode
        self._session = session
        session.changed.connect(self._publish)
        session.match.changed.connect(self._follow_match)

    @property
    def in_game(self) -> bool:
        """Whether the board shows the game."""
        return self.current is self._game_mode

    def enter(self, mode: Mode) -> None:
        """Give the board to a mode. The game waits meanwhile."""
        mode.setParent(self)
        mode.changed.connect(self._publish)
        mode.ended.connect(self.leave)
        self._switch(mode)

    def leave(self) -> None:
        """Go back to the game."""
        if not self.in_game:
            self._switch(self._game_mode)

    def _follow_match(self, change: MatchChange) -> None:
        if change.loaded:
            self.leave()

    def _switch(self, mode: Mode) -> None:
        if not self.in_game:
            self.current.close()
        self.current = mode
        with QSignalBlocker(self._session):  # Or the mode would be published twice.
            self._session.referee.set_suspended(self, not self.in_game)
        self._publish()
        self.switched.emit()

    def _publish(self) -> None:
        mode = self.current
        self._session.scene.show(mode.board_state())
        self._session.status.show(
            mode.page, mode.panel(), mode.banner(), mode.card(), mode.gallery()
        )
        self.changed.emit()
