"""Bringing a file of one or many games into the library."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from core.engine import GameError, GameFileError, tr
from core.engine.notation.collection import read_collection, split_games
from core.engine.notation.reader import parse_tree
from core.engine.tree import GameTree
from core.model.game_list import GameList
from core.views.dialogs import messages

_BATCH = 100
_PROBLEMS_SHOWN = 3


@dataclass
class _Report:
    added: int = 0
    known: int = 0
    elsewhere: int = 0
    refusals: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def import_file(parent: QWidget, games: GameList, path: Path) -> None:
    """Import every game that can be read, and tell the player what became of each."""
    try:
        text, notices = read_collection(path)
    except GameError as error:
        messages.warn(parent, tr("“{name}” could not be imported.", name=path.name), str(error))
        return
    parts, report = list(split_games(text)), _Report(notices=list(notices))
    progress = QProgressDialog(tr("Importing games…"), tr("Stop"), 0, len(parts), parent)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(500)
    done, began = 0, time.time()
    while done < len(parts) and not progress.wasCanceled():
        batch = parts[done : done + _BATCH]
        trees = [tree for part in batch if (tree := _read(games, *part, report))]
        added = games.add(trees, began)
        if added is None:
            break
        report.added += added
        report.known += len(trees) - added
        report.elsewhere += sum(tree.game is not games.game for tree in trees)
        progress.setValue(done := done + len(batch))
    progress.reset()
    progress.deleteLater()
    games.show(games.filter)
    _tell(parent, report, len(parts) - done)


def _read(games: GameList, lines_before: int, text: str, report: _Report) -> GameTree | None:
    try:
        tree, notices = parse_tree(text.encode("utf-8"), games.game)
    except GameFileError as error:
        line = lines_before + (error.line or 1)
        report.refusals.append(str(GameFileError(error.reason, line, error.text or text)))
        return None
    for notice in notices:
        text = tr("The game at line {line}: {notice}", line=lines_before + 1, notice=notice)
        report.notices.append(text)
    return tree


def _tell(parent: QWidget, report: _Report, left: int) -> None:
    known, elsewhere, unread = report.known, report.elsewhere, len(report.refusals)
    counts = (
        (known, tr("Already in My Games: %n. Any new notes were added.", None, known)),
        (elsewhere, tr("Listed in the other game: %n.", None, elsewhere)),
        (left, tr("Not imported, since the import stopped: %n.", None, left)),
        (unread, tr("Could not be read: %n.", None, unread)),
    )
    problems = report.refusals + report.notices
    lines = [text for count, text in counts if count] + problems[:_PROBLEMS_SHOWN]
    details = "\n".join(problems) if len(problems) > _PROBLEMS_SHOWN else ""
    what = tr("%n game imported.", "%n games imported.", report.added)
    messages.inform(parent, what, "\n".join(lines), details)
