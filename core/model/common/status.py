"""Words and choices for the player, apart from the widgets that show them."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

_FLASH_MS = 4000


class Choice(NamedTuple):
    """A button. With no `act`, it is shown disabled."""

    label: str
    act: Callable[[], object] | None
    primary: bool = False


class Card(NamedTuple):
    """A title and plain text. `side` picks an icon, and `tone` may be "good" or "bad"."""

    title: str
    text: str = ""
    choices: tuple[Choice, ...] = ()
    side: str | None = None
    tone: str = ""
    progress: float | None = None
    lines: int = 5
    """The room for its words. Cards that follow each other ask for the same, so nothing jumps."""


class Entry(NamedTuple):
    """A lesson or a topic to go to, and how far the player has come in it."""

    title: str
    note: str
    act: Callable[[], object]


class Outline(NamedTuple):
    """The lessons of a course or the topics of puzzles, and which of them is open."""

    heading: str
    entries: tuple[Entry, ...]
    current: int


class StatusModel(QObject):
    """The words that go with the board: a banner over it, and the coach's card beside it."""

    changed = Signal()
    flashed = Signal()
    """The passing message has changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.banner = Card("")
        self.card: Card | None = None
        self.outline: Outline | None = None
        self.in_game = True
        """Whether the board shows the game, rather than a puzzle or the like."""
        self.coached = True
        """Whether the coach's lasting marks and panels may be on show."""
        self.message = ""
        """What stands for a while in place of the banner's text."""
        self._message_over = QTimer(self, singleShot=True)
        self._message_over.timeout.connect(lambda: self.flash(""))

    def show(
        self,
        banner: Card,
        card: Card | None,
        outline: Outline | None,
        *,
        in_game: bool,
        coached: bool,
    ) -> None:
        """Change the words. A brief message does not outlast the title that it stood under."""
        if banner.title != self.banner.title and self._message_over.isActive():
            self.flash("")
        self.banner, self.card, self.in_game = banner, card, in_game
        self.outline, self.coached = outline, coached
        self.changed.emit()

    def flash(self, message: str, *, briefly: bool = False) -> None:
        """Show a message: `briefly`, or until an empty one is flashed."""
        self.message = message
        self._message_over.stop()
        if briefly:
            self._message_over.start(_FLASH_MS)
        self.flashed.emit()


class Notice(NamedTuple):
    """A message that needs no answer, and perhaps something to do about it."""

    topic: str
    text: str
    choice: Choice | None


class Notices(QObject):
    """The notices that have not been dismissed. A game's also show those of the whole window."""

    changed = Signal()
    posted = Signal(str)

    def __init__(self, parent: QObject, shared: Notices | None = None) -> None:
        super().__init__(parent)
        self.open: list[Notice] = list(shared.open) if shared else []
        """Oldest first."""
        self._shared = shared
        self._sharers: list[Notices] = []
        if shared:
            shared._sharers.append(self)

    def post(self, text: str, choice: Choice | None = None, *, topic: str = "") -> None:
        """Add a notice, in place of any other on the same topic."""
        notice = Notice(topic or text, text, choice)
        self.open = [*(other for other in self.open if other.topic != notice.topic), notice]
        for sharer in self._sharers:
            sharer.post(text, choice, topic=topic)
        self.changed.emit()
        self.posted.emit(text)

    def withdraw(self, topic: str) -> None:
        """Take a notice down, if it is up, from wherever it is shown."""
        if self._shared and self._shared._has(topic):
            self._shared.withdraw(topic)
        elif self._has(topic):
            self.open = [notice for notice in self.open if notice.topic != topic]
            for sharer in self._sharers:
                sharer.withdraw(topic)
            self.changed.emit()

    def _has(self, topic: str) -> bool:
        return any(notice.topic == topic for notice in self.open)
