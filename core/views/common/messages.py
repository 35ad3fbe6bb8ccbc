"""Questions and warnings. Their text is always plain, since it may quote a file."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6 import QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.engine import tr
from core.views.common.dialogs import run
from core.views.common.labels import literal

SAVE, DISCARD, CANCEL = "save", "discard", "cancel"


def ask_to_save(parent: QWidget, why: str) -> str:
    """Return `SAVE`, `DISCARD` or `CANCEL`."""
    role = QtWidgets.QMessageBox.ButtonRole
    box = _box(parent, tr("Save this game to a file?"), why)
    answers = {
        box.addButton(tr("&Save"), role.AcceptRole): SAVE,
        box.addButton(tr("&Don't Save"), role.DestructiveRole): DISCARD,
        box.addButton(tr("Cancel"), role.RejectRole): CANCEL,
    }
    box.setDefaultButton(next(iter(answers)))
    run(box)
    return next((answers[button] for button in answers if button is box.clickedButton()), CANCEL)


def confirm(parent: QWidget, what: str, question: str, action: str, *, is_safe: bool) -> bool:
    """Ask whether to do something. Unless that `is_safe`, Enter declines."""
    box = _box(parent, what, question)
    agree = box.addButton(action, QtWidgets.QMessageBox.ButtonRole.AcceptRole)
    decline = box.addButton(tr("Cancel"), QtWidgets.QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(agree if is_safe else decline)
    run(box)
    return box.clickedButton() is agree


def choose(parent: QWidget, what: str, more: str, answers: Mapping[str, str]) -> str | None:
    """Return the key of the button that is pressed. Enter cancels, and a label may be a name."""
    box = _box(parent, what, more)
    role = QtWidgets.QMessageBox.ButtonRole
    keys = {box.addButton(literal(answers[key]), role.AcceptRole): key for key in answers}
    box.setDefaultButton(box.addButton(tr("Cancel"), role.RejectRole))
    run(box)
    return next((keys[button] for button in keys if button is box.clickedButton()), None)


def inform(parent: QWidget, what: str, more: str, details: str = "") -> None:
    """Say what has been done."""
    box = _box(parent, what, more)
    box.addButton(QtWidgets.QMessageBox.StandardButton.Ok)
    box.setDetailedText(details)
    run(box)


def warn(parent: QWidget, what: str, why: str, details: str = "") -> None:
    """Say what went wrong, and why."""
    box = _box(parent, what, why)
    box.setIcon(QtWidgets.QMessageBox.Icon.Warning)
    box.addButton(QtWidgets.QMessageBox.StandardButton.Ok)
    box.setDetailedText(details)
    run(box)


def _box(parent: QWidget, headline: str, text: str) -> QtWidgets.QMessageBox:
    box = QtWidgets.QMessageBox(parent)
    box.setWindowTitle(QGuiApplication.applicationDisplayName())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{text}".strip())
    return box
