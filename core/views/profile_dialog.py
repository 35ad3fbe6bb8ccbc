"""The dialog that gives a profile its name and picture."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QToolButton, QWidget

from core.engine import Phrase, tr
from core.model.household import PICTURES
from core.views.common.art import portrait
from core.views.common.dialogs import form, framed, run
from core.views.common.labels import label
from core.views.common.status_line import StatusLine

_TITLES = {
    "cat": Phrase("Cat"),
    "owl": Phrase("Owl"),
    "frog": Phrase("Frog"),
    "bear": Phrase("Bear"),
    "rabbit": Phrase("Rabbit"),
    "panda": Phrase("Panda"),
    "penguin": Phrase("Penguin"),
    "lion": Phrase("Lion"),
}
_IN_A_ROW = 4


def ask_for_profile(
    parent: QWidget, title: str, name: str, picture: str, keep: Callable[[str, str], object]
) -> None:
    """Let the player choose, until `keep` takes the name and picture with no `GameError`."""
    field, status, sheet = QLineEdit(name), StatusLine(), QWidget()
    field.selectAll()
    pictures, grid = QButtonGroup(sheet), QGridLayout(sheet)
    sheet.setObjectName("pictures")
    grid.setContentsMargins(0, 0, 0, 0)
    for number, each in enumerate(PICTURES):
        button = QToolButton()
        button.setIcon(portrait(each))
        button.setText(str(_TITLES[each]))
        button.setCheckable(True)
        button.setChecked(each == picture)
        pictures.addButton(button, number)
        grid.addWidget(button, *divmod(number, _IN_A_ROW))

    def confirm() -> bool:
        return status.attempt(lambda: keep(field.text(), PICTURES[pictures.checkedId()]))

    about = label(tr("Each profile has its own games, ratings, lessons and puzzles."), muted=True)
    parts = label(title, role="title"), about, form((tr("&Name"), field)), sheet, status
    dialog = framed(parent, title, *parts, confirm=tr("&OK"), may_accept=confirm)
    field.setFocus()
    run(dialog)
