"""The coach's marks on the position being looked at."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.engine import Hint, Move, Position, Threat, Verdict, tasks
from core.model.scene import Picture
from core.model.thinker import Thinker

_VERDICT_SECONDS = 20


class Coach(QObject):
    """Keeps a hint, threats and verdicts for one position, and forgets them when it changes."""

    changed = Signal()

    def __init__(self, thinker: Thinker) -> None:
        super().__init__(thinker)
        self.hint: Hint | None = None
        self.hinting = False
        """Whether a hint has been asked for and has not come yet."""
        self.threats: tuple[Threat, ...] = ()
        self.verdicts: Mapping[Move, Verdict] = {}
        self._thinker = thinker
        self._position: Position | None = None
        self._threats_of: Position | None = None
        self._verdicts_of: Position | None = None

    def watch(self, position: Position | None, *, threats: bool, verdicts: bool) -> None:
        """Say which position matters now and what is wanted for it."""
        before = self.hint, self.hinting, self.threats, self.verdicts
        thinker = self._thinker
        if position != self._position:
            self._position, self.hint, self.hinting = position, None, False
            thinker.cancel("hint")
        if (wanted := position if threats else None) != self._threats_of:
            self._threats_of, self.threats = wanted, ()
            thinker.cancel("threats")
            if wanted:
                thinker.submit("threats", tasks.threats, wanted, receive=self._receive_threats)
        if (wanted := position if verdicts else None) != self._verdicts_of:
            self._verdicts_of, self.verdicts = wanted, {}
            thinker.cancel("verdicts")
            if wanted:
                thinker.submit(
                    "verdicts",
                    tasks.verdicts,
                    wanted,
                    receive=self._receive_verdicts,
                    seconds=_VERDICT_SECONDS,
                    background=True,
                )
        if before != (self.hint, self.hinting, self.threats, self.verdicts):
            self.changed.emit()

    def marked(self, picture: Picture) -> Picture:
        """Add the marks to a picture, if it is of the position that they are for."""
        if picture.position != self._position:
            return picture
        hint = self.hint.move if self.hint else picture.hint
        return replace(picture, hint=hint, threats=self.threats, verdicts=self.verdicts)

    def ask_hint(self) -> None:
        """Look for a move to suggest."""
        if self._position and not self.hint and not self.hinting:
            self.hinting = True
            self._thinker.submit("hint", tasks.hint, self._position, receive=self._receive_hint)
            self.changed.emit()

    def drop_hint(self) -> None:
        """Hide the hint, or stop looking for it."""
        self._thinker.cancel("hint")
        self._receive_hint(None)

    def _receive_hint(self, hint: Hint | None) -> None:
        self.hint, self.hinting = hint, False
        self.changed.emit()

    def _receive_threats(self, threats: tuple[Threat, ...]) -> None:
        self.threats = threats
        self.changed.emit()

    def _receive_verdicts(self, verdicts: Mapping[Move, Verdict]) -> None:
        # A search that was interrupted starts again, and must not unsay what it has proved.
        proved = {move: verdict for move, verdict in self.verdicts.items() if verdict.winner}
        self.verdicts = {**verdicts, **proved}
        self.changed.emit()
