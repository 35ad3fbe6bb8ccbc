"""The choice of where a host waits for a friend."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from core.engine import tr
from core.model.common.settings import Settings
from core.model.friend.host import own_addresses
from core.protocol.invitation import Address, Place, parse_place
from core.views.common.labels import label


class PlaceChoice(QWidget):
    """One of this computer's addresses, or a relay. Its `advice` goes under it."""

    def __init__(self, settings: Settings, now: Place | None = None) -> None:
        """Begin with the place that is in use `now`, or else the last choice."""
        super().__init__()
        self.advice = label(muted=True)
        self._way, self._address, self._relay = QComboBox(), QComboBox(editable=True), QLineEdit()
        self._way.setAccessibleName(tr("Where to meet"))
        self._way.addItems([tr("On this network"), tr("Through a relay")])
        self._address.setAccessibleName(tr("This computer's address"))
        self._relay.setAccessibleName(tr("The relay's address"))
        self._relay.setPlaceholderText(tr("The relay's address"))
        self._relay.setText(settings.relay.value)
        self._list_addresses(settings.address.value)
        self._way.setCurrentIndex(now.is_relay if now else settings.uses_relay.value)
        if now and now.is_relay:
            self._relay.setText(str(now.address))
        elif now:
            self._address.setCurrentText(str(now.address))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._way)
        for field in self._address, self._relay:
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            row.addWidget(field, 1)
        self.setFocusProxy(self._way)
        self._way.currentIndexChanged.connect(self._follow_way)
        self._follow_way()

    def place(self) -> Place:
        """Return what is chosen, or raise `GameError`."""
        if self._way.currentIndex():
            return parse_place(self._relay.text(), is_relay=True)
        return parse_place(self._address.currentText(), is_relay=False)

    def _list_addresses(self, last: str) -> None:
        """Begin with the last choice only if this computer still has that address."""
        hosts = own_addresses()
        self._address.addItems([str(Address(host)) for host in hosts])
        if last.rpartition(":")[0] in hosts:
            self._address.setCurrentText(last)

    def _follow_way(self) -> None:
        is_relay = bool(self._way.currentIndex())
        self._address.setVisible(not is_relay)
        self._relay.setVisible(is_relay)
        text = tr(
            "For a friend on the same Wi-Fi or network. If your firewall asks, let this app "
            "through. The game is encrypted."
        )
        if is_relay:
            text = tr(
                "For a friend anywhere. A relay passes the game on and cannot read it. None is "
                "built in: the manual says how to run one."
            )
        self.advice.setText(text)
