"""Widgets that show a `Card`: the banner over the board, the coach's panel, and notices."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from core.engine import tr
from core.shell._art import icon
from core.shell._card import Card, Choice
from core.shell._widgets.labels import label, tooltip

_PIECE_SIZE = 36
_FLASH_MS = 4000


class ChoiceButtons(QWidget):
    """Buttons for some choices. They are reused, so that the focus outlasts a change of card."""

    emptied = Signal()
    """The button that had the focus is going."""

    def __init__(self, columns: int) -> None:
        super().__init__()
        self._columns = columns
        self._choices: tuple[Choice, ...] = ()
        self._buttons: list[QPushButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.hide()

    def offer(self, choices: tuple[Choice, ...]) -> None:
        """Show these choices."""
        self._choices = choices
        while len(self._buttons) < len(choices):
            self._add_button(len(self._buttons))
        for index, button in enumerate(self._buttons):
            choice = choices[index] if index < len(choices) else Choice("", None)
            if button.hasFocus() and not choice.act:
                self.emptied.emit()
            button.setVisible(index < len(choices))
            button.setEnabled(choice.act is not None)
            button.setText(choice.label.replace("&", "&&"))
            _restyle(button, "primary", choice.primary)
            row, column = divmod(index, self._columns)
            span = self._columns - column if index == len(choices) - 1 else 1
            self._grid.addWidget(button, row, column, 1, span if self._columns == 2 else 1)
        self.setVisible(bool(choices))

    def _add_button(self, index: int) -> None:
        button = QPushButton(self)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: (act := self._choices[index].act) and act())
        self._buttons.append(button)


class Banner(QWidget):
    """Says whose turn it is, or how the game ended."""

    def __init__(self, piece_icon: Callable[[str], QIcon]) -> None:
        super().__init__()
        self.title = label(scale=1.45, wrap=False)
        self.text = label(muted=True, wrap=False)
        self.buttons = ChoiceButtons(columns=4)
        self._piece_icon = piece_icon
        self._card, self._flash = Card(""), ""
        self._flash_over = QTimer(self, singleShot=True)
        self._flash_over.timeout.connect(lambda: self.flash(""))
        self._piece = QLabel()
        self._piece.setFixedSize(_PIECE_SIZE, _PIECE_SIZE)
        words = QVBoxLayout()
        words.setSpacing(0)
        for line in self.title, self.text:
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            words.addWidget(line)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 2, 4, 2)
        row.setSpacing(10)
        row.addWidget(self._piece)
        row.addLayout(words, 1)
        row.addWidget(self.buttons)

    def present(self, card: Card) -> None:
        """Show a card."""
        if card.title != self._card.title and self._flash_over.isActive():
            self._flash = ""
        self._card = card
        self.title.setText(card.title)
        self.text.setText(self._flash or card.text)
        self.text.setToolTip(tooltip(self.text.text()))
        self._piece.setVisible(card.side is not None)
        if card.side:
            self._piece.setPixmap(self._piece_icon(card.side).pixmap(_PIECE_SIZE))
        self.buttons.offer(card.choices)

    def flash(self, text: str, *, briefly: bool = False) -> None:
        """Put text in place of the card's: `briefly`, or until an empty text is flashed."""
        self._flash = text
        self._flash_over.stop()
        if briefly:
            self._flash_over.start(_FLASH_MS)
        self.present(self._card)


class CardPanel(QFrame):
    """What the coach has to say. It is hidden while there is nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.title = label(scale=1.1)
        self.text = label()
        self.buttons = ChoiceButtons(columns=2)
        self._progress = QProgressBar()
        self._progress.setTextVisible(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 12)
        for widget in self.title, self.text, self._progress, self.buttons:
            column.addWidget(widget)
        self.hide()

    def present(self, card: Card | None) -> None:
        """Show a card, or nothing."""
        shown = card or Card("")
        self.title.setText(shown.title)
        _restyle(self.title, "tone", shown.tone)
        self.text.setText(shown.text)
        self.text.setVisible(bool(shown.text))
        self._progress.setVisible(shown.progress is not None)
        self._progress.setValue(round(100 * (shown.progress or 0)))
        self.buttons.offer(shown.choices)
        self.setVisible(card is not None)


class NoticeBar(QFrame):
    """Messages that need no answer. The newest is shown, and closing it brings back the last."""

    posted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.text = label()
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.buttons = ChoiceButtons(columns=4)
        self._notices: dict[str, tuple[str, Choice | None]] = {}
        self._close = QToolButton()
        self._close.setText(tr("Dismiss"))
        self._close.setToolTip(self._close.text())
        self._close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._close.clicked.connect(lambda: self.withdraw(next(reversed(self._notices), "")))
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 4, 10, 4)
        row.addWidget(self.text, 1)
        row.addWidget(self.buttons)
        row.addWidget(self._close)
        self.hide()

    @property
    def texts(self) -> list[str]:
        """Every notice that has not been closed, oldest first."""
        return [text for text, _ in self._notices.values()]

    def post(self, text: str, choice: Choice | None = None, *, topic: str = "") -> None:
        """Show a notice, in place of any other on the same topic."""
        self._notices.pop(topic or text, None)
        self._notices[topic or text] = text, choice
        self.refresh()
        self.posted.emit(text)

    def withdraw(self, topic: str) -> None:
        """Take a notice down."""
        if self._notices.pop(topic, None):
            self.refresh()

    def refresh(self) -> None:
        """Show the newest notice in the current theme."""
        self.setVisible(bool(self._notices))
        if self._notices:
            topic, (text, choice) = next(reversed(self._notices.items()))

            def act() -> None:
                self.withdraw(topic)
                if choice and choice.act:
                    choice.act()

            self.text.setText(text)
            self.buttons.offer((choice._replace(act=act),) if choice else ())
            self._close.setIcon(icon("close"))


def _restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
