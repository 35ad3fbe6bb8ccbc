"""This computer's addresses."""

from __future__ import annotations

from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkInterface

_Kind = QNetworkInterface.InterfaceType
_LIKELY = _Kind.Wifi, _Kind.Ethernet


def own_addresses() -> list[str]:
    """List the IPv4 addresses at which others may reach this computer, the likeliest first."""
    ranked = []
    for interface in QNetworkInterface.allInterfaces():
        if not interface.flags() & QNetworkInterface.InterfaceFlag.IsRunning:
            continue
        for address in (entry.ip() for entry in interface.addressEntries()):
            if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                text = address.toString()
                is_last_resort = address.isLoopback() or address.isLinkLocal()
                is_at_home = text.startswith("192.168.")
                rank = is_last_resort, interface.type() not in _LIKELY, not is_at_home
                ranked.append((rank, text))
    return [text for _, text in sorted(ranked)] or ["127.0.0.1"]


def listening_address(host: str) -> QHostAddress:
    """Listen at an address of this computer alone. Any other is a router's, so listen at all."""
    address = QHostAddress("127.0.0.1" if host == "localhost" else host)
    if address.isLoopback() or address in QNetworkInterface.allAddresses():
        return address
    return QHostAddress(QHostAddress.SpecialAddress.Any)
