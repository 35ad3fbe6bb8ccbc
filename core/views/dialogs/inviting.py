"""The host's dialogs: the choice of game, and the invitation to send."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QHBoxLayout, QPushButton, QWidget

from core.engine import GameError, tr
from core.model.friend.addresses import own_addresses
from core.model.friend.meeting import Terms
from core.model.friend.session import Session
from core.model.settings import Settings
from core.model.usual_game import UsualGame
from core.protocol.invitation import Address, parse_address
from core.views.dialogs import friend_parts as parts
from core.views.dialogs.frame import framed, run
from core.views.dialogs.game_choices import ClockChoice, StartChoice
from core.views.game_app import GameApp
from core.views.labels import label


def ask_to_invite(
    parent: QWidget,
    app: GameApp,
    usual: UsualGame,
    settings: Settings,
    begin: Callable[[Terms, Address], None],
) -> bool:
    """Let the host choose a game, and say whether it has begun. `begin` may raise `GameError`."""
    name, side = parts.own_name_field(settings.own_name.value), QComboBox()
    for each in app.game.sides:
        side.addItem(str(app.game.side_titles[each]), each)
    start, clock = StartChoice(app, usual.start()), ClockChoice(None)
    address, status = _address_box(settings.address.value), parts.Status()
    rows: list[tuple[str, QWidget]] = [(tr("Your &name"), name), (tr("You &play"), side)]
    if app.starts:
        rows.append((tr("&Start"), start))
    rows += (tr("&Clock"), clock), (tr("&Address"), address)
    title = tr("Invite a Friend")
    heading = label(tr("Play a friend at another computer"), scale=1.3)
    pieces = heading, parts.how_it_connects(), parts.form(*rows), _address_advice(), status

    def confirm() -> bool:
        terms = Terms(name.text(), side.currentData(), start.position, clock.control)
        return _attempt(lambda: begin(terms, parse_address(address.currentText())), status)

    dialog = framed(parent, title, *pieces, confirm=tr("&Invite"), may_accept=confirm)
    dialog.resize(parts.WIDTH, dialog.heightForWidth(parts.WIDTH))
    return bool(run(dialog))


def show_invitation(parent: QWidget, session: Session, move: Callable[[Address], None]) -> None:
    """Show the invitation until the friend comes. `move` may raise `GameError`."""
    pairing = session.pairing
    assert pairing
    field, copy, status = parts.invitation_field(), QPushButton(tr("&Copy")), parts.Status()
    field.setReadOnly(True)
    field.setText(str(pairing.invitation))
    address, change = _address_box(str(pairing.invitation.address)), QPushButton(tr("C&hange"))
    address.setCurrentText(str(pairing.invitation.address))
    change.setAutoDefault(False)

    def copy_it() -> None:
        QGuiApplication.clipboard().setText(field.text())
        status.say(tr("Copied. Your friend pastes it into Friend ▸ Join."))

    def move_it() -> None:
        if _attempt(lambda: move(parse_address(address.currentText())), status):
            field.setText(str(pairing.invitation))
            status.say(tr("Send this new invitation. The game goes on where it was."))

    copy.clicked.connect(copy_it)
    change.clicked.connect(move_it)
    dialog = framed(
        parent,
        tr("Invitation"),
        label(tr("Send this to your friend"), scale=1.3),
        label(tr("Whoever has it can join this game while you are hosting it."), muted=True),
        _row(field, copy),
        status,
        label(parts.what_to_try(), muted=True),
        parts.form((tr("&Address"), _row(address, change))),
    )
    for button in dialog.findChildren(QDialogButtonBox)[0].buttons():
        assert isinstance(button, QPushButton)
        button.setAutoDefault(False)
    copy.setDefault(True)
    copy.setFocus()
    session.heard.connect(dialog.accept)
    session.friend_left.connect(dialog.accept)
    dialog.resize(parts.WIDTH + 40, dialog.heightForWidth(parts.WIDTH + 40))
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


def _attempt(work: Callable[[], None], status: parts.Status) -> bool:
    try:
        work()
    except GameError as error:
        status.say(str(error), is_bad=True)
        return False
    return True
