"""The file dialogs."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6 import QtCore, QtWidgets
from PySide6.QtWidgets import QWidget

from core.engine import all_games, tr
from core.views.common import messages
from core.views.common.dialogs import run

_LONGEST_NAME = 60


def documents() -> Path:
    """Return the folder where a first game is offered to be saved."""
    folder = Path(
        QtCore.QStandardPaths.writableLocation(
            QtCore.QStandardPaths.StandardLocation.DocumentsLocation
        )
    )
    return folder if folder.is_dir() else Path.home()


def file_name(title: str) -> str:
    """Keep of someone's title what every system allows in the name of a file."""
    return " ".join(re.findall(r"[\w-]+", title))[:_LONGEST_NAME] or "_"


def ask_to_open(parent: QWidget, title: str, folder: Path, kinds: str = "") -> Path | None:
    """Ask for a file of games, or of some other `kinds`."""
    patterns = " ".join(f"*.{game.key}" for game in all_games())
    dialog = QtWidgets.QFileDialog(parent, title, str(folder))
    dialog.setNameFilters(
        [kinds or tr("Games ({patterns})", patterns=patterns), tr("All files (*)")]
    )
    dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    return Path(dialog.selectedFiles()[0]) if run(dialog) else None


def ask_to_write(
    parent: QWidget,
    title: str,
    kind: object,
    suggestion: Path,
    may_replace: Callable[[Path], bool] | None = None,
) -> Path | None:
    """Ask for a file with the suggestion's extension. One that exists needs `may_replace`."""
    may_replace = may_replace or partial(ask_to_replace, parent)
    while path := _ask_for_name(parent, title, f"{kind} (*{suggestion.suffix})", suggestion):
        if path.suffix.lower() != suggestion.suffix.lower():
            path = path.with_name(path.name.rstrip(".") + suggestion.suffix)
        if not os.path.lexists(path) or may_replace(path):
            return path
        suggestion = path
    return None


def ask_to_replace(parent: QWidget, path: Path, what: str = "") -> bool:
    """Ask whether a file may be overwritten, and say `what` is the matter with that."""
    what = what or tr("“{name}” already exists.", name=path.name)
    question = tr("Do you want to replace it?")
    return messages.confirm(parent, what, question, tr("&Replace"), is_safe=False)


def _ask_for_name(parent: QWidget, title: str, kinds: str, suggestion: Path) -> Path | None:
    """Qt cannot hold a name that is not UTF-8, so what is left as it was offered is put back."""
    shown = Path(os.fsencode(suggestion).decode("utf-8", "replace"))
    # A folder that Qt cannot name, it cannot show either.
    folder = next((up for up in suggestion.parents if up in shown.parents), Path())
    dialog = QtWidgets.QFileDialog(parent, title, str(folder), kinds)
    dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
    # The dialog would ask about the name as typed, which may lack its extension.
    dialog.setOption(QtWidgets.QFileDialog.Option.DontConfirmOverwrite)
    dialog.selectFile(shown.name)
    if not run(dialog):
        return None
    path = Path(dialog.selectedFiles()[0])
    return suggestion if path == folder / shown.name else path
