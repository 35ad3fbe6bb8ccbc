"""Words and choices for the player, apart from the widgets that show them."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from core.model.common.scene import BoardState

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
    caption: str = ""
    """A few words over the title, such as how far the player has come."""
    next_step: Choice | None = None
    """The one thing that most players will want now. It stands before the other choices."""
    short_title: str = ""
    """Stands in for a banner's title that does not fit."""


class Tile(NamedTuple):
    """A lesson or some puzzles to go to, and the share of it that is done."""

    title: str
    note: str
    picture: BoardState
    done: float | None
    act: Callable[[], object]


class Heading(NamedTuple):
    """Stands over the tiles that follow it."""

    title: str
    note: str


class Gallery(NamedTuple):
    """A page of tiles."""

    title: str
    text: str
    next_step: Choice
    rows: tuple[Tile | Heading, ...]
    top: int = 0
    """The row that the player has come to. The page scrolls there when that changes."""
    choices: tuple[Choice, ...] = ()
    """They stand beside the next step."""


class Page(Enum):
    """A tab of the top bar."""

    PLAY = auto()
    LEARN = auto()
    PUZZLES = auto()
    GAMES = auto()


class Panel(Enum):
    """What stands beside the board."""

    PLAY = auto()
    FRIEND = auto()
    COACHED_FRIEND = auto()
    FINISHED = auto()
    REVIEW = auto()
    EXPLORE = auto()
    TASK = auto()
    """Only a card, since the board shows a lesson or the like, and not the game."""


class StatusModel(QObject):
    """The page on show, and its words: a banner over the board, and the coach's card beside it."""

    changed = Signal()
    flashed = Signal()
    """The passing message has changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.banner = Card("")
        self.card: Card | None = None
        self.page = Page.PLAY
        self.panel: Panel | None = Panel.PLAY
        """None on a page that has no board."""
        self.gallery: Gallery | None = None
        self.message = ""
        """What stands for a while in place of the banner's text."""
        self._message_over = QTimer(self, singleShot=True)
        self._message_over.timeout.connect(lambda: self.flash(""))

    @property
    def in_game(self) -> bool:
        """Whether the board shows the game."""
        return self.panel not in (None, Panel.TASK)

    def show(
        self,
        page: Page,
        panel: Panel | None,
        banner: Card,
        card: Card | None,
        gallery: Gallery | None,
    ) -> None:
        """Change the words. A brief message does not outlast the title that it stood under."""
        if banner.title != self.banner.title and self._message_over.isActive():
            self.flash("")
        self.page, self.panel, self.gallery = page, panel, gallery
        self.banner, self.card = banner, card
        self.changed.emit()

    def flash(self, message: str, *, briefly: bool = False) -> None:
        """Show a message: `briefly`, or until an empty one is flashed."""
        self.message = message
        self._message_over.stop()
        if briefly:
            self._message_over.start(_FLASH_MS)
        self.flashed.emit()
