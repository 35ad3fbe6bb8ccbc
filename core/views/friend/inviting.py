"""The host's dialogs: the choice of a game, and the invitation to it."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton, QWidget

from core.engine import tr
from core.engine.text import sentences
from core.model.common.settings import Settings
from core.model.friend.meeting import Terms
from core.model.friend.session import FriendSession
from core.model.play.new_game import NewGameDefaults
from core.protocol.invitation import Place
from core.protocol.messages import LONGEST_NAME, Role
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason
from core.views.common.dialogs import form, framed, run
from core.views.common.labels import label
from core.views.common.status_line import StatusLine
from core.views.common.theme import scaled
from core.views.common.words import friend_name
from core.views.friend.place_choice import PlaceChoice
from core.views.game_ui import GameUi
from core.views.play.new_game import ClockChoice, StartChoice

_WIDTH = 560


def ask_to_invite(
    parent: QWidget,
    ui: GameUi,
    defaults: NewGameDefaults,
    settings: Settings,
    begin: Callable[[Terms, Place], None],
) -> bool:
    """Let the host choose a game, and say whether it has begun. `begin` may raise `GameError`."""
    name, side, coach = QLineEdit(defaults.own_name), QComboBox(), QComboBox()
    name.setMaxLength(LONGEST_NAME)
    name.setPlaceholderText(tr("Name (optional)"))
    for each in ui.game.sides:
        side.addItem(str(ui.game.side_titles[each]), each)
    coached: dict[str, frozenset[Role]] = {
        tr("No hints"): frozenset(),
        tr("Hints for your friend"): frozenset(["guest"]),
        tr("Hints for you"): frozenset(["host"]),
        tr("Hints for both of you"): frozenset(["host", "guest"]),
    }
    coach.addItems(list(coached))
    start, clock = StartChoice(ui, defaults.start()), ClockChoice(None)
    place, status = PlaceChoice(settings), StatusLine()
    rows: list[tuple[str, QWidget]] = [(tr("Your &name"), name), (tr("You &play"), side)]
    if ui.starts:
        rows.append((tr("&Start", "the position before any move"), start))
    rows += (
        (tr("&Clock"), clock),
        (tr("C&oach"), coach),
        (tr("&Meet", "label: where to connect"), place),
    )
    heading = label(tr("Play a friend at another computer"), role="title")
    pieces = heading, form(*rows), place.advice, status

    def confirm() -> bool:
        helped = coached[coach.currentText()]
        terms = Terms(name.text(), side.currentData(), start.position, clock.control, helped)
        return status.attempt(lambda: begin(terms, place.place()))

    dialog = framed(
        parent, tr("Invite a Friend"), *pieces, confirm=tr("&Invite"), may_accept=confirm
    )
    dialog.resize(scaled(_WIDTH), dialog.heightForWidth(scaled(_WIDTH)))
    return bool(run(dialog))


def invitation_text(pairing: Pairing) -> str:
    """Word an invitation for someone who has never had one."""
    game, name = pairing.shared.game.title, pairing.own_name
    what = tr("You are invited to play {game}.", game=game)
    if name:
        what = tr("{name} invites you to play {game}.", name=name, game=game)
    how = tr("To join, copy this whole message and paste it into the newest {game} app.", game=game)
    return f"{sentences(what, how)}\n{pairing.invitation}"


class InvitationDialog(QObject):
    """Shows a hosted game's invitation and how the waiting goes, until the friend comes."""

    renewal_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        friend: FriendSession,
        settings: Settings,
        move: Callable[[Place], None],
    ) -> None:
        """`move` may raise `GameError`."""
        super().__init__()
        assert friend.pairing
        self._friend, self._move, self._was_connected = friend, move, friend.is_connected
        self._text, self._who = label(), label(muted=True)
        self._status, self._trouble = StatusLine(), StatusLine()
        self._text.setObjectName("invitation")
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._place = PlaceChoice(settings, friend.pairing.invitation.place)
        self._copy, self._renew = QPushButton(tr("&Copy")), QPushButton(tr("&New Invitation"))
        change = QPushButton(tr("C&hange"))
        self._dialog = dialog = framed(
            parent,
            tr("Invitation"),
            label(tr("Send this to your friend"), role="title"),
            self._text,
            _row(self._who, self._renew, self._copy),
            self._status,
            self._trouble,
            form((tr("&Meet", "label: where to connect"), _row(self._place, change))),
            self._place.advice,
        )
        self.setParent(dialog)
        for button in dialog.findChildren(QPushButton):
            button.setAutoDefault(False)
        self._copy.setDefault(True)
        self._copy.setFocus()
        self._copy.clicked.connect(self._copy_text)
        self._renew.clicked.connect(self.renewal_wanted)
        change.clicked.connect(self._change_place)
        friend.changed.connect(self._follow)
        self._follow()

    def run(self) -> None:
        """Show the dialog until it is closed."""
        self._dialog.resize(scaled(_WIDTH), self._dialog.heightForWidth(scaled(_WIDTH)))
        run(self._dialog)

    def _follow(self) -> None:
        pairing, is_connected = self._friend.pairing, self._friend.is_connected
        has_come, self._was_connected = is_connected and not self._was_connected, is_connected
        if has_come or not pairing:
            self._dialog.accept()
            return
        admission, text = pairing.admission, invitation_text(pairing)
        if text != self._text.text():
            self._text.setText(text)
            self._status.say("")  # It may say that the one before has been copied.
        self._copy.setAccessibleDescription(text)
        self._copy.setEnabled(not admission.is_retired)
        self._renew.setVisible(admission.is_taken or admission.is_retired)
        who = tr("It lets in the first person who uses it, and nobody after.")
        if admission.is_taken:
            who = tr("It now works only on the computer that your friend joined from.")
        if admission.is_taken and (name := friend_name(pairing)):
            who = tr("It now works only on the computer that {name} joined from.", name=name)
        self._who.setText(who)
        trouble = Reason.RETIRED.text if admission.is_retired else self._friend.trouble
        if trouble != self._trouble.text():
            self._trouble.say(trouble, is_bad=True)

    def _copy_text(self) -> None:
        """Enter in the address comes here too, so that address is taken first."""
        if self._take_place():
            QGuiApplication.clipboard().setText(self._text.text())
            self._status.say(tr("Copied. Send it in any chat or mail, and keep this game open."))

    def _change_place(self) -> None:
        if self._take_place():
            self._status.say(tr("Send the invitation as it is now. The game goes on where it was."))

    def _take_place(self) -> bool:
        return self._status.attempt(lambda: self._move(self._place.place()))


def _row(wide: QWidget, *buttons: QPushButton) -> QWidget:
    holder = QWidget()
    holder.setFocusProxy(wide)
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(wide, 1)
    for button in buttons:
        row.addWidget(button)
    return holder
