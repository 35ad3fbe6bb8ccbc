"""The buttons of a card."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from core.model.cards import Choice
from core.views.theme import restyle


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
        if columns == 2:  # Of equal width, whatever their labels.
            self._grid.setColumnStretch(0, 1)
            self._grid.setColumnStretch(1, 1)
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
            restyle(button, "primary", choice.primary)
            row, column = divmod(index, self._columns)
            span = self._columns - column if index == len(choices) - 1 else 1
            self._grid.addWidget(button, row, column, 1, span if self._columns == 2 else 1)
        self.setVisible(bool(choices))

    def _add_button(self, index: int) -> None:
        button = QPushButton(self)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAutoDefault(True)  # So that Enter presses it, as in a dialog.
        if self._columns == 2:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(lambda: (act := self._choices[index].act) and act())
        self._buttons.append(button)
