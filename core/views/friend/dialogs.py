"""The dialogs for inviting a friend, and for joining one."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)

from core.engine import GameError, tr
from core.model.common.settings import Settings
from core.model.friend.connector import own_addresses
from core.model.friend.meeting import Terms
from core.model.friend.session import FriendSession
from core.model.play.new_game import NewGameDefaults
from core.protocol.invitation import Address, Invitation, parse_address, parse_invitation
from core.protocol.messages import LONGEST_NAME
from core.protocol.reasons import Reason
from core.views.common.dialogs import form, framed, run
from core.views.common.labels import label
from core.views.common.status_line import StatusLine
from core.views.common.theme import scaled
from core.views.game_ui import GameUi
from core.views.play.new_game import ClockChoice, StartChoice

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
        "• Let the other one invite, or use Game ▸ Play a Friend ▸ By Message."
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


def ask_to_invite(
    parent: QWidget,
    ui: GameUi,
    defaults: NewGameDefaults,
    settings: Settings,
    begin: Callable[[Terms, Address], None],
) -> bool:
    """Let the host choose a game, and say whether it has begun. `begin` may raise `GameError`."""
    name, side = own_name_field(defaults.own_name), QComboBox()
    for each in ui.game.sides:
        side.addItem(str(ui.game.side_titles[each]), each)
    start, clock = StartChoice(ui, defaults.start()), ClockChoice(None)
    address, status = _address_box(settings.address.value), StatusLine()
    rows: list[tuple[str, QWidget]] = [(tr("Your &name"), name), (tr("You &play"), side)]
    if ui.starts:
        rows.append((tr("&Start"), start))
    rows += (tr("&Clock"), clock), (tr("&Address"), address)
    title = tr("Invite a Friend")
    heading = label(tr("Play a friend at another computer"), role="title")
    pieces = heading, how_it_connects(), form(*rows), _address_advice(), status

    def confirm() -> bool:
        terms = Terms(name.text(), side.currentData(), start.position, clock.control)
        return status.attempt(lambda: begin(terms, parse_address(address.currentText())))

    dialog = framed(parent, title, *pieces, confirm=tr("&Invite"), may_accept=confirm)
    dialog.resize(scaled(WIDTH), dialog.heightForWidth(scaled(WIDTH)))
    return bool(run(dialog))


def show_invitation(
    parent: QWidget, friend: FriendSession, move: Callable[[Address], None]
) -> None:
    """Show the invitation until the friend comes. `move` may raise `GameError`."""
    pairing = friend.pairing
    assert pairing
    field, copy, status = invitation_field(), QPushButton(tr("&Copy")), StatusLine()
    field.setReadOnly(True)
    field.setText(str(pairing.invitation))
    address, change = _address_box(str(pairing.invitation.address)), QPushButton(tr("C&hange"))
    address.setCurrentText(str(pairing.invitation.address))
    change.setAutoDefault(False)

    def copy_it() -> None:
        QGuiApplication.clipboard().setText(field.text())
        status.say(tr("Copied. Your friend pastes it into Game ▸ Play a Friend ▸ Join."))

    def move_it() -> None:
        if status.attempt(lambda: move(parse_address(address.currentText()))):
            field.setText(str(pairing.invitation))
            status.say(tr("Send this new invitation. The game goes on where it was."))

    copy.clicked.connect(copy_it)
    change.clicked.connect(move_it)
    dialog = framed(
        parent,
        tr("Invitation"),
        label(tr("Send this to your friend"), role="title"),
        label(tr("Whoever has it can join this game while you are hosting it."), muted=True),
        _row(field, copy),
        status,
        label(what_to_try(), muted=True),
        form((tr("&Address"), _row(address, change))),
    )
    for button in dialog.findChildren(QDialogButtonBox)[0].buttons():
        assert isinstance(button, QPushButton)
        button.setAutoDefault(False)
    copy.setDefault(True)
    copy.setFocus()
    friend.heard.connect(dialog.accept)
    friend.friend_left.connect(dialog.accept)
    dialog.resize(scaled(WIDTH + 40), dialog.heightForWidth(scaled(WIDTH + 40)))
    run(dialog)


def _address_box(last: str) -> QComboBox:
    """Offer this computer's addresses. One that was typed before is offered after them."""
    box = QComboBox(editable=True)
    box.setAccessibleName(tr("Address"))
    box.addItems([str(Address(host)) for host in own_addresses()])
    if last and box.findText(last) < 0:
        box.addItem(last)
    elif last:
        box.setCurrentText(last)
    return box


def _address_advice() -> QWidget:
    text = tr(
        "On a VPN, choose its address. For a forwarded port, type your router's public address."
    )
    return label(text, muted=True)


def _row(field: QWidget, button: QPushButton) -> QWidget:
    holder = QWidget()
    holder.setFocusProxy(field)
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(field, 1)
    row.addWidget(button)
    return holder


class JoinDialog(QObject):
    """Takes an invitation, and stays open to say how the call goes."""

    join_wanted = Signal(object, str)
    """The player wants to use this `Invitation`, under this name."""
    call_unwanted = Signal()
    """The invitation is being changed, or the dialog has closed."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__()
        self._field, self._name = invitation_field(), own_name_field(name)
        self._status = StatusLine()
        self._field.setPlaceholderText(tr("Paste or type it here"))
        self._field.textEdited.connect(self._stop)
        self._dialog = dialog = framed(
            parent,
            tr("Join a Friend"),
            label(tr("Join a friend's game"), role="title"),
            how_it_connects(),
            form((tr("&Invitation"), self._field), (tr("Your &name"), self._name)),
            self._status,
            confirm=tr("&Join"),
            may_accept=self._submit,
        )
        self.setParent(dialog)
        dialog.finished.connect(self.call_unwanted)
        dialog.resize(scaled(WIDTH + 40), dialog.heightForWidth(scaled(WIDTH + 40)))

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
            text += "\n\n" + what_to_try()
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
