"""Buttons for a card's choices, and for commands."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QToolButton, QWidget

from core.model.common.status import Choice
from core.views.common.art import icon
from core.views.common.labels import literal
from core.views.common.theme import restyle

_GAP = 6


class ChoiceButtons(QWidget):
    """Buttons in a row. They are reused, so that the focus outlasts a change of card."""

    emptied = Signal()
    """The button that had the focus is going."""

    def __init__(self, *, fills: bool = False) -> None:
        """One that `fills` takes any width, with its buttons in as many rows as they need."""
        super().__init__()
        self._fills = fills
        self._choices: tuple[Choice, ...] = ()
        self._buttons: list[QPushButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        self.setProperty("fills", fills)
        self.hide()

    @property
    def last_button(self) -> QPushButton:
        """That of the last choice, under which its menu opens."""
        return self._buttons[len(self._choices) - 1]

    def offer(self, choices: tuple[Choice, ...]) -> None:
        """Show these choices."""
        self._choices = choices
        while len(self._buttons) < len(choices):
            self._add_button(len(self._buttons))
        for index, button in enumerate(self._buttons):
            choice = choices[index] if index < len(choices) else Choice("", None)
            if button.hasFocus() and not choice.act:
                self.emptied.emit()
            button.setVisible(index < max(1, len(choices)))  # A hidden row may keep its height.
            button.setEnabled(choice.act is not None)
            button.setText(literal(choice.label))
            restyle(button, "primary", choice.primary)
        self._arrange()
        self.setVisible(bool(choices))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Make rows that suit the width."""
        self._arrange()

    def _arrange(self) -> None:
        shown = self._buttons[: len(self._choices)]
        for button, choice in zip(shown, self._choices, strict=True):
            button.setText(self._fitted(literal(choice.label), button))
        widths = [button.sizeHint().width() for button in shown]
        columns = len(shown)
        if self._fills and columns > 1 and sum(widths) + _GAP * (columns - 1) > self.width():
            columns = 2 if columns > 2 and 2 * max(widths) + _GAP <= self.width() else 1
        for index, button in enumerate(shown):
            row, column = divmod(index, columns)
            span = columns - column if button is shown[-1] else 1
            self._grid.addWidget(button, row, column, 1, span)
        is_tight = (
            columns == len(shown) and columns * (max(widths, default=0) + _GAP) > self.width()
        )
        for column in range(self._grid.columnCount()):
            share = 0
            if self._fills and column < columns:
                share = widths[column] if is_tight else 1
            self._grid.setColumnStretch(column, share)

    def _fitted(self, text: str, button: QPushButton) -> str:
        """Break a label that is too long for a whole row at the space nearest its middle."""
        has_width = self._fills and self.testAttribute(Qt.WidgetAttribute.WA_Resized)
        is_too_long = button.fontMetrics().horizontalAdvance(text) + 2 * _GAP > self.width()
        spaces = [place for place, letter in enumerate(text) if letter == " "]
        if not (has_width and is_too_long and spaces):
            return text
        middle = min(spaces, key=lambda place: abs(place - len(text) / 2))
        return f"{text[:middle]}\n{text[middle + 1 :]}"

    def _add_button(self, index: int) -> None:
        button = QPushButton(self)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAutoDefault(True)  # So that Enter presses it, as in a dialog.
        if self._fills:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(lambda: (act := self._choices[index].act) and act())
        self._buttons.append(button)


class CommandButton(QToolButton):
    """Shows a command's icon and, if it is `named`, its name. A click leaves the focus alone."""

    def __init__(self, action: QAction, *, named: bool = False) -> None:
        super().__init__()
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_name(named)

    def show_name(self, named: bool) -> None:
        """Put the name beside the icon, or leave it out."""
        style = Qt.ToolButtonStyle
        self.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if named else style.ToolButtonIconOnly
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Enter as well as Space."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class CloseButton(CommandButton):
    """A small cross that puts something away."""

    def __init__(self, name: str) -> None:
        super().__init__(action := QAction(icon("close"), name))
        action.setParent(self)
        self.setObjectName("close")

    def changeEvent(self, event: QEvent) -> None:
        """Follow the theme."""
        if event.type() == QEvent.Type.StyleChange:
            self.setIcon(icon("close"))
        super().changeEvent(event)


def note_layout(text: QWidget, close: CloseButton, under: QWidget) -> QGridLayout:
    """Lay out some words that can be put away, with the cross beside them and one more row."""
    grid = QGridLayout()
    grid.setContentsMargins(12, 8, 4, 10)
    grid.setHorizontalSpacing(2)
    grid.setColumnStretch(0, 1)
    grid.addWidget(text, 0, 0)
    grid.addWidget(close, 0, 1, Qt.AlignmentFlag.AlignTop)
    grid.addWidget(under, 1, 0, 1, 2)
    return grid
