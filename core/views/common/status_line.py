"""The line in which a dialog says how things go."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QLabel

from core.engine import GameError
from core.views.common.labels import announce, dress
from core.views.common.theme import restyle


class StatusLine(QLabel):
    """Speaks aloud too. It takes no room while it is empty."""

    def __init__(self) -> None:
        super().__init__()
        dress(self)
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

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do some work, or else show the `GameError` that it raises."""
        try:
            work()
        except GameError as error:
            self.say(str(error), is_bad=True)
            return False
        return True
