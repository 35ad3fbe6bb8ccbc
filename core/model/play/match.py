"""The one game that a window holds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.engine import HUMAN, Grade, Move, Review, tr
from core.engine.record.node import Node
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.engine.rules.results import Ending, score_with
from core.model.play.endings import Endings, identify
from core.model.play.match_state import MatchState
from core.model.play.players import Lineup, Player
from core.storage import games
from core.storage.keeping import LibraryEntry


class Match(QObject):
    """A game tree, its two players, the node being played and the node being looked at.

    Every change is complete before any signal is sent, and `changed` is sent before the others.
    """

    changed = Signal()
    """Something that is stored has changed. Being first, it gets a move on disk before it shows."""
    kept = Signal()
    """The game has been written to the library, so `modified` may have changed."""
    loaded = Signal()
    """There is another game. Every signal about its state follows."""
    players_changed = Signal()
    lines_changed = Signal()
    """Lines were added, removed, reordered or taken back."""
    move_added = Signal(object)
    """A move was made, and led to this `Node`."""
    line_displaced = Signal(object, object)
    """A move, the first `Node`, has taken the second's place in the main line."""
    current_changed = Signal()
    """The node being played may have changed."""
    shown_changed = Signal()
    """The node being looked at may have changed."""
    notes_changed = Signal(object)
    """The comment, mark or grade of this `Node` has changed."""
    analysing_changed = Signal()
    ended = Signal()
    """The game has its first result."""

    def __init__(
        self,
        tree: GameTree,
        make_player: Callable[[str, str], Player],
        parent: QObject | None = None,
    ) -> None:
        """`make_player` is given a seat and a person's name."""
        super().__init__(parent)
        self.game = tree.game
        self.lineup = Lineup(make_player, self)
        self.players = self.lineup.players
        self._text = ""
        self.load(tree)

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
        """Whether nothing has been played, written or set up, and there is no file."""
        root = self.tree.root
        is_empty = not root.children and not root.words and root.position == self.game.start
        return is_empty and self.state.path is None

    @property
    def modified(self) -> bool:
        """Whether there is anything that saving would keep."""
        return not self.blank and self.text != self._saved_text

    @property
    def text(self) -> str:
        """The game as a file."""
        self._text = self._text or format_tree(self.tree)
        return self._text

    def title_of(self, side: str) -> str:
        """Name a side's player as well as can be done, if need be by the side."""
        title = str(self.game.side_titles[side])
        if pairing := self.state.pairing:
            title = tr("You") if side == pairing.own_side else tr("Friend")
        elif self.people == [side]:
            title = tr("You")
        return self.players[side].name or title

    def load(self, tree: GameTree, state: MatchState | None = None, *, saved: bool = True) -> None:
        """Start on another game. Unless it is `saved` already, it counts as modified."""
        self.tree, self.state = tree, state or MatchState()
        self.state.has_ended |= tree.finished
        self._endings = Endings(tree, self.state)
        self.shown = self._route = tree.current
        """The node being looked at."""
        self.analysing = False
        """Whether moves are tried for both sides, beside the game and with no reply."""
        self._composing = False
        self._text = ""
        self._saved_text = self.text if saved else ""
        self.lineup.start_afresh()
        self.lineup.seat(tree, self.state)
        for signal in (
            self.changed,
            self.loaded,
            self.players_changed,
            self.analysing_changed,
            self.lines_changed,
            self.current_changed,
            self.shown_changed,
        ):
            signal.emit()

    def play(self, move: Move, clock: float | None = None) -> None:
        """Add a move to the line being played, or raise `IllegalMoveError`."""
        node = self.current.add(move)
        node.clock = node.clock if clock is None else clock
        self._add(node, node if not self.browsing else self.shown)

    def conclude(self, ending: Ending) -> None:
        """End an unfinished game where play stands."""
        node, is_first = self.current, not self.state.has_ended
        self.tree.take_up(node)
        node.stop()
        node.ending = ending
        self.state.uncounted |= is_first
        self.rearrange(node, node)
        if is_first:
            self.ended.emit()

    def play_shown(self, move: Move) -> None:
        """Make a move for either side in the position being looked at, and go on from there."""
        node = self.shown.add(move)
        self.note_help()
        if not self.analysing:
            self._add(node, node)
            return
        self.try_out(node)
        self.move_added.emit(node)

    def try_out(self, node: Node) -> None:
        """Look at a move of analysis. The first line tried on an empty board becomes the game."""
        self.tree.reveal(node)
        if self._composing and node.parent is self.tree.root.end():
            self.tree.make_main(node)
        self.rearrange(self.current, node)

    def play_from(self, node: Node) -> None:
        """Go on with the game from a position. Every line stays."""
        self.note_help()
        self.tree.take_up(node)
        was_analysing, self.analysing, self._composing = self.analysing, False, False
        self.rearrange(node, node)
        if was_analysing:
            self.analysing_changed.emit()

    def retry(self, node: Node) -> None:
        """Go back to just before a move, with the player on the side that made it."""
        assert node.parent
        side = node.parent.position.turn
        if not self.players[side].is_person:
            seats = {side: HUMAN, self.game.opponent(side): self.seats[side]}
            if self.tree.finished:
                self.state.retry_seats = seats
            else:
                self.tree.reseat(seats)
        self.play_from(node.parent)

    def resume(self, node: Node, seats: Mapping[str, str]) -> None:
        """Come back from a retry to where play stood, and to who was playing."""
        if not self.tree.finished:
            self.tree.reseat(seats)
        self.play_from(node)

    def rearrange(self, current: Node, shown: Node) -> None:
        """Announce a change to the tree's lines, with the nodes to be played and looked at."""
        self._move_to(current, shown)
        self.state.has_ended |= self.tree.finished
        self._announce_lines()

    def show(self, node: Node, *, along: Node | None = None) -> None:
        """Look at a position. Stepping on follows its own line, or the one to `along`."""
        self.shown, self._route = node, along or node
        self.shown_changed.emit()

    def show_ply(self, ply: int) -> None:
        """Look at another position of `line`."""
        line = self.line
        self.show(line[max(0, min(ply, len(line) - 1))], along=self._route)

    def set_analysing(self, analysing: bool) -> None:
        """Begin to analyse, or go back to the game."""
        if analysing != self.analysing:
            self.analysing = analysing
            self._composing = analysing and not self.tree.root.children
            self.changed.emit()
            self.analysing_changed.emit()
            if not analysing:
                self.show(self.current)

    def is_in_game(self, node: Node) -> bool:
        """Whether a node was played, rather than entered as analysis."""
        return not self._composing and (not node.branch_point() or node in self.current.path())

    def seat(self, seats: Mapping[str, str], names: Mapping[str, str] | None = None) -> None:
        """Change who plays from here on, and what people are called. Who has played is a fact."""
        before = self.seats
        if not self.tree.finished:
            self.tree.seats |= seats
            for side, name in (names or {}).items():
                self.tree.set_name(side, name)
        elif not self.is_over:
            self.state.retry_seats = before | dict(seats)
        if self.seats != before and self.current.ply > 1:
            self.note_help()
        if self.lineup.seat(self.tree, self.state):
            self._note_change()
            self.players_changed.emit()

    def set_comment(self, node: Node, text: str) -> None:
        """Replace the player's words on a move, or on the start."""
        if text.strip() != node.words:
            node.comments = [text.strip()] if text.strip() else []
            self._announce_notes(node)

    def set_mark(self, node: Node, mark: str) -> None:
        """Give a move one of `MARKS`, or none."""
        node.mark = mark
        self._announce_notes(node)

    def set_grades(self, line: Sequence[Node], review: Review) -> None:
        """Put a review's grades, and the better moves, in place of an earlier review's."""
        for node, (ply, _, grade, better) in zip(line[1:], review.proved, strict=True):
            node.grade, node.better = (None, None) if grade is Grade.UNKNOWN else (grade, better)
            node.estimated_grade = review.estimated[ply].grade if ply in review.estimated else None
            node.words_after_grade = 0
        self._announce_notes(*line[1:])

    def mark_saved(self, path: Path, file_fingerprint: str) -> None:
        """Note that the game as it stands is in a file."""
        self._saved_text = self.text
        self.state.path, self.state.file_fingerprint = path, file_fingerprint
        self.changed.emit()

    def enter_library(self) -> None:
        """Give the game a place in the library and, unless it is finished, a date and a key."""
        if not self.tree.finished:
            identify(self.tree, self.state)
            self._text = ""
        key = games.ending_key(self.tree) or games.new_key()
        self.state.entry = self.state.entry or LibraryEntry(key)

    def mark_kept(self, entry: LibraryEntry, text: str) -> None:
        """Note that some text of the game is in the library. A file of its own may lag behind."""
        self.state.entry, self.state.uncounted = entry, False
        if not self.state.path:
            self._saved_text = text
        self.kept.emit()

    def rejoin(self, earlier: GameTree) -> None:
        """Take on the players, tags and notes that the library has for this same ending."""
        self.tree.seats, self.tree.tags = earlier.seats, earlier.tags
        self.tree.root.absorb(earlier.root)
        self._endings.settle()
        self._announce_lines()
        self.notes_changed.emit(self.shown)

    def mark_paused(self, paused: bool) -> None:
        """Note whether the game is held, so that it comes back that way."""
        if paused != self.state.paused:
            self.state.paused = paused
            self.changed.emit()

    def mark_assisted(self) -> None:
        """Note and store that the player has had help in an unfinished game."""
        if not self.state.assisted and not self.tree.finished:
            self.note_help()
            self.changed.emit()

    def note_help(self) -> None:
        """Count the change under way as help, unless the game has its result already."""
        self.state.assisted |= not self.state.has_ended

    def _add(self, node: Node, shown: Node) -> None:
        rival = node.parent.next if node.parent else None
        self.tree.take_up(node)
        self._move_to(node, shown)
        ends = self.tree.finished and not self.state.has_ended
        self.state.has_ended |= ends
        self.state.uncounted |= ends
        self._announce_lines()
        if rival and rival.branch_point() is rival:
            self.line_displaced.emit(node, rival)
        self.move_added.emit(node)
        if ends:
            self.ended.emit()

    def _move_to(self, current: Node, shown: Node) -> None:
        current = self.tree.root.end() if self._composing else current
        if current is not self.current:
            self.tree.current, self.state.spent = current, 0
        if shown is not self.shown or not self.tree.holds(self._route):
            self._route = shown
        self.shown = shown
        self._endings.follow()
        if not self.tree.finished or self.is_over:
            self.state.retry_seats = None

    def _note_change(self) -> None:
        self._text = ""
        self.changed.emit()

    def _announce_lines(self) -> None:
        reseated = self.lineup.seat(self.tree, self.state)
        self._note_change()
        if reseated:
            self.players_changed.emit()
        self.lines_changed.emit()
        self.current_changed.emit()
        self.shown_changed.emit()

    def _announce_notes(self, *nodes: Node) -> None:
        self._note_change()
        for node in nodes:
            self.notes_changed.emit(node)
