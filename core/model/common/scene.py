"""What every board view shows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.engine import Game, Move, Position, Threat, ThreatKind, Verdict
from core.engine.rules.idea import Idea


class Ghost(NamedTuple):
    """A move that is shown but not played."""

    side: str
    move: Move


@dataclass(frozen=True, kw_only=True)
class BoardState:
    """Pieces and the marks on them."""

    pieces: Mapping[int, str]
    position: Position | None = None
    """None while the pieces are being set up."""
    last_move: Move | None = None
    playable: bool = False
    """Whether a click may move for the side to move."""
    hint: Move | None = None
    threats: tuple[Threat, ...] = ()
    verdicts: Mapping[Move, Verdict] = field(default_factory=dict)
    ghosts: tuple[Ghost, ...] = ()
    """A line of play from `position`, to be numbered from 1."""
    estimates: Mapping[Move, Mapping[str, float]] = field(default_factory=dict)
    """For moves whose verdict is empty: the chances of each side and of `DRAW`."""
    region: tuple[int, ...] = ()
    """The cells among which a hint's move lies."""
    idea: Idea | None = None
    numbered: tuple[tuple[int, Move], ...] = ()
    """The moves that have led here, each with its number."""

    @classmethod
    def of(
        cls, position: Position, last_move: Move | None = None, *, playable: bool = False
    ) -> BoardState:
        """Show a position with no marks."""
        playable = playable and not position.outcome
        return cls(
            pieces=position.pieces(), position=position, last_move=last_move, playable=playable
        )


def cells_to_block(state: BoardState) -> set[int]:
    """Find the marked cells that the side to move must take, having no win of its own."""
    if not state.position:
        return set()
    wins = [threat for threat in state.threats if threat.kind is ThreatKind.WIN]
    has_turn_passed = len(state.ghosts) % 2 == 1
    if any((win.side == state.position.turn) != has_turn_passed for win in wins):
        return set()
    return {win.cell for win in wins}


def is_one_move_on(before: BoardState, now: BoardState) -> bool:
    """Say whether one state of the board comes of another by its last move."""
    position, move = before.position, now.last_move
    if not (position and move and move in position.moves()):
        return False
    return position.play(move) == now.position


class Scene(QObject):
    """The board's state, and where the player is pointing. All views share one, so they agree."""

    changed = Signal()
    """There is a new state."""
    pointed = Signal()
    """The hover, cursor, selection or indicated moves have changed."""

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.state = BoardState.of(game.start)
        self.hover: int | None = None
        """The cell under the mouse."""
        self.cursor: int | None = None
        """The cell of the keyboard cursor, while it is in use."""
        self.selection: int | None = None
        """The piece that is about to be moved."""
        self.indicated: tuple[Move, ...] = ()
        """A move or cell that is pointed at in a panel, and any that are the same by symmetry."""

    def show(self, state: BoardState) -> None:
        """Change the state. A selection lasts only while its position can be played."""
        if state != self.state:
            if state.position != self.state.position or not state.playable:
                self.selection = None
            self.state = state
            self.changed.emit()

    def set_hover(self, cell: int | None) -> None:
        """Move the hover."""
        self._point("hover", cell)

    def set_cursor(self, cell: int | None) -> None:
        """Move or hide the keyboard cursor."""
        self._point("cursor", cell)

    def set_selection(self, cell: int | None) -> None:
        """Select a piece, or none."""
        self._point("selection", cell)

    def set_indicated(self, moves: tuple[Move, ...]) -> None:
        """Point at some moves, or none. The hover goes along, for views that know no more."""
        if moves != self.indicated:
            self.indicated, self.hover = moves, moves[0].target if moves else None
            self.pointed.emit()

    def _point(self, name: str, value: int | None) -> None:
        if getattr(self, name) != value:
            setattr(self, name, value)
            self.pointed.emit()
