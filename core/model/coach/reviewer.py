"""The review of a line of the game, and of the moves that are then tried in its place."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from core.engine import Assessment, GradedMove, Record, Review, tasks
from core.engine.analysis.review import seconds_a_position
from core.engine.record.node import Node
from core.model.common.engine_client import EngineClient
from core.model.play.match import Match
from core.model.play.match_state import MatchChange


class Reviewer(QObject):
    """Holds the latest review. It outlives a retry, so that the player can come back to it."""

    changed = Signal()

    def __init__(self, match: Match, engine: EngineClient) -> None:
        super().__init__(match)
        self.review: Review | None = None
        self.line: list[Node] = []
        """The nodes that are reviewed, from the start."""
        self.home = match.current
        """The node that was being played when the review began."""
        self.home_seats = match.seats
        self._match, self._engine, self._began_at = match, engine, match.shown
        self._subject: Record | None = None
        self._assessments: list[Assessment] = []
        match.changed.connect(self._follow)

    @property
    def progress(self) -> float | None:
        """The share that is done of a review under way."""
        return len(self._assessments) / len(self.line) if self._subject else None

    @property
    def retrying(self) -> bool:
        """Whether play has gone back from where it stood."""
        return self.home not in self._match.current.path()

    @property
    def mistakes(self) -> list[GradedMove]:
        """The moves to go through, in order: the people's own faults, and those that lost."""
        if not (review := self.review):
            return []
        record = review.record
        sides = record.humans or record.game.sides
        own = (move for move in review.moves if record.positions[move.ply - 1].turn in sides)
        plies = {move.ply for move in own if move.grade.is_fault}
        plies |= {move.ply for move in (review.turning_point, review.first_danger) if move}
        return [review.moves[ply - 1] for ply in sorted(plies)]

    def graded(self, node: Node) -> GradedMove | None:
        """Return what the review says of the move that leads to a node."""
        return self.review.moves[node.ply - 1] if self.review and node in self.line[1:] else None

    def assessment(self, node: Node) -> Assessment | None:
        """Return what the review has found of a position, with all that the game proves of it."""
        if not self.review or node not in self.line:
            return None
        found, verdict = self._assessments[node.ply], self.review.verdicts[node.ply]
        return found._replace(verdict=verdict)

    def start(self) -> None:
        """Review the line being looked at."""
        self.line, self.home = self._match.line, self._match.current
        self.home_seats, self._began_at = self._match.seats, self._match.shown
        self.review, self._assessments = None, []
        self._subject = self._match.tree.record(self.line[-1])
        self._advance()

    def show(self, ply: int) -> None:
        """Look at a position of the reviewed line, or the nearest that there is."""
        if line := self.line:
            self._match.show(line[max(0, min(ply, len(line) - 1))], along=line[-1])

    def return_home(self) -> None:
        """End a retry."""
        self._match.resume(self.home, self.home_seats)

    def close(self) -> None:
        """Stop a review, or put a finished one away. Its grades stay on the moves."""
        self._engine.cancel(self)
        self.review, self._subject, self.line = None, None, []
        self.changed.emit()

    def leave(self) -> None:
        """Put the review away, and look at the position being played."""
        self.close()
        self._match.show(self._match.current)

    def _follow(self, change: MatchChange) -> None:
        if (change.lines and self._is_gone()) or (change.move and self._is_passed(change.move)):
            self.close()

    def _is_gone(self) -> bool:
        return bool(self.line) and not all(map(self._match.tree.holds, (self.line[-1], self.home)))

    def _is_passed(self, node: Node) -> bool:
        """Whether the player has moved on from the review's end, or the game has ended."""
        match = self._match
        moved_on = match.game.opponent(node.position.turn) in match.people or node.outcome
        return bool(self.review and moved_on) and self.line[-1] in match.current.path()[:-1]

    def _receive(self, assessment: Assessment) -> None:
        self._assessments.insert(0, assessment)
        self._advance()

    def _open_on_the_mistake(self, review: Review) -> None:
        """Show the move that mattered, unless the player has gone elsewhere while waiting."""
        match = self._match
        mistake = review.first_danger or review.turning_point or next(iter(self.mistakes), None)
        if mistake and (match.current, match.shown) == (self.home, self._began_at):
            self.show(mistake.ply)

    def _advance(self) -> None:
        record, done = self._subject, len(self._assessments)
        assert record
        if done < len(record.positions):
            self._engine.submit(
                self,
                tasks.assess,
                record.positions[-1 - done],  # From the end, so that each proof can use later ones.
                receive=self._receive,
                seconds=seconds_a_position(record),
                background=True,
            )
        else:
            self.review, self._subject = Review.of(record, self._assessments), None
            self._match.set_grades(self.line, self.review)
            self._open_on_the_mistake(self.review)
        self.changed.emit()


_SECONDS = 1.2


class Retry(QObject):
    """Reviews the player's latest move away from the reviewed game, before any reply to it."""

    changed = Signal()

    def __init__(self, match: Match, reviewer: Reviewer, engine: EngineClient) -> None:
        super().__init__(match)
        self.review: Review | None = None
        """Of a game that is just that move. None while it is on its way."""
        self.leaves_no_chain = False
        """Whether it is proved that the opponent has no forcing win after the move."""
        self._node: Node | None = None
        self._match, self._reviewer, self._engine = match, reviewer, engine
        match.changed.connect(self._judge)
        reviewer.changed.connect(self._forget)

    @property
    def node(self) -> Node | None:
        """The move, for as long as it or the reply to it is the last one played."""
        return self._node if self._node in self._match.current.path()[-2:] else None

    def end(self) -> None:
        """Go back to the review."""
        self._forget()
        self._reviewer.return_home()

    def _judge(self, change: MatchChange) -> None:
        match, reviewer, node = self._match, self._reviewer, change.move
        if not node or not (parent := node.parent):
            return
        is_tried = reviewer.review and reviewer.home not in parent.path() and node is match.current
        if is_tried and parent.position.turn in match.people:
            self._node, self.review = node, None
            self._engine.submit(
                self,
                tasks.assess_move,
                parent.position,
                node.move,
                reviewer.assessment(parent),
                reviewer.assessment(node),
                receive=self._receive,
                seconds=_SECONDS,
            )
            self.changed.emit()

    def _receive(self, assessments: tuple[Assessment, Assessment]) -> None:
        node = self._node
        assert node
        assert node.parent
        assert node.move
        record = Record.new(self._match.game, start=node.parent.position).play(node.move)
        after = assessments[1]
        self.review = Review.of(record, assessments)
        self.leaves_no_chain = after.escape is not None and not after.forcing
        self.changed.emit()

    def _forget(self) -> None:
        self._engine.cancel(self)
        self._node = self.review = None
