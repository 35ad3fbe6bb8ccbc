"""The key to every mark and sign."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from core.engine import Grade, tr
from core.model.words import GRADE_MARKS
from core.views.art import square_icon
from core.views.dialogs.frame import framed, run
from core.views.dialogs.tables import table, text_model
from core.views.game_app import GameApp

_ICON = 24


def show_key(window: QWidget, app: GameApp) -> None:
    """List the board's marks, each drawn as it is there, and then the signs."""
    rows = [(str(mark.name), str(mark.meaning)) for mark in app.marks] + _signs()
    model = text_model((tr("Mark"), tr("Meaning")), rows)
    for row, mark in enumerate(app.marks):
        model.item(row).setIcon(square_icon(_ICON, mark.paint))
    title = tr("Key to the Marks")
    listing = table(title, model)
    listing.setIconSize(QSize(_ICON, _ICON))
    listing.setTextElideMode(Qt.TextElideMode.ElideNone)
    listing.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
    listing.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    dialog = framed(window, title, listing)
    dialog.resize(680, 540)
    run(dialog)


def _signs() -> list[tuple[str, str]]:
    grades = {
        Grade.BEST: tr("Best move: none is known to be better, even if the game is lost."),
        Grade.SLOWER_WIN: tr("Slower win: it still wins, but a faster win was there."),
        Grade.MISSED_WIN: tr("Missed win: a win was there, and none is proved now."),
        Grade.MISTAKE: tr("Mistake: it gives away a draw, or seems to cost much."),
        Grade.BLUNDER: tr("Blunder: it gives away the game, or ignores a threat to win at once."),
    }
    return [
        (tr("W{moves}", moves=3), tr("A proved win, in at most 3 of your moves.")),
        (tr("L{moves}", moves=2), tr("A proved loss, in at most 2 of your opponent's moves.")),
        ("=", tr("A proved draw.")),
        (
            "~",
            tr("An estimate, and no proof. So is a hatched or hollow bar or dot of a graph."),
        ),
        *((str(GRADE_MARKS[grade]), meaning) for grade, meaning in grades.items()),
    ]
