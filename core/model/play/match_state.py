"""The values that describe a match beyond its tree, and a change to it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from core.engine.record.node import Fork, Node
from core.storage.keeping import LibraryEntry

if TYPE_CHECKING:  # The protocol is slow to import, and most windows never need it.
    from core.protocol.pairing import Pairing


class FirstWin(NamedTuple):
    """Where a game became the player's first unaided win on a side against a level."""

    end: Node
    side: str
    level: str


@dataclass(frozen=True)
class MatchState:
    """What is true of a game in this window, and is not in its file."""

    path: Path | None = None
    """The file that it came from or was last saved to."""
    assisted: bool = False
    """Whether the player has had help, such as a hint or an undo."""
    has_ended: bool = False
    """Whether it has ever had a result. A game ends only once, however it is replayed."""
    uncounted: bool = False
    """Whether that result was played out here, and the library has yet to count it."""
    first_win: FirstWin | None = None
    retry_seats: Mapping[str, str] | None = None
    """Who plays a retry of a finished game, if not those who played the game."""
    next_seats: Mapping[str, str] = field(default_factory=dict)
    """The opponent that has been chosen since the game ended, on the side that it takes."""
    file_fingerprint: str = ""
    """Of what its file held when it was opened or saved."""
    entry: LibraryEntry | None = None
    spent: float = 0
    """The seconds that the turn being played has taken so far."""
    paused: bool = False
    """Whether the clocks or the two computers are held."""
    score: Mapping[str, float] = field(default_factory=dict)
    """In a rematch, the points that each side's player has from the earlier games."""
    pairing: Pairing | None = None
    """The tie to a friend at another computer. It outlasts the game's end, for a rematch."""

    @property
    def friend_side(self) -> str | None:
        """The side that is played at another computer, until the game ends."""
        pairing = self.pairing
        return pairing.friend_side if pairing and not pairing.shared.is_over else None


class EditKind(Enum):
    """What can be done to a line."""

    PROMOTE = auto()
    DELETE = auto()


class LineEdit(NamedTuple):
    """An edit of the line that begins with `head`, and how things stood just before it."""

    kind: EditKind
    head: Node
    fork: Fork
    current: Node
    shown: Node
    state: MatchState
    moves_play: bool = False
    """Whether play went to another node because of it."""


class MatchChange(NamedTuple):
    """What one command did. The position on show and the state may differ after any."""

    loaded: bool = False
    """There is another game, and so other lines and players too."""
    lines: bool = False
    """Lines were added, removed, reordered or taken back, or play stands elsewhere."""
    players: bool = False
    move: Node | None = None
    """The node that a new move leads to."""
    edit: LineEdit | None = None
    notes: tuple[Node, ...] = ()
    """The nodes that have another comment, mark or grade."""
    analysing: bool = False
    """Analysis has begun or ended."""
    ended: bool = False
    """The game has its first result."""
