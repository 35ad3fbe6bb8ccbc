"""The player's words on the move being looked at."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QMimeData, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget

from core.engine import Game, tr
from core.engine.record.mentions import mentions
from core.model.play.read_only_match import ReadOnlyMatch
from core.views.common.labels import CellText
from core.views.common.words import move_title

_FEWEST_LINES, _MOST_LINES = 2, 10
_LONGEST_WORD = 500
_ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter
_WRITING_KEYS = Qt.Key.Key_Escape, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Delete, *_ENTER_KEYS
_PASSING_FOCUS = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason


class _Editor(QPlainTextEdit):
    """Grows with its text, and scrolls beyond that."""

    indicated = Signal(tuple)
    """The mouse is on the name of this one `Move` or cell, or on none."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.viewport().setMouseTracking(True)
        self.setObjectName("comment")
        self.setTabChangesFocus(True)
        self.setPlaceholderText(tr("Write a comment"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.document().contentsChanged.connect(self.updateGeometry)

    def show_words(self, words: str, place: int) -> None:
        """Replace the text, and put the cursor at some place in it."""
        self.clear()
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._make_ready_for(words)
        self.setPlainText(words)
        cursor = self.textCursor()
        cursor.setPosition(min(place, self.document().characterCount() - 1))
        self.setTextCursor(cursor)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Paste or drop some text."""
        self._make_ready_for(source.text())
        super().insertFromMimeData(source)

    def _make_ready_for(self, text: str) -> None:
        """Qt looks for a word's end anew on each line, which takes seconds if it is very long."""
        if max(map(len, text.split(" "))) > _LONGEST_WORD:
            self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Report the name under the mouse."""
        super().mouseMoveEvent(event)
        point = event.position().toPoint()
        cursor = self.cursorForPosition(point)
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        place = len(cursor.selectedText())  # Qt's own positions count some characters twice.
        names = mentions(self._game, cursor.block().text())
        letter = self.fontMetrics().averageCharWidth()
        is_near = (
            self.cursorRect(self.cursorForPosition(point))
            .adjusted(-letter, 0, letter, 0)
            .contains(point)
        )
        self.indicated.emit(tuple(n.move for n in names if is_near and n.start <= place <= n.end))

    def leaveEvent(self, event: QEvent) -> None:
        """Stop pointing."""
        self.indicated.emit(())

    def sizeHint(self) -> QSize:
        """Ask for room for the text. The document knows only the lines that it has shown."""
        metrics = self.fontMetrics()
        room = QRect(0, 0, self.width() - self._margins(), 0)
        text = self.toPlainText()[: _MOST_LINES * 200]
        lines = (
            metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() / metrics.height()
        )
        return self._size_for(min(max(round(lines), _FEWEST_LINES), _MOST_LINES))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Another width makes other lines."""
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        """Give way to the move list in a small window."""
        return self._size_for(_FEWEST_LINES)

    def _size_for(self, lines: int) -> QSize:
        return QSize(100, lines * self.fontMetrics().lineSpacing() + self._margins())

    def _margins(self) -> int:
        return 2 * (self.frameWidth() + round(self.document().documentMargin())) + 4


class CommentPanel(QWidget):
    """Out of sight until the move has a comment, or the player asks to write one."""

    edited = Signal(object, str)
    """The words on a `Node` should become these."""
    finished = Signal()
    """The player has stopped writing."""
    wanted = Signal(bool)
    """Whether there is anything to show."""

    def __init__(self, match: ReadOnlyMatch) -> None:
        super().__init__()
        self.heading = CellText(match.game, role="small", muted=True, wrap=False)
        self.editor = _Editor(match.game)
        self._match, self._node = match, match.shown
        self._followed = match.shown, match.current
        self._writing = False
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 2)
        column.setSpacing(3)
        column.addWidget(self.heading)
        column.addWidget(self.editor)
        self.editor.textChanged.connect(self._report)
        self.editor.installEventFilter(self)
        match.changed.connect(self._follow)
        self._follow()

    def start_writing(self) -> None:
        """Put the keyboard at the end of the comment."""
        self._writing = False
        self._follow()
        self._writing = True
        self.wanted.emit(True)
        self.editor.setFocus()
        self.editor.moveCursor(QTextCursor.MoveOperation.End)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the editor's focus, and keep the keys of writing from the commands for lines."""
        if isinstance(event, QFocusEvent) and event.reason() not in _PASSING_FOCUS:
            self._writing = event.gotFocus()
            self._follow()
        elif isinstance(event, QKeyEvent) and event.key() in _WRITING_KEYS:
            with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            ends = event.key() == Qt.Key.Key_Escape or (event.key() in _ENTER_KEYS and with_control)
            if event.type() == QEvent.Type.ShortcutOverride:
                event.accept()
                return True
            if event.type() == QEvent.Type.KeyPress and ends:
                self.finished.emit()
                return True
        return False

    def _report(self) -> None:
        self.edited.emit(self._node, self.editor.toPlainText())

    def _follow(self) -> None:
        match = self._match
        # The computer's reply must not carry a half-written sentence off to another move.
        was_shown, was_current = self._followed
        self._followed = match.shown, match.current
        went_elsewhere = match.shown is not was_shown and match.current is was_current
        stays = self._writing and not went_elsewhere and self._node in match.shown.path()
        node = self._node if stays else match.shown
        # Another window may have added some.
        is_behind = node.words != self.editor.toPlainText().strip()
        if node is not self._node or not self._writing or is_behind:
            place = (
                self.editor.textCursor().position() if node is self._node and self._writing else 0
            )
            self._node = node
            self.editor.blockSignals(True)
            self.editor.show_words(node.words, place)
            self.editor.blockSignals(False)
        title = tr("Comment on the start")
        if node.move:
            title = tr("Comment on {move}", move=move_title(match.tree, node))
        self.heading.setText(title)
        self.editor.setAccessibleName(title)
        self.wanted.emit(self._writing or bool(node.words))
