"""Undo and Redo."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject

from core.controllers.commands import Commands, StandardKey
from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.history import History
from core.model.referee import Referee
from core.views.menus import Section


class UndoController(QObject):
    """Names what the two commands would do, and does it."""

    def __init__(
        self, commands: Commands, modes: ModeSwitch, history: History, referee: Referee
    ) -> None:
        super().__init__(commands)
        self._modes, self._history, self._referee = modes, history, referee
        self._undo = commands.add(
            Section.UNDO,
            "undo",
            tr("&Undo"),
            lambda: self._run(history.undo),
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

    def _run(self, step: Callable[[], None]) -> None:
        self._referee.hold_computers()
        step()

    def _enable(self) -> None:
        history, in_game = self._history, self._modes.in_game
        undone, redone = history.undo_title, history.redo_title
        self._undo.setText(tr("&Undo {edit}", edit=undone) if undone else tr("&Undo"))
        self._redo.setText(tr("&Redo {edit}", edit=redone) if redone else tr("&Redo"))
        self._undo.setEnabled(in_game and history.can_undo)
        self._redo.setEnabled(in_game and history.can_redo)
