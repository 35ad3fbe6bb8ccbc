"""The player's comments and marks."""

from __future__ import annotations

from PySide6.QtCore import QObject

from core.controllers.commands import Commands, check
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.cards import Captions
from core.model.match import Match
from core.model.words import MARK_TITLES
from core.views.menus import Section
from core.views.panels.comment import CommentPanel


class NotesController(QObject):
    """Comment and Mark, for the move being looked at."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        match: Match,
        captions: Captions,
        panel: CommentPanel,
    ) -> None:
        super().__init__(commands)
        self._modes, self._match = modes, match
        self.comment = commands.add(
            Section.NOTES,
            "comment",
            tr("&Comment"),
            captions.side_wanted.emit,
            "Ctrl+M",
            image="comment",
        )
        self.comment.triggered.connect(panel.start_writing)
        panel.edited.connect(match.set_comment)
        texts = {"": tr("None")}
        for mark, title in MARK_TITLES.items():
            texts[mark] = tr("{title} ({mark})", title=title, mark=mark)
        self._menu = commands.menus.add_submenu(Section.NOTES, tr("&Mark"))
        self._marks = commands.add_choices(
            self._menu, "marks", texts, lambda mark: match.set_mark(match.shown, mark)
        )
        modes.changed.connect(self._enable)
        match.notes_changed.connect(self._enable)

    def _enable(self) -> None:
        node, in_game = self._match.shown, self._modes.in_game
        self.comment.setEnabled(in_game)
        for part in self._menu, self._marks:
            part.setEnabled(in_game and node.move is not None)
        check(self._marks, node.mark)
