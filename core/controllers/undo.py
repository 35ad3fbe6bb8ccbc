"""Undo and Redo."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject

from core.controllers.commands import Commands, StandardKey
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.friend.session import Session
from core.model.history import History
from core.model.match import Match
from core.model.referee import Referee
from core.views.menus import Section


class UndoController(QObject):
    """Names what the two commands would do, and does it. Against a friend, Undo only asks."""

    def __init__(
        self,
        commands: Commands,
        modes: ModeSwitch,
        match: Match,
        history: History,
        referee: Referee,
        session: Session,
    ) -> None:
        super().__init__(commands)
        self._modes, self._history, self._referee = modes, history, referee
        self._match, self._session = match, session
        self._undo = commands.add(
            Section.UNDO,
            "undo",
            tr("&Undo"),
            self._take_back,
            StandardKey.Undo,
            image="undo",
        )
        self._redo = commands.add(
            Section.UNDO,
            "redo",
            tr("&Redo"),
            lambda: self._run(history.redo),
            StandardKey.Redo,
            image="redo",
        )
        for action in self._undo, self._redo:
            commands.menus.add_button(Section.UNDO, action, named=False)
        history.changed.connect(self._enable)
        modes.switched.connect(self._enable)
        session.changed.connect(self._enable)

    def _take_back(self) -> None:
        if self._match.is_shared:
            self._session.offer("takeback")
        else:
            self._run(self._history.undo)

    def _run(self, step: Callable[[], None]) -> None:
        self._referee.hold_computers()
        step()

    def _enable(self) -> None:
        history, in_game = self._history, self._modes.in_game
        if self._match.is_shared:
            self._undo.setText(tr("Ask to Ta&ke Back"))
            self._undo.setEnabled(in_game and self._session.is_connected and history.can_undo)
            self._redo.setEnabled(False)
            return
        undone, redone = history.undo_title, history.redo_title
        self._undo.setText(tr("&Undo {edit}", edit=undone) if undone else tr("&Undo"))
        self._redo.setText(tr("&Redo {edit}", edit=redone) if redone else tr("&Redo"))
        self._undo.setEnabled(in_game and history.can_undo)
        self._redo.setEnabled(in_game and history.can_redo)
