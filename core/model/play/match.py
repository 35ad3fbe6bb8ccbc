"""Every way in which a match can change. Nothing else writes to its tree or its state."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject

from core.engine import HUMAN, Grade, Move, Review
from core.engine.record.node import Fork, Node
from core.engine.record.tree import GameTree
from core.engine.rules.results import Ending
from core.model.play.endings import Endings, identify
from core.model.play.match_state import EditKind, FirstWin, LineEdit, MatchChange, MatchState
from core.model.play.players import MakePlayer
from core.model.play.read_only_match import ReadOnlyMatch
from core.storage import by_message, games
from core.storage.keeping import LibraryEntry

_MINOR = MatchChange()


class Match(ReadOnlyMatch):
    """Each command completes its change, and then ends in `_commit`: store, rate, notify."""

    def __init__(
        self, tree: GameTree, make_player: MakePlayer, parent: QObject | None = None
    ) -> None:
        super().__init__(tree, make_player, parent)
        self.store: Callable[[], None] = lambda: None
        """Writes the match to disk, and rates a new result. Its `MatchPersister` sets this."""
        self.load(tree)

    # Playing

    def load(self, tree: GameTree, state: MatchState | None = None, *, saved: bool = True) -> None:
        """Start on another game. Unless it is `saved` already, it counts as modified."""
        state = state or MatchState()
        self.tree, self.state = tree, replace(state, has_ended=state.has_ended or tree.finished)
        if self.is_by_message:
            tree.current = tree.root.end()
        self.shown = self._route = tree.current
        self.analysing = self._composing = False
        self._endings = Endings(tree)
        self._displaced: dict[Node, Node] = {}  # Each move that took another's place as the next.
        self._text = ""
        self._saved_text = self.text if saved else ""
        self.lineup.start_afresh()
        self.lineup.seat(tree, self.state)
        self._commit(MatchChange(loaded=True, lines=True, players=True))

    def play(self, move: Move, clock: float | None = None) -> None:
        """Add a move to the line being played, or raise `IllegalMoveError`."""
        node = self.current.add(move)
        if self.is_by_message:  # If the side was not known, it is now.
            by_message.mark(self.tree, self.current.position.turn)
        node.clock = node.clock if clock is None else clock
        self._add(node, self.shown if self.browsing else node)

    def play_shown(self, move: Move) -> None:
        """Make a move for either side in the position being looked at, and go on from there."""
        node = self.shown.add(move)
        self._note_help()
        if self.analysing:
            self._try_out(node, MatchChange(move=node))
        else:
            self._add(node, node)

    def play_from(self, node: Node) -> None:
        """Go on with the game from a position. Every line stays."""
        self._note_help()
        self.tree.take_up(node)
        change = MatchChange(analysing=self.analysing)
        self.analysing = self._composing = False
        self._commit_lines(node, node, change)

    def conclude(self, ending: Ending) -> None:
        """End an unfinished game where play stands."""
        node = self.current
        self.tree.take_up(node)
        node.stop()
        node.ending = ending
        self._commit_lines(node, node, is_played=True)

    def seat(self, seats: Mapping[str, str], names: Mapping[str, str] | None = None) -> None:
        """Change who plays from here on, and what people are called. Who has played is a fact."""
        before = self.seats
        if not self.tree.finished:
            self.tree.seats |= seats
            for side, name in (names or {}).items():
                self.tree.set_name(side, name)
        elif not self.is_over:
            self.state = replace(self.state, retry_seats=before | dict(seats))
        if self.seats != before and self.current.ply > 1:
            self._note_help()
        self._text = ""
        self._commit(MatchChange(players=self.lineup.seat(self.tree, self.state)))

    def choose_next_opponent(self, side: str, choice: str) -> None:
        """Note who should play a side in a rematch of a finished game."""
        self.state = replace(self.state, next_seats={side: choice})
        self._commit(store=False)

    def spend(self, seconds: float) -> None:
        """Add to the time that this turn has taken. The `Clock` announces and stores that."""
        self.state = replace(self.state, spent=self.state.spent + seconds)

    def set_paused(self, paused: bool) -> None:
        """Hold or release the game."""
        if paused != self.state.paused:
            self.state = replace(self.state, paused=paused)
            self._commit()

    def mark_assisted(self) -> None:
        """Note that the player has had help in an unfinished game."""
        if not self.state.assisted and not self.tree.finished:
            self._note_help()
            self._commit()

    # Looking

    def show(self, node: Node, *, along: Node | None = None) -> None:
        """Look at a position. Stepping on follows its own line, or the one to `along`."""
        self.shown, self._route = node, along or node
        self._commit(store=False)

    def show_ply(self, ply: int) -> None:
        """Look at another position of `line`."""
        line = self.line
        self.show(line[max(0, min(ply, len(line) - 1))], along=self._route)

    def set_analysing(self, analysing: bool) -> None:
        """Begin to analyse, or go back to the game."""
        if analysing != self.analysing:
            self.analysing = analysing
            self._composing = analysing and not (self.tree.root.children or self.is_by_message)
            if not analysing:
                self.shown = self._route = self.current
            self._commit(MatchChange(analysing=True))

    # Going back, and editing lines

    def take_back_to(self, target: Node) -> None:
        """Take back the moves after a node. They stay in the tree, out of sight."""
        last = self.shown if self.analysing else self.current
        for node in reversed(last.path()[target.ply + 1 :]):
            # Where a line goes on, or analysis has gone back into the game, this only steps back.
            if not node.next and not (self.analysing and self.is_in_game(node)):
                node.take_back(in_favour_of=self._displaced.get(node))
        self._note_help()
        self._commit_lines(self.current if self.analysing else target, target)

    def bring_back(self, target: Node) -> None:
        """Make again the moves up to a node, which were taken back."""
        if self.analysing:
            self._try_out(target)
        else:
            self.tree.take_up(target)
            self._commit_lines(target, target)

    def reopen(self) -> None:
        """Take back the resignation, agreement or forfeit at which play stands."""
        self.current.ending = None
        self.state = replace(self.state, spent=0)
        self._commit_lines(self.current, self.current)

    def retry(self, node: Node) -> None:
        """Go back to just before a move, with the player on the side that made it."""
        assert node.parent
        side = node.parent.position.turn
        if not self.players[side].is_person:
            seats = {side: HUMAN, self.game.opponent(side): self.seats[side]}
            if self.tree.finished:
                self.state = replace(self.state, retry_seats=seats)
            else:
                self.tree.reseat(seats)
        self.play_from(node.parent)

    def resume(self, node: Node, seats: Mapping[str, str]) -> None:
        """Come back from a retry to where play stood, and to who was playing."""
        if not self.tree.finished:
            self.tree.reseat(seats)
        self.play_from(node)

    def promote(self, node: Node) -> None:
        """Put the variation that holds a node in the place of the line that it leaves."""
        head = node.branch_point()
        if head and head.parent:
            edit = self._begin_edit(EditKind.PROMOTE, head)
            head.parent.continue_with(head)
            is_main = not head.branch_point()
            if is_main:
                self._note_help()
            self._commit_edit(edit, head.end() if is_main else self.current, node)

    def delete(self, node: Node) -> None:
        """Remove a move and all that follows from it."""
        if node.parent:
            edit, current = self._begin_edit(EditKind.DELETE, node), self.current
            node.parent.remove(node)
            if not self.tree.holds(current):
                current = self.tree.root.end()
                self._note_help()
            self._commit_edit(edit, current, node.parent)

    def revert(self, edit: LineEdit) -> None:
        """Put the lines back as they were. Those that have been added since become variations."""
        tree, before = self.tree, edit.state
        edit.fork.restore()
        current = tree.find(edit.current if edit.moves_play else self.current)
        tree.take_up(current)
        if edit.moves_play:
            self.state = replace(self.state, has_ended=before.has_ended)
        self._commit_lines(
            current, current if edit.shown is edit.current else tree.find(edit.shown)
        )
        if before.retry_seats and tree.finished and not self.state.retry_seats:
            self.seat(before.retry_seats)

    # Notes

    def set_comment(self, node: Node, text: str) -> None:
        """Replace the player's words on a move, or on the start."""
        if text.strip() != node.words:
            node.comments = [text.strip()] if text.strip() else []
            self._commit_notes(node)

    def set_mark(self, node: Node, mark: str) -> None:
        """Give a move one of `MARKS`, or none."""
        node.mark = mark
        self._commit_notes(node)

    def set_grades(self, line: Sequence[Node], review: Review) -> None:
        """Put a review's grades, and the better moves, in place of an earlier review's."""
        for node, (ply, _, grade, better) in zip(line[1:], review.proved, strict=True):
            is_told = not (review.moves[ply - 1].grade is Grade.BEST and review.seemed_lost(ply))
            is_proved, is_estimated = grade is not Grade.UNKNOWN, ply in review.estimated
            node.grade, node.better = (grade, better) if is_told and is_proved else (None, None)
            node.estimated_grade = review.estimated[ply].grade if is_told and is_estimated else None
            node.words_after_grade = 0
        if review.first_danger and not (node := line[review.first_danger.ply]).grade:
            node.estimated_grade = Grade.MISTAKE
        self._commit_notes(*line[1:])

    # A friend

    def part_from_friend(self) -> None:
        """Make a game at two computers one between two people here."""
        self.state = replace(self.state, pairing=None)
        self._commit_lines(self.current, self.shown)

    def play_by_message(self, side: str, names: Mapping[str, str] | None = None) -> None:
        """Play one side of an unfinished game here, and have the other's moves sent."""
        by_message.mark(self.tree, side, self.tree.key and by_message.id_from(self.tree.key))
        for each, name in (names or {}).items():
            self.tree.set_name(each, name)
        self._commit_main_line()

    def stop_messages(self) -> None:
        """Make a game by message one between two people here."""
        by_message.unmark(self.tree)
        self._commit_main_line()

    def mark_sent(self) -> None:
        """Note that the game as it stands has been copied for the friend."""
        by_message.mark_sent(self.tree)
        self._endings.settle()
        self._text = ""
        self._commit()

    def follow(self, message: GameTree, side: str | None) -> None:
        """Make a message the main line of an unfinished game, of which `side` is played here."""
        if not self.tree.finished:
            by_message.follow(self.tree, message, side)
            self._commit_main_line()

    def set_beside(self, message: GameTree) -> None:
        """Keep a message's moves as a variation."""
        by_message.set_beside(self.tree, message)
        self._commit_main_line()

    # Where it is kept

    def mark_saved(self, path: Path, file_fingerprint: str) -> None:
        """Note that the game as it stands is in a file."""
        self._saved_text = self.text
        self.state = replace(self.state, path=path, file_fingerprint=file_fingerprint)
        self._commit()

    def enter_library(self) -> None:
        """Give the game a place in the library and, unless it is finished, a date and a key."""
        if not self.tree.finished:
            identify(self.tree, self.state)
            self._text = ""
        self.set_entry(
            self.state.entry or LibraryEntry(games.ending_key(self.tree) or games.new_key())
        )

    def set_entry(self, entry: LibraryEntry) -> None:
        """Note the game's place in the library."""
        self.state = replace(self.state, entry=entry)
        self._commit(store=False)

    def mark_kept(self, entry: LibraryEntry, text: str) -> None:
        """Note that some text of the game is in the library. A file of its own may lag behind."""
        self.state = replace(self.state, uncounted=False)
        if not self.state.path:
            self._saved_text = text
        self.set_entry(entry)

    def mark_first_win(self, side: str, level: str) -> None:
        """Note that the game's end is the player's first win against a level."""
        self.state = replace(self.state, first_win=FirstWin(self.tree.root.end(), side, level))
        self._commit(store=False)

    def rejoin(self, earlier: GameTree) -> None:
        """Take on the players, tags and notes that the library has for this same ending."""
        self.tree.seats, self.tree.tags = earlier.seats, earlier.tags
        self.tree.root.absorb(earlier.root)
        self._endings.settle()
        self._commit_lines(self.current, self.shown)

    def _note_help(self) -> None:
        """Count the change under way as help, unless the game has its result already."""
        if not self.state.has_ended:
            self.state = replace(self.state, assisted=True)

    def _add(self, node: Node, shown: Node) -> None:
        rival = node.parent.next if node.parent else None
        self.tree.take_up(node)
        if rival and rival.branch_point() is rival:
            self._displaced[node] = rival
        self._commit_lines(node, shown, MatchChange(move=node), is_played=True)

    def _try_out(self, node: Node, change: MatchChange = _MINOR) -> None:
        """Look at a move of analysis. The first line tried on an empty board becomes the game."""
        self.tree.reveal(node)
        if self._composing and node.parent is self.tree.root.end():
            self.tree.make_main(node)
        self._commit_lines(self.current, node, change)

    def _begin_edit(self, kind: EditKind, head: Node) -> LineEdit:
        assert head.parent
        return LineEdit(kind, head, Fork(head.parent), self.current, self.shown, self.state)

    def _commit_edit(self, edit: LineEdit, current: Node, shown: Node) -> None:
        edit = edit._replace(moves_play=current is not edit.current)
        self._commit_lines(current, shown, MatchChange(edit=edit))

    def _commit_main_line(self) -> None:
        """Go back to the game, at its end."""
        change, end = MatchChange(analysing=self.analysing), self.tree.root.end()
        self.analysing = self._composing = False
        self._commit_lines(end, end, change)

    def _commit_notes(self, *nodes: Node) -> None:
        self._text = ""
        self._commit(MatchChange(notes=nodes))

    def _commit_lines(
        self, current: Node, shown: Node, change: MatchChange = _MINOR, *, is_played: bool = False
    ) -> None:
        """Bring all else in step with the lines. Only a result that `is_played` here counts."""
        tree = self.tree
        current = tree.root.end() if self._composing else current
        if current is not tree.current:
            tree.current, self.state = current, replace(self.state, spent=0)
        if shown is not self.shown or not tree.holds(self._route):
            self._route = shown
        self.shown, self._text = shown, ""
        self.state = self._endings.follow(self.state)
        if not tree.finished or self.is_over:
            self.state = replace(self.state, retry_seats=None)
        is_first_result = tree.finished and not self.state.has_ended
        if is_first_result:
            self.state = replace(self.state, has_ended=True, uncounted=is_played)
        reseated = self.lineup.seat(tree, self.state)
        ended = is_first_result and is_played
        self._commit(change._replace(lines=True, players=reseated, ended=ended))

    def _commit(self, change: MatchChange = _MINOR, *, store: bool = True) -> None:
        """Store and rate a change, and only then notify. One made meanwhile waits its turn."""
        is_first = not self._unheard
        self._unheard.append(change)
        try:
            if store:
                self.store()
        finally:
            if is_first:
                while self._unheard:
                    self.changed.emit(self._unheard[0])
                    self._unheard.popleft()
                self.settled.emit()
