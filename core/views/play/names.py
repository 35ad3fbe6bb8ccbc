"""The names of two people who play each other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from core.engine import Game, tr
from core.views.common.dialogs import framed, run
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
    form = QWidget()
    form.setMinimumWidth(scaled(300))
    rows = QFormLayout(form)
    rows.setContentsMargins(0, 0, 0, 0)
    boxes = {side: NameBox(game, side, known) for side in names}
    for side, box in boxes.items():
        box.setEditText(names[side])
        rows.addRow(label(str(game.side_titles[side]), role="strong", wrap=False), box)
    heading = label(tr("Who is playing?"), role="title")
    if not run(framed(parent, tr("Names"), heading, form, confirm=tr("&OK"))):
        return None
    return {side: box.currentText() for side, box in boxes.items()}
