"""The file dialogs."""

from __future__ import annotations

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from core.engine import all_games, tr
from core.views.dialogs import messages
from core.views.dialogs.frame import run


def documents() -> Path:
    """Return the folder where a first game is offered to be saved."""
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def ask_to_open(parent: QWidget, folder: Path) -> Path | None:
    """Ask for a game to open."""
    patterns = " ".join(f"*.{game.key}" for game in all_games())
    dialog = QFileDialog(parent, tr("Open Game"), str(folder))
    dialog.setNameFilters([tr("Games ({patterns})", patterns=patterns), tr("All files (*)")])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return Path(dialog.selectedFiles()[0]) if run(dialog) else None


def ask_to_write(
    parent: QWidget, title: str, kind: object, suggestion: Path, own: Path | None = None
) -> Path | None:
    """Ask for a file with the suggestion's extension. Only `own` is replaced without asking."""
    while True:
        dialog = QFileDialog(
            parent, title, str(suggestion.parent), f"{kind} (*{suggestion.suffix})"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        # The dialog would ask about the name as typed, which may lack its extension.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.selectFile(suggestion.name)
        if not run(dialog):
            return None
        path = Path(dialog.selectedFiles()[0])
        if path.suffix.lower() != suggestion.suffix.lower():
            path = path.with_name(path.name.rstrip(".") + suggestion.suffix)
        if path == own or not os.path.lexists(path) or messages.ask_to_replace(parent, path.name):
            return path
        suggestion = path
