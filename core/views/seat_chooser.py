"""The lists from which each side's player is chosen."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from core.engine import Game, tr
from core.model.words import seat_title
from core.views.art import PaintPiece
from core.views.labels import PieceLabel, label


class _SeatBox(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel, a slip of which would hand a side to the computer."""
        event.ignore()


class SeatChooser(QWidget):
    """A list for each side, of some seats and then the levels. A dialog can put more under it."""

    chosen = Signal(dict)

    def __init__(self, game: Game, paint_piece: PaintPiece, *first_seats: str) -> None:
        super().__init__()
        self.boxes = {side: _SeatBox() for side in game.sides}
        self._sides = game.sides
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(2, 1)
        for side, box in self.boxes.items():
            for seat in first_seats:
                box.addItem(seat_title(game, seat), seat)
            for level in game.levels:
                box.addItem(str(level.title), level.name)
                box.setItemData(
                    box.count() - 1, str(level.description), Qt.ItemDataRole.ToolTipRole
                )
            box.setAccessibleName(tr("Player for {side}", side=game.side_titles[side]))
            box.setMaxVisibleItems(box.count())
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.activated.connect(lambda: self.chosen.emit(self.seats))
            name = label(str(game.side_titles[side]), scale=1, wrap=False)
            name.setBuddy(box)
            for column, widget in enumerate((PieceLabel(paint_piece, 22, side), name, box)):
                self._grid.addWidget(widget, self._row(side), column)

    @property
    def seats(self) -> dict[str, str]:
        """The seats on show."""
        return {side: box.currentData() for side, box in self.boxes.items()}

    def set_seats(self, seats: Mapping[str, str]) -> None:
        """Show some seats."""
        for side, box in self.boxes.items():
            box.setCurrentIndex(box.findData(seats[side]))

    def add_under(self, side: str, widget: QWidget) -> None:
        """Put a widget under a side's list."""
        self._grid.addWidget(widget, self._row(side) + 1, 2)

    def _row(self, side: str) -> int:
        return 2 * self._sides.index(side)
