"""What the coach makes of the moves that the player tries after a review."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from core.engine import Assessment, Record, Review, tasks
from core.engine.node import Node
from core.model.match import Match
from core.model.reviewer import Reviewer
from core.model.thinker import Thinker

_SECONDS = 1.2


class Retry(QObject):
    """Reviews the player's latest move away from the reviewed game, before any reply to it."""

    changed = Signal()

    def __init__(self, match: Match, reviewer: Reviewer, thinker: Thinker) -> None:
        super().__init__(match)
        self.review: Review | None = None
        """Of a game that is just that move. None while it is on its way."""
        self.leaves_no_chain = False
        """Whether it is proved that the opponent has no forcing win after the move."""
        self._node: Node | None = None
        self._match, self._reviewer, self._thinker = match, reviewer, thinker
        match.move_added.connect(self._judge)
        reviewer.changed.connect(self._forget)

    @property
    def node(self) -> Node | None:
        """The move, for as long as it or the reply to it is the last one played."""
        return self._node if self._node in self._match.current.path()[-2:] else None

    def end(self) -> None:
        """Go back to the review."""
        self._forget()
        self._reviewer.return_home()

    def _judge(self, node: Node) -> None:
        match, reviewer, parent = self._match, self._reviewer, node.parent
        assert parent
        is_tried = reviewer.review and reviewer.home not in parent.path() and node is match.current
        if is_tried and parent.position.turn in match.people:
            self._node, self.review = node, None
            self._thinker.submit(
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
        self._thinker.cancel(self)
        self._node = self.review = None
