"""Questions and warnings. Their text is always plain, since it may quote a file."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from core.engine import tr
from core.views.dialogs.frame import run

SAVE, DISCARD, CANCEL = "save", "discard", "cancel"


def ask_to_save(parent: QWidget) -> str:
    """Return `SAVE`, `DISCARD` or `CANCEL`."""
    role = QMessageBox.ButtonRole
    box = _box(
        parent,
        tr("Save this game?"),
        tr("It has moves, comments or other changes that are not saved."),
    )
    answers = {
        box.addButton(tr("&Save"), role.AcceptRole): SAVE,
        box.addButton(tr("&Discard"), role.DestructiveRole): DISCARD,
        box.addButton(tr("Cancel"), role.RejectRole): CANCEL,
    }
    box.setDefaultButton(next(iter(answers)))
    run(box)
    return next((answers[button] for button in answers if button is box.clickedButton()), CANCEL)


def ask_to_replace(parent: QWidget, name: str) -> bool:
    """Ask whether a file may be overwritten."""
    box = _box(parent, tr("“{name}” already exists.", name=name), tr("Do you want to replace it?"))
    replace = box.addButton(tr("&Replace"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    run(box)
    return box.clickedButton() is replace


def warn(parent: QWidget, what: str, why: str, details: str = "") -> None:
    """Say what went wrong, and why."""
    box = _box(parent, what, why)
    box.setIcon(QMessageBox.Icon.Warning)
    box.addButton(QMessageBox.StandardButton.Ok)
    box.setDetailedText(details)
    run(box)


def _box(parent: QWidget, headline: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(QGuiApplication.applicationDisplayName())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{text}".strip())
    return box
