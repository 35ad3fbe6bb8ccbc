"""People's names."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from core.engine import Game, tr
from core.views.dialogs.frame import framed, run
from core.views.labels import label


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
