"""Who plays each side."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from core.engine import HUMAN, Game, tr
from core.shell._widgets.labels import label
from core.shell._words import seat_title

_PIECE_SIZE = 22


class _SeatBox(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel, a slip of which would hand a side to the computer."""
        event.ignore()


class SeatChooser(QWidget):
    """A list of seats for each side and, if `described`, a line about the one chosen."""

    chosen = Signal(dict)

    def __init__(self, game: Game, piece_icon: Callable[[str], QIcon], *, described: bool) -> None:
        super().__init__()
        self.boxes = {side: _SeatBox() for side in game.sides}
        self._piece_icon = piece_icon
        self._pieces = {side: QLabel() for side in game.sides}
        self._about = {side: label(muted=True, wrap=False) for side in game.sides if described}
        descriptions = {HUMAN: tr("You, or a friend at this computer.")}
        descriptions |= {level.name: str(level.description) for level in game.levels}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(2, 1)
        for side, box in self.boxes.items():
            for index, (seat, description) in enumerate(descriptions.items()):
                box.addItem(seat_title(game, seat), seat)
                box.setItemData(index, description, Qt.ItemDataRole.ToolTipRole)
            box.setAccessibleName(tr("Player for {side}", side=game.side_titles[side]))
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.activated.connect(self._choose)
            name = label(str(game.side_titles[side]), scale=1, wrap=False)
            name.setBuddy(box)
            row = game.sides.index(side) * (1 + described)
            for column, widget in enumerate((self._pieces[side], name, box)):
                grid.addWidget(widget, row, column)
            if described:
                widths = map(self.fontMetrics().horizontalAdvance, descriptions.values())
                self._about[side].setMinimumWidth(max(widths) + 8)
                grid.addWidget(self._about[side], row + 1, 2)

    @property
    def seats(self) -> dict[str, str]:
        """The seats on show."""
        return {side: box.currentData() for side, box in self.boxes.items()}

    def present(self, seats: Mapping[str, str]) -> None:
        """Show some seats."""
        for side, box in self.boxes.items():
            box.setCurrentIndex(box.findData(seats[side]))
            self._pieces[side].setPixmap(self._piece_icon(side).pixmap(_PIECE_SIZE))
        for side, about in self._about.items():
            about.setText(self.boxes[side].currentData(Qt.ItemDataRole.ToolTipRole))

    def _choose(self) -> None:
        self.present(self.seats)
        self.chosen.emit(self.seats)
