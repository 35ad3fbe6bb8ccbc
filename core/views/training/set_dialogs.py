"""The dialogs that rename a set of puzzles, and take a puzzle out of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from core.engine import tr
from core.engine.record.puzzle_set import LONGEST_NAME
from core.views.common.dialogs import form, framed, run
from core.views.common.labels import label
from core.views.common.status_line import StatusLine

_LETTERS_SHOWN = 36


def ask_for_name(parent: QWidget, name: str, keep: Callable[[str], object]) -> None:
    """Let the teacher type, until `keep` takes the name with no `GameError`."""
    field, status, title = QLineEdit(name), StatusLine(), tr("Rename the Set")
    field.setMaxLength(LONGEST_NAME)
    field.setMinimumWidth(_LETTERS_SHOWN * field.fontMetrics().averageCharWidth())
    field.selectAll()

    def confirm() -> bool:
        return status.attempt(lambda: keep(field.text()))

    parts = label(title, role="title"), form((tr("&Name"), field)), status
    dialog = framed(parent, title, *parts, confirm=tr("&Rename"), may_accept=confirm)
    field.setFocus()
    run(dialog)


def ask_which_puzzle(parent: QWidget, titles: Sequence[str]) -> int | None:
    """Return the index of the puzzle to be removed. None is chosen at first."""
    box, status, title = QComboBox(), StatusLine(), tr("Remove a Puzzle")
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(_LETTERS_SHOWN)
    box.setPlaceholderText(tr("Choose a puzzle"))
    box.addItems(titles)

    def confirm() -> bool:
        if box.currentIndex() < 0:
            status.say(tr("Choose a puzzle first."), is_bad=True)
        return box.currentIndex() >= 0

    about = label(tr("The puzzle and its note leave this set. This cannot be undone."), muted=True)
    parts = label(title, role="title"), about, form((tr("&Puzzle"), box)), status
    dialog = framed(parent, title, *parts, confirm=tr("&Remove"), may_accept=confirm)
    box.setFocus()
    return box.currentIndex() if run(dialog) else None
