"""What the dialogs for inviting and joining have in common."""

from __future__ import annotations

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFormLayout, QLabel, QLineEdit, QWidget

from core.engine import tr
from core.protocol.messages import LONGEST_NAME
from core.views.accessibility import announce
from core.views.labels import dress, label
from core.views.theme import restyle

WIDTH = 500


def how_it_connects() -> QLabel:
    """Say plainly what kind of connection this is."""
    return label(
        tr(
            "Your two computers connect directly, with no account and no server. That works on one "
            "home network, over a VPN that you share, or through a port that the host's router "
            "forwards. It is not encrypted."
        ),
        muted=True,
    )


def what_to_try() -> str:
    """List what helps when no connection comes about."""
    return tr(
        "If it does not connect:\n"
        "• Be on the same network or VPN. A guest Wi-Fi often keeps devices apart.\n"
        "• Let this app through the host's firewall.\n"
        "• Let the other one invite, or use Friend ▸ Play by Message."
    )


def own_name_field(name: str) -> QLineEdit:
    """Make a field for the name that the friend will see."""
    field = QLineEdit(name, maxLength=LONGEST_NAME)
    field.setPlaceholderText(tr("Name (optional)"))
    return field


def invitation_field() -> QLineEdit:
    """Make a field in which no two characters look alike."""
    field = QLineEdit()
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSizeF(field.font().pointSizeF() * 1.15)
    field.setFont(font)
    field.setAccessibleName(tr("Invitation"))
    return field


def form(*rows: tuple[str, QWidget]) -> QWidget:
    """Put labels beside some fields."""
    sheet = QWidget()
    layout = QFormLayout(sheet)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setVerticalSpacing(8)
    for title, field in rows:
        layout.addRow(title, field)
    return sheet


class Status(QLabel):
    """Says how things go, aloud too. It takes no room while it is empty."""

    def __init__(self) -> None:
        super().__init__()
        dress(self, scale=0, muted=False, wrap=True)
        self.hide()

    def say(self, text: str, *, is_bad: bool = False) -> None:
        """Show some plain text."""
        if text and text != self.text():
            announce(self, text)
        self.setText(text)
        self.setVisible(bool(text))
        restyle(self, "tone", "bad" if is_bad else "")
        window = self.window()
        window.resize(window.width(), window.heightForWidth(window.width()))
