"""The list of puzzles."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QWidget

from core.engine import Puzzle, tr
from core.model._session import Session
from core.shell._dialogs.frame import framed, run
from core.shell._dialogs.tables import table
from core.shell._widgets.labels import label
from core.shell._words import puzzle_title


def ask_for_puzzle(parent: QWidget, session: Session, puzzles: Sequence[Puzzle]) -> int | None:
    """Return the index of the chosen puzzle. The first unsolved one is offered."""
    game, solved = session.game, [session.progress.is_solved(puzzle) for puzzle in puzzles]
    rows = (
        (
            str(n + 1),
            puzzle_title(game, p),
            str(game.side_titles[p.position.turn]),
            tr("✓ Solved") * solved[n],
        )
        for n, p in enumerate(puzzles)
    )
    listing = table(tr("Puzzles"), (tr("Number"), tr("Task"), tr("You play"), ""), rows)
    themes = QComboBox()
    themes.setAccessibleName(tr("Kind of puzzle"))
    themes.addItem(tr("All kinds"))
    for theme in game.puzzle_themes:
        themes.addItem(str(theme.title), theme.name)

    def narrow() -> None:
        shown = [n for n, p in enumerate(puzzles) if themes.currentData() in (None, p.theme)]
        for row in range(len(puzzles)):
            listing.setRowHidden(row, row not in shown)
        listing.selectRow(next((row for row in shown if not solved[row]), shown[0]))

    themes.currentIndexChanged.connect(narrow)
    narrow()
    heading = label(
        tr("{solved} of {count} solved", solved=sum(solved), count=len(puzzles)), scale=1.3
    )
    dialog = framed(parent, tr("Puzzles"), heading, themes, listing, confirm=tr("&Solve"))
    listing.doubleClicked.connect(dialog.accept)
    listing.setFocus()
    dialog.resize(560, 520)
    return listing.currentRow() if run(dialog) else None
