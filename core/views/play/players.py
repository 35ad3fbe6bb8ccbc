"""Who plays: the lists from which each side's player is chosen, and people's names."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QGridLayout, QLineEdit, QWidget

from core.engine import HUMAN, Game, tr
from core.model.coach.reviewer import Reviewer
from core.model.play.match_state import MatchChange
from core.model.play.read_only_match import ReadOnlyMatch
from core.views.common.art import PaintPiece
from core.views.common.dialogs import framed, run
from core.views.common.labels import PieceLabel, label
from core.views.common.words import seat_title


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


class PlayersPanel(SeatChooser):
    """Shows the match's seats, with each person under their name, unless they cannot be changed."""

    def __init__(self, match: ReadOnlyMatch, reviewer: Reviewer, paint_piece: PaintPiece) -> None:
        super().__init__(match.game, paint_piece, HUMAN)
        self._match, self._reviewer = match, reviewer
        match.changed.connect(self._follow)
        reviewer.changed.connect(self._give_room)

    def _give_room(self) -> None:
        self.setHidden(bool(self._reviewer.line) or self._match.is_shared)

    def _follow(self, change: MatchChange) -> None:
        match = self._match
        self.setEnabled(not match.is_over)
        if not change.players:
            return
        self._give_room()
        self.set_seats(match.seats)
        for side, box in self.boxes.items():
            name = match.players[side].name if side in match.people else ""
            box.setItemText(box.findData(HUMAN), name or seat_title(match.game, HUMAN))


def name_field(game: Game, side: str) -> QLineEdit:
    """Make a field for the name of the person who plays a side."""
    field = QLineEdit()
    field.setPlaceholderText(tr("Name (optional)"))
    field.setAccessibleName(tr("Name for {side}", side=game.side_titles[side]))
    return field


def ask_for_names(parent: QWidget, game: Game, names: Mapping[str, str]) -> dict[str, str] | None:
    """Let the player change the names of the people on some sides."""
    form = QWidget()
    form.setMinimumWidth(300)
    rows = QFormLayout(form)
    rows.setContentsMargins(0, 0, 0, 0)
    fields = {side: name_field(game, side) for side in names}
    for side, field in fields.items():
        field.setText(names[side])
        rows.addRow(label(str(game.side_titles[side]), scale=1, wrap=False), field)
    heading = label(tr("Who is playing?"), scale=1.3)
    if not run(framed(parent, tr("Names"), heading, form, confirm=tr("&OK"))):
        return None
    return {side: field.text() for side, field in fields.items()}
