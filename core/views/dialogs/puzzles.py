"""The list of puzzles."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QSortFilterProxyModel, Qt
from PySide6.QtWidgets import QComboBox, QWidget

from core.engine import Game, Puzzle, tr
from core.model.storage.progress import Progress
from core.model.words import puzzle_title
from core.views.dialogs.frame import framed, run
from core.views.dialogs.tables import table, text_model
from core.views.labels import label

_THEME = Qt.ItemDataRole.UserRole


def ask_for_puzzle(
    parent: QWidget, game: Game, progress: Progress, puzzles: Sequence[Puzzle]
) -> int | None:
    """Return the index of the chosen puzzle. The first unsolved one is offered."""
    solved = [progress.is_solved(puzzle) for puzzle in puzzles]
    rows = (
        (
            str(number + 1),
            puzzle_title(game, puzzle),
            str(game.side_titles[puzzle.position.turn]),
            tr("✓ Solved") if solved[number] else "",
        )
        for number, puzzle in enumerate(puzzles)
    )
    everything = text_model((tr("Number"), tr("Task"), tr("You play"), ""), rows)
    for number, puzzle in enumerate(puzzles):
        everything.item(number).setData(puzzle.theme, _THEME)
    chosen_kind = QSortFilterProxyModel()
    chosen_kind.setSourceModel(everything)
    chosen_kind.setFilterRole(_THEME)
    listing = table(tr("Puzzles"), chosen_kind)
    themes = QComboBox()
    themes.setAccessibleName(tr("Kind of puzzle"))
    themes.addItem(tr("All kinds"), "")
    for theme in game.puzzle_themes:
        themes.addItem(str(theme.title), theme.name)

    def puzzle_at(row: int) -> int:
        return chosen_kind.mapToSource(chosen_kind.index(row, 0)).row()

    def narrow() -> None:
        chosen_kind.setFilterFixedString(themes.currentData())
        unsolved = (row for row in range(chosen_kind.rowCount()) if not solved[puzzle_at(row)])
        listing.selectRow(next(unsolved, 0))

    themes.currentIndexChanged.connect(narrow)
    narrow()
    heading = label(
        tr("{solved} of {count} solved", solved=sum(solved), count=len(puzzles)), scale=1.3
    )
    dialog = framed(parent, tr("Puzzles"), heading, themes, listing, confirm=tr("&Solve"))
    listing.doubleClicked.connect(dialog.accept)
    listing.setFocus()
    dialog.resize(560, 520)
    return puzzle_at(listing.currentIndex().row()) if run(dialog) else None
