"""Clicks and keys on the board."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction

from core.controllers.modes import ModeSwitch
from core.engine import GameError, Move, tr
from core.engine.record.mentions import mentions
from core.model.common.scene import Scene
from core.model.common.status import StatusModel
from core.views.board.accessibility import announce, describe_cell
from core.views.board.board_area import BoardArea
from core.views.game_ui import GameUi

_LONGEST_MOVE = 12
_HINT_KEY_MS = 900


class BoardController(QObject):
    """Moves the shared pointers, and passes clicks and typed moves to the current mode."""

    def __init__(
        self,
        ui: GameUi,
        modes: ModeSwitch,
        scene: Scene,
        status: StatusModel,
        board: BoardArea,
        hint: QAction,
    ) -> None:
        super().__init__(board)
        self._ui, self._modes, self._scene, self._status = ui, modes, scene, status
        self._board, self._hint = board, hint
        # The hint's key also begins a move such as h1g2, so alone it counts only after a pause.
        self._hint_key = QTimer(self, singleShot=True, interval=_HINT_KEY_MS)
        self._hint_key.timeout.connect(self._ask_for_hint)
        self._taken_as_hint = ""
        for view in board.views.values():
            view.hovered.connect(self._scene.set_hover)
            view.cursor_moved.connect(self._move_cursor)
            view.activated.connect(self._activate)
            view.typed.connect(self._type)
            view.submitted.connect(self._submit)
        modes.switched.connect(lambda: self._type(""))

    def _activate(self, cell: int) -> None:
        self._type("")
        scene, mode = self._scene, self._modes.current
        if not scene.state.position:
            mode.edit(cell)
        elif scene.state.playable:
            meaning = self._ui.activate(scene.state.position, scene.selection, cell)
            if isinstance(meaning, Move):
                mode.play(meaning)
            else:
                scene.set_selection(meaning)
        if self._scene.selection == cell or not self._scene.state.position:
            self._describe(cell)

    def _move_cursor(self, cell: int | None) -> None:
        self._scene.set_cursor(cell)
        if cell is not None:
            self._type("")
            self._describe(cell)

    def _describe(self, cell: int) -> None:
        if cell in self._scene.game.cell_names:
            announce(self._board, describe_cell(self._scene, cell))

    def _type(self, text: str) -> None:
        self._hint_key.stop()
        if text.isdigit():
            text = self._taken_as_hint + text  # It was a move after all, typed slowly.
        self._taken_as_hint = ""
        key = self._hint.shortcut().toString().lower()
        if text.lower() == key * 2:
            self._hint.trigger()
            text = key
        if text.lower() == key:
            self._hint_key.start()
        if text != self._scene.typed:
            self._scene.set_typed(text := text[:_LONGEST_MOVE])
            self._scene.set_indicated(tuple(name.move for name in mentions(self._scene.game, text)))
            self._status.flash(text and tr("Move: {text}▏ Enter plays it.", text=text))

    def _ask_for_hint(self) -> None:
        key = self._scene.typed
        self._type("")
        self._taken_as_hint = key if self._begins_a_cell(key.lower()) else ""
        self._hint.trigger()

    def _begins_a_cell(self, text: str) -> bool:
        return any(name.startswith(text) for name in self._scene.game.cell_names.values())

    def _submit(self) -> None:
        scene, text, state = self._scene, self._scene.typed, self._scene.state
        if self._hint_key.isActive():
            self._ask_for_hint()
            return
        self._type("")
        cells = {name: cell for cell, name in scene.game.cell_names.items()}
        try:
            if state.position and not state.playable:
                over = state.position.outcome
                raise GameError(
                    tr("The game is already over.") if over else tr("You cannot move now.")
                )
            if text.lower() in cells and not (
                state.position and scene.game.move_pattern.fullmatch(text)
            ):
                self._activate(cells[text.lower()])
            elif state.position:
                move = scene.game.parse_move(text)
                state.position.play(move)
                self._modes.current.play(move)
        except GameError as error:
            message = tr("{text}: {reason}", text=text, reason=error)
            self._status.flash(message, briefly=True)
            announce(self._board, message)
