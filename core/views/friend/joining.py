"""The guest's dialog."""

from __future__ import annotations

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QLineEdit, QWidget

from core.engine import GameError, Phrase, tr
from core.protocol.invitation import parse_invitation
from core.protocol.reasons import Reason
from core.views.common.dialogs import framed, run
from core.views.common.labels import label
from core.views.common.status_line import StatusLine
from core.views.common.theme import scaled

_WIDTH = 620
_ADVICE = {
    Reason.UNREACHABLE: Phrase(
        "Your friend must have the game open, be on the same Wi-Fi or network as you, and let the "
        "app through their firewall. From another home, they can invite you through a relay."
    ),
    Reason.NO_RELAY: Phrase("Check that you are online, and ask your friend if the relay is on."),
    Reason.ABSENT: Phrase("Ask your friend to open the game, or to send the invitation again."),
}


class JoinDialog(QObject):
    """Takes an invitation and nothing else, and stays open to say how the call goes."""

    join_wanted = Signal(object)
    """The player wants to use this `Invitation`."""
    call_unwanted = Signal()
    """The invitation is being changed, or the dialog has closed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self._field, self._status = QLineEdit(), StatusLine()
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self._field.font().pointSizeF())
        self._field.setFont(font)  # In which no two characters look alike.
        self._field.setAccessibleName(tr("Invitation"))
        self._field.setPlaceholderText(tr("Paste the invitation here"))
        self._field.textEdited.connect(self._take)
        self._dialog = dialog = framed(
            parent,
            tr("Join a Friend"),
            label(tr("Join a friend's game"), role="title"),
            label(tr("The game is encrypted. Only your two computers can read it."), muted=True),
            self._field,
            self._status,
            confirm=tr("&Join"),
            may_accept=self._submit,
        )
        self.setParent(dialog)
        dialog.finished.connect(self.call_unwanted)
        dialog.resize(scaled(_WIDTH), dialog.heightForWidth(scaled(_WIDTH)))

    def run(self, text: str, *, at_once: bool) -> None:
        """Show the dialog with some text filled in, and maybe use that `at_once`."""
        self._field.setText(text)
        self._take(text)
        self._field.selectAll()
        if at_once:
            QTimer.singleShot(0, self, self._submit)
        elif text:
            self._status.attempt(lambda: parse_invitation(text))
        run(self._dialog)

    def finish(self) -> None:
        """Close, since the game has begun."""
        self._dialog.accept()

    def show_failure(self, text: str, is_trying: bool) -> None:
        """Say why the call has not gone through."""
        advice = [str(_ADVICE[reason]) for reason in _ADVICE if reason.text == text]
        text = tr("{reason} Still trying…", reason=text) if is_trying else text
        self._status.say("\n\n".join([text, *advice]), is_bad=not is_trying)

    def _submit(self) -> bool:
        try:
            invitation = parse_invitation(self._field.text())
        except GameError as error:
            self._status.say(str(error), is_bad=True)
        else:
            self._status.say(tr("Connecting…"))
            self.join_wanted.emit(invitation)
        return False

    def _take(self, text: str) -> None:
        """Stop any call, and cut a whole message down to the line that counts."""
        self._status.say("")
        self.call_unwanted.emit()
        with suppress(GameError):
            line = str(parse_invitation(text))
            if line in text and line != text:
                self._field.setText(line)
