"""The guest's dialog."""

from __future__ import annotations

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from core.engine import GameError, tr
from core.protocol.invitation import Invitation, parse_invitation
from core.protocol.reasons import Reason
from core.views.dialogs import friend_parts as parts
from core.views.dialogs.frame import framed, run
from core.views.labels import label


class JoinDialog(QObject):
    """Takes an invitation, and stays open to say how the call goes."""

    join_wanted = Signal(object, str)
    """The player wants to use this `Invitation`, under this name."""
    call_unwanted = Signal()
    """The invitation is being changed, or the dialog has closed."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__()
        self._field, self._name = parts.invitation_field(), parts.own_name_field(name)
        self._status = parts.Status()
        self._field.setPlaceholderText(tr("Paste or type it here"))
        self._field.textEdited.connect(self._stop)
        self._dialog = dialog = framed(
            parent,
            tr("Join a Friend"),
            label(tr("Join a friend's game"), scale=1.3),
            parts.how_it_connects(),
            parts.form((tr("&Invitation"), self._field), (tr("Your &name"), self._name)),
            self._status,
            confirm=tr("&Join"),
            may_accept=self._submit,
        )
        self.setParent(dialog)
        dialog.finished.connect(self.call_unwanted)
        dialog.resize(parts.WIDTH + 40, dialog.heightForWidth(parts.WIDTH + 40))

    def run(self, invitation: Invitation | None) -> None:
        """Show the dialog. An invitation is used at once, and one on the clipboard is filled in."""
        if invitation:
            self._field.setText(str(invitation))
            QTimer.singleShot(0, self, self._submit)
        else:
            with suppress(GameError):
                self._field.setText(str(parse_invitation(QGuiApplication.clipboard().text())))
                self._field.selectAll()
        run(self._dialog)

    def finish(self) -> None:
        """Close, since the game has begun."""
        self._dialog.accept()

    def show_failure(self, reason: str, is_trying: bool) -> None:
        """Say why the call has not gone through."""
        text = tr("{reason} Still trying…", reason=reason) if is_trying else reason
        if reason == Reason.UNREACHABLE.text:
            text += "\n\n" + parts.what_to_try()
        self._status.say(text, is_bad=not is_trying)

    def _submit(self) -> bool:
        try:
            invitation = parse_invitation(self._field.text())
        except GameError as error:
            self._status.say(str(error), is_bad=True)
        else:
            self._status.say(tr("Connecting…"))
            self.join_wanted.emit(invitation, self._name.text())
        return False

    def _stop(self) -> None:
        self._status.say("")
        self.call_unwanted.emit()
