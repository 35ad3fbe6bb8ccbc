"""The player's results."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from core.engine import Game, tr
from core.model.storage.progress import Progress
from core.views.dialogs.frame import framed, run
from core.views.dialogs.tables import table, text_model
from core.views.labels import label


def show_results(parent: QWidget, game: Game, progress: Progress) -> None:
    """Show the results by level and side, and suggest a level to move up to."""

    def results(level: str, side: str, assisted: bool) -> str:
        tally = progress.tally(level, side, assisted=assisted)
        return " – ".join(map(str, tally)) if any(tally) else "·"

    rows = [
        (
            str(level.title),
            str(game.side_titles[side]),
            *(results(level.name, side, a) for a in (False, True)),
        )
        for level in game.levels
        for side in game.sides
    ]
    headings = tr("Against"), tr("You played"), tr("On your own"), tr("With help")
    listing = table(tr("Results"), text_model(headings, rows))
    listing.setMinimumSize(460, listing.verticalHeader().length() + 40)
    advice = tr("Beat a level three times on your own, and twice as often as you lose, to move up.")
    for level in game.levels:
        if above := progress.next_level(level.name):
            advice = tr("You are ready for {level}.", level=above.title)
    heading = label(tr("Wins – losses – draws"), scale=1.3)
    note = label(
        tr("Help means the coach, undo, a change of level, or a game from a file or set-up."),
        muted=True,
    )
    run(framed(parent, tr("Your Results"), heading, listing, note, label(advice)))
