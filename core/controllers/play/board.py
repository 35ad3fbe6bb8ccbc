"""Clicks and keys on the board, and moves that are typed on it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from core.controllers.controller import Context, Controller
from core.engine import GameError, Move, tr
from core.engine.record.mentions import mentions
from core.model.common.status import Panel
from core.views.board.board_view import CONFIRM_KEYS
from core.views.common.keyboards import as_latin, as_part_of_a_name
from core.views.common.labels import announce

_LONGEST_MOVE = 12
if TYPE_CHECKING:
    from core.views.coach.idea_panel import IdeaPanel

_HINT_KEY_MS = 900
_ERASE_KEYS = Qt.Key.Key_Backspace, Qt.Key.Key_Escape
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class BoardController(Controller):
    """Moves the shared pointers, and passes clicks and typed moves to the current mode."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._scene, self._typed = self.session.scene, ""
        # The hint's key also begins a move such as h1g2, so alone it counts only after a pause.
        self._hint_key = QTimer(self, singleShot=True, interval=_HINT_KEY_MS)
        self._hint_key.timeout.connect(self._ask_for_hint)
        self._taken_as_hint = ""
        for view in self.views.board.views.values():
            view.hovered.connect(self._scene.set_hover)
            view.cursor_moved.connect(self._move_cursor)
            view.activated.connect(self._activate)
            view.installEventFilter(self)
        self.views.idea.when_built(self._connect_picture)
        self.views.typed.connect(self._take_over)
        self.modes.switched.connect(lambda: self._type(""))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the keys of a typed move, before the view or a one-key shortcut can."""
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            is_wanted = self._goes_on(event) or (bool(self._typed) and event.key() in _ERASE_KEYS)
            event.setAccepted(is_wanted)
            return is_wanted
        return event.type() == QEvent.Type.KeyPress and self._press(event)

    def _connect_picture(self, panel: IdeaPanel) -> None:
        panel.view.hovered.connect(self._scene.set_hover)
        panel.view.activated.connect(self._activate)

    def _take_over(self, event: QKeyEvent) -> None:
        """Let a move be typed wherever the keyboard is, unless that is a place for text."""
        if not self._typed and self._goes_on(event):
            self.views.board.focus()
            event.setAccepted(self._press(event))

    def _press(self, event: QKeyEvent) -> bool:
        key, typed = event.key(), self._typed
        is_plain = not (event.modifiers() & _COMMAND_KEYS or as_latin(event))
        if self._goes_on(event) or (is_plain and event.text().isalnum()):
            self._type(typed + self._meant(event))
        elif typed and key in _ERASE_KEYS:
            self._type(typed[:-1] if key == Qt.Key.Key_Backspace else "")
        elif typed and key in CONFIRM_KEYS:
            self._submit()
        elif key in CONFIRM_KEYS and (go_on := self._next_step()):
            if not event.isAutoRepeat():
                go_on()
        else:
            return False
        return True

    def _next_step(self) -> Callable[[], object] | None:
        """Return the way on in a lesson or a puzzle, while there is no move to make."""
        status = self.session.status
        step = status.card.next_step if status.card and status.panel is Panel.TASK else None
        return step.act if step and not self._scene.state.playable else None

    def _goes_on(self, event: QKeyEvent) -> bool:
        """Whether a key goes on with a typed move, or begins a legal one."""
        if not event.text() or not event.text().isprintable() or event.modifiers() & _COMMAND_KEYS:
            return False
        text = self._meant(event).lower()
        return bool(self._typed) or any(name.startswith(text) for name in self._move_names())

    def _meant(self, event: QKeyEvent) -> str:
        names = [*self._move_names(), *self.game.cell_names.values()]
        return as_part_of_a_name(event.text(), self._typed, names)

    def _move_names(self) -> list[str]:
        state = self._scene.state
        moves = state.position.moves() if state.position and state.playable else []
        return [self.game.name_move(move) for move in moves]

    def _activate(self, cell: int) -> None:
        self._type("")
        scene, mode = self._scene, self.modes.current
        if not scene.state.position:
            mode.edit(cell)
        elif scene.state.playable:
            meaning = self.views.ui.activate(scene.state.position, scene.selection, cell)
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
        from core.views.board.accessibility import describe_cell

        if cell in self.game.cell_names:
            announce(self.views.board, describe_cell(self._scene, cell))

    def _type(self, text: str) -> None:
        self._hint_key.stop()
        if text.isdigit():
            text = self._taken_as_hint + text  # It was a move after all, typed slowly.
        self._taken_as_hint = ""
        key = self.actions["hint"].shortcut().toString().lower()
        if text.lower() == key * 2:
            self.actions.run("hint")
            text = key
        if text.lower() == key:
            self._hint_key.start()
        if text != self._typed:
            self._typed = text = text[:_LONGEST_MOVE]
            self._scene.set_indicated(tuple(name.move for name in mentions(self.game, text)))
            self.session.status.flash(text and tr("Move: {text}▏ Enter plays it.", text=text))

    def _ask_for_hint(self) -> None:
        key = self._typed
        self._type("")
        self._taken_as_hint = key if self._begins_a_cell(key.lower()) else ""
        self.actions.run("hint")

    def _begins_a_cell(self, text: str) -> bool:
        return any(name.startswith(text) for name in self.game.cell_names.values())

    def _submit(self) -> None:
        text, state = self._typed, self._scene.state
        if self._hint_key.isActive():
            self._ask_for_hint()
            return
        self._type("")
        cells = {name: cell for cell, name in self.game.cell_names.items()}
        try:
            if state.position and not state.playable:
                over = state.position.outcome
                raise GameError(
                    tr("The game is already over.") if over else tr("You cannot move now.")
                )
            if text.lower() in cells and not (
                state.position and self.game.move_pattern.fullmatch(text)
            ):
                self._activate(cells[text.lower()])
            elif state.position:
                move = self.game.parse_move(text)
                state.position.play(move)
                self.modes.current.play(move)
        except GameError as error:
            message = str(error)
            self.session.status.flash(message, briefly=True)
            announce(self.views.board, message)
