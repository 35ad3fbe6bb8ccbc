"""The base of every board view: input, animation and the cached background."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from core.model.common.scene import Scene, is_one_move_on
from core.views.board.markers import pen
from core.views.common.motion import Motion
from core.views.common.theme import Colors, current_colors

_ARRIVAL_MS = 240
_TRIUMPH_MS = 700
CONFIRM_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space


class Look(NamedTuple):
    """What the picture of an empty board depends on."""

    size: QSize
    ratio: float
    font: int
    """The height of the window's text, in pixels."""
    colors: Colors


class BoardView(QWidget):
    """Paints a `Scene` and reports what the player points at. It changes nothing itself.

    A view implements `cell_at`, `cell_rect`, `step`, `paint_board` and `paint_pieces`.
    """

    hovered = Signal(object)
    """The mouse is over a cell, or over none."""
    activated = Signal(int)
    """A cell was clicked, or chosen with the keyboard or a screen reader."""
    cursor_moved = Signal(object)
    """The keyboard cursor should go to a cell, or be hidden."""
    cells_moved = Signal()
    """`cell_rect` may now give other places."""

    turnable = False
    """Whether `reset_angle` does anything."""
    flippable = False
    """Whether the view heeds `flipped`."""
    flipped = False
    """Whether the board is seen from the other side."""
    ratio: float | None = None
    """The pixel ratio to draw for, where that is not the screen's."""
    easing = QEasingCurve.Type.OutCubic
    """How `arrival` grows with time."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.animated = False
        """Whether moves are animated."""
        self._shown = scene.state
        self._pressed: int | None = None
        self._board = QPixmap()
        self._board_look: Look | None = None
        self._arrival = Motion(self, _ARRIVAL_MS, self.easing)
        self._triumph = Motion(self, _TRIUMPH_MS, QEasingCurve.Type.InOutSine)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        scene.changed.connect(self._follow)
        scene.pointed.connect(self._refresh)

    def cell_at(self, point: QPointF) -> int | None:
        """Return the cell drawn at a point."""
        raise NotImplementedError

    def cell_rect(self, cell: int) -> QRectF:
        """Return a rectangle around a cell, centred on it."""
        raise NotImplementedError

    def step(self, cell: int, key: int) -> int | None:
        """Return where a key takes the cursor, or None if it is not a cursor key."""
        raise NotImplementedError

    def paint_board(self, painter: QPainter) -> None:
        """Draw the empty board. It is kept until the `look` changes, or `redraw_board`."""
        raise NotImplementedError

    def paint_pieces(self, painter: QPainter) -> None:
        """Draw the scene on the board."""
        raise NotImplementedError

    def share_of(self, room: QSizeF) -> float:
        """Say how much of a room's width the view would like, if it stands there with others."""
        return room.width()

    def reset_angle(self) -> None:
        """Go back to the default angle, in a view that can be turned."""

    def redraw_board(self) -> None:
        """Have `paint_board` called again. A view that moves its cells must call this."""
        self._board_look = None
        self.update()
        self.cells_moved.emit()

    @property
    def look(self) -> Look:
        """The size, screen, text and theme that the view is drawn for."""
        font = self.fontInfo().pixelSize()
        return Look(self.size(), self.ratio or self.devicePixelRatioF(), font, current_colors())

    @property
    def arrival(self) -> float:
        """How far the last move's animation has come, from 0 to 1."""
        return self._arrival.progress

    @property
    def triumph(self) -> float:
        """How far the animation of a move that has ended the game has come, from 0 to 1."""
        return self._triumph.progress

    def finish_animation(self) -> None:
        """Show the last move as complete."""
        self._arrival.stop()
        self.update()

    def sizeHint(self) -> QSize:
        """Ask for a comfortable size."""
        return QSize(560, 560)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the board, the scene and the focus."""
        if (look := self.look) != self._board_look:
            self._renew_board(look)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._board)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_pieces(painter)
            if self.hasFocus() and self.scene.cursor is not None:
                painter.setPen(pen(current_colors().accent, 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a click."""
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self.cell_at(event.position())
            self.cursor_moved.emit(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Treat the second half of a double click as a click."""
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Report the hover."""
        self.hovered.emit(self.cell_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Finish a click, if it ends on the cell where it began."""
        if event.button() == Qt.MouseButton.LeftButton:
            cell, self._pressed = self._pressed, None
            if cell is not None and cell == self.cell_at(event.position()):
                self.activated.emit(cell)

    def leaveEvent(self, event: QEvent) -> None:
        """End the hover."""
        self.hovered.emit(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Show the cursor when the keyboard brings the focus here."""
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.cursor_moved.emit(self._cursor())
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the cursor, or play at it."""
        key, cursor = event.key(), self._cursor()
        if key in CONFIRM_KEYS and self.scene.cursor is not None:
            self.activated.emit(cursor)
        elif key in CONFIRM_KEYS:
            self.cursor_moved.emit(cursor)
        elif (stepped := self.step(cursor, key)) is not None:
            self.cursor_moved.emit(cursor if self.scene.cursor is None else stepped)
        else:
            super().keyPressEvent(event)

    def _renew_board(self, look: Look) -> None:
        """Paint the empty board on the window's colour: an opaque picture is quicker to copy."""
        if self._board.size() != look.size * look.ratio:
            self._board = QPixmap(look.size * look.ratio)
        self._board.setDevicePixelRatio(look.ratio)
        self._board.fill(look.colors.window)
        with QPainter(self._board) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_board(painter)
        self._board_look = look

    def _cursor(self) -> int:
        """Return where the cursor is or, while it is hidden, where it would appear."""
        scene, state = self.scene, self.scene.state
        moves = state.position.moves() if state.position else []
        choices = [scene.cursor, scene.selection]
        choices += [move.origin for move in moves[:1]] + [
            state.last_move and state.last_move.target
        ]
        return next((cell for cell in choices if cell is not None), min(scene.game.cell_names))

    def _refresh(self) -> None:
        self.update()

    def _follow(self) -> None:
        before, now = self._shown, self.scene.state
        self._shown = now
        if before.position != now.position:
            self._arrival.stop()
            self._triumph.stop()
            if self.animated and is_one_move_on(before, now):
                self._arrival.start()
                if now.position and now.position.outcome:
                    self._triumph.start()
        self.update()
