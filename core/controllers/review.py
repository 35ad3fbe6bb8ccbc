"""Reviewing a game."""

from __future__ import annotations

from PySide6.QtCore import QObject

from core.controllers.commands import Commands
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.cards import Captions
from core.model.match import Match
from core.model.reviewer import Reviewer
from core.views.menus import Section
from core.views.panels.review_graph import ReviewGraph


class ReviewController(QObject):
    """The Review command, and clicks on its graph."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        match: Match,
        reviewer: Reviewer,
        captions: Captions,
        graph: ReviewGraph,
    ) -> None:
        super().__init__(commands)
        self._modes, self._match, self._reviewer, self._captions = modes, match, reviewer, captions
        self._review = commands.add(
            Section.ADVICE, "review", tr("&Review"), self.start, "Ctrl+R", image="review"
        )
        commands.menus.add_button(Section.ADVICE, self._review)
        graph.picked.connect(reviewer.show)
        match.shown_changed.connect(self._enable)

    def start(self) -> None:
        """Review the line being looked at."""
        self._modes.leave()
        self._captions.side_wanted.emit()
        self._match.mark_assisted()
        self._reviewer.start()

    def _enable(self) -> None:
        self._review.setEnabled(len(self._match.line) > 1 and not self._match.is_shared)
