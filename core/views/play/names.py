"""The names of two people who play each other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from core.engine import Game, tr
from core.views.common.dialogs import form, framed, run
from core.views.common.labels import label
from core.views.common.theme import scaled


class NameBox(QComboBox):
    """Offers the profiles' names, and takes any other for a guest."""

    def __init__(self, game: Game, side: str, known: Sequence[str]) -> None:
        super().__init__(editable=True)
        self.addItems(list(known))
        self.setCompleter(None)  # type: ignore[arg-type]  # Or Ann could not be typed beside Anna.
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setAccessibleName(tr("Name for {side}", side=game.side_titles[side]))


def ask_for_names(
    parent: QWidget, game: Game, names: Mapping[str, str], known: Sequence[str]
) -> dict[str, str] | None:
    """Let the player change the names of the people on some sides."""
    sheet = QWidget()
    sheet.setMinimumWidth(scaled(300))
    rows = QFormLayout(sheet)
    rows.setContentsMargins(0, 0, 0, 0)
    boxes = {side: NameBox(game, side, known) for side in names}
    for side, box in boxes.items():
        box.setEditText(names[side])
        rows.addRow(label(str(game.side_titles[side]), role="strong", wrap=False), box)
    heading = label(tr("Who is playing?"), role="title")
    if not run(framed(parent, tr("Names"), heading, sheet, confirm=tr("&OK"))):
        return None
    return {side: box.currentText() for side, box in boxes.items()}


def ask_for_side(
    parent: QWidget, game: Game, side: str, names: Mapping[str, str]
) -> tuple[str, dict[str, str]] | None:
    """Ask which side is played here in a game by message, and for the name on each side."""
    own, friend = QLineEdit(names[side]), QLineEdit(names[game.opponent(side)])
    first, second = game.sides
    sides = QComboBox()
    sides.addItem(tr("{side} (moves first)", side=game.side_titles[first]), first)
    sides.addItem(str(game.side_titles[second]), second)
    sides.setCurrentIndex(game.sides.index(side))

    def swap_names() -> None:
        """Two people who are named already keep their sides."""
        own_name = own.text()
        own.setText(friend.text())
        friend.setText(own_name)

    if all(names.values()):
        sides.currentIndexChanged.connect(swap_names)
    sheet = form((tr("You &play"), sides), (tr("&Your name"), own), (tr("&Friend's name"), friend))
    sheet.setMinimumWidth(scaled(300))
    heading = label(tr("Play by message"), role="title")
    about = label(tr("You send each move in a chat or a mail, and paste the answer."), muted=True)
    if not run(framed(parent, tr("By Message"), heading, about, sheet, confirm=tr("&OK"))):
        return None
    side = sides.currentData()
    return side, {side: own.text(), game.opponent(side): friend.text()}
