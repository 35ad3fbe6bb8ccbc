"""Messages that need no answer."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.model.common.status import Choice


class Notice(NamedTuple):
    """A message, and perhaps something to do about it."""

    topic: str
    text: str
    choice: Choice | None


class Notices(QObject):
    """The notices that have not been dismissed.

    A game's also show those of its profile, and a profile's those of the whole computer.
    """

    changed = Signal()
    posted = Signal(object)
    """A `Notice` is new."""
    withdrawn = Signal(str)

    def __init__(self, parent: QObject, shared: Notices | None = None) -> None:
        super().__init__(parent)
        self.open: list[Notice] = list(shared.open) if shared else []
        """Oldest first."""
        self._shared = shared
        if shared:
            shared.posted.connect(self._add)
            shared.withdrawn.connect(self._remove)

    def post(self, text: str, choice: Choice | None = None, *, topic: str = "") -> None:
        """Add a notice, in place of any other on the same topic."""
        self._add(Notice(topic or text, text, choice))

    def withdraw(self, topic: str) -> None:
        """Take a notice down, if it is up, from wherever it is shown."""
        if self._shared:
            self._shared.withdraw(topic)
        self._remove(topic)

    def withdraw_own(self) -> None:
        """Take down all but the shared notices."""
        for notice in self.open:
            if not (self._shared and notice in self._shared.open):
                self._remove(notice.topic)

    def _add(self, notice: Notice) -> None:
        self.open = [*(other for other in self.open if other.topic != notice.topic), notice]
        self.posted.emit(notice)
        self.changed.emit()

    def _remove(self, topic: str) -> None:
        if any(notice.topic == topic for notice in self.open):
            self.open = [notice for notice in self.open if notice.topic != topic]
            self.withdrawn.emit(topic)
            self.changed.emit()
