"""A match as views see it."""

from __future__ import annotations

from collections import deque

from PySide6.QtCore import QObject, Signal

from core.engine.record.node import Node
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.engine.rules.results import score_with
from core.model.play.match_state import MatchChange, MatchState
from core.model.play.players import Lineup, MakePlayer, Player
from core.storage import by_message


class ReadOnlyMatch(QObject):
    """A game tree, its two players, the node being played and the node being looked at.

    A view is given its match as this type, so that mypy refuses any command from it.
    """

    changed = Signal(object)
    """A `MatchChange` is complete and stored. Changes arrive in the order of their making."""
    settled = Signal()
    """Everyone has heard of every change."""

    def __init__(self, tree: GameTree, make_player: MakePlayer, parent: QObject | None) -> None:
        super().__init__(parent)
        self.game, self.tree, self.state = tree.game, tree, MatchState()
        self.lineup = Lineup(make_player, self)
        self.players = self.lineup.players
        self.shown = tree.current
        """The node being looked at."""
        self.analysing = False
        """Whether moves are tried for both sides, beside the game and with no reply."""
        self._route = tree.current  # A node of the line that stepping on follows.
        self._composing = False  # Whether analysis began on an empty board, and so makes the game.
        self._text = self._saved_text = ""
        self._unheard = deque[MatchChange]()

    @property
    def is_changing(self) -> bool:
        """Whether a change is being stored or announced, so that `settled` is yet to come."""
        return bool(self._unheard)

    @property
    def current(self) -> Node:
        """The node being played."""
        return self.tree.current

    @property
    def line(self) -> list[Node]:
        """The line that stepping back and forward follows. It passes through `shown`."""
        return self._route.end().path()

    @property
    def browsing(self) -> bool:
        """Whether a position other than the one being played is looked at."""
        return self.shown is not self.current

    @property
    def is_over(self) -> bool:
        """Whether play stands at the end of a finished game, rather than in a retry of it."""
        return self.tree.finished and self.current is self.tree.root.end()

    @property
    def seats(self) -> dict[str, str]:
        """Who plays each side now: `HUMAN` or the name of a level."""
        return dict(self.state.retry_seats or self.tree.seats)

    @property
    def people(self) -> list[str]:
        """The sides that are played at this computer's board."""
        return [side for side, player in self.players.items() if player.is_person]

    @property
    def is_shared(self) -> bool:
        """Whether a friend holds this game too, so that it changes only in step with theirs."""
        return self.state.friend_side is not None

    @property
    def is_by_message(self) -> bool:
        """Whether an unfinished game is played by message, so that its main line is not free."""
        return by_message.is_under_way(self.tree)

    @property
    def is_played_elsewhere(self) -> bool:
        """Whether an unfinished game has a friend's moves in it, which nobody here may choose."""
        return self.is_shared or self.is_by_message

    @property
    def own_side(self) -> str | None:
        """The side that is played here against a friend who is elsewhere, even after the end."""
        pairing = self.state.pairing
        return pairing.own_side if pairing else by_message.own_side(self.tree)

    @property
    def awaits_message(self) -> bool:
        """Whether there is a message yet to be sent or to come, so that the game stays open."""
        return self.is_by_message or by_message.needs_sending(self.tree)

    @property
    def score(self) -> dict[str, float]:
        """The points of each side's player, from this game and any that led to it."""
        outcome = self.tree.root.end().outcome
        return score_with(self.game, self.state.score, outcome.winner if outcome else "*")

    @property
    def player_to_move(self) -> Player:
        """The player whose turn it is in the position being played."""
        return self.players[self.current.position.turn]

    @property
    def blank(self) -> bool:
        """Whether nothing has been played, written, set up or sent, and there is no file."""
        root = self.tree.root
        is_empty = not root.children and not root.words and root.position == self.game.start
        return is_empty and self.state.path is None and not by_message.has_been_sent(self.tree)

    @property
    def modified(self) -> bool:
        """Whether there is anything that saving would keep."""
        return not self.blank and self.text != self._saved_text

    @property
    def text(self) -> str:
        """The game as a file."""
        self._text = self._text or format_tree(self.tree)
        return self._text

    def is_in_game(self, node: Node) -> bool:
        """Whether a node was played, rather than entered as analysis."""
        return not self._composing and (not node.branch_point() or node in self.current.path())
