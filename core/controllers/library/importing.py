"""Importing a file of games into My Games."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from core.engine import GameError, Reading, tr
from core.engine.errors import GameFileError
from core.engine.record.notation.reader import parse_collection, read_collection
from core.engine.record.tree import GameTree
from core.model.library.game_list import GameList
from core.views.common import messages

_BATCH = 100
_PROBLEMS_SHOWN = 3


@dataclass
class _Report:
    added: int = 0
    known: int = 0
    elsewhere: int = 0
    stopped_at: int = 0
    """The first line that was not imported, if any was left."""
    cause: str = ""
    refusals: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def import_file(parent: QWidget, games: GameList, path: Path) -> None:
    """Import every game that can be read, and tell the player what became of each."""
    try:
        text, notices = read_collection(path)
    except GameError as error:
        messages.warn(parent, tr("“{name}” could not be imported.", name=path.name), str(error))
        return
    readings, report = parse_collection(text, games.game), _Report(notices=list(notices))
    progress = QProgressDialog(tr("Importing games…"), tr("Stop"), 0, text.count("\n") + 2, parent)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(500)
    taken: set[str] = set()
    while batch := list(islice(readings, _BATCH)):
        trees = [tree for reading in batch if (tree := _note(*reading, report))]
        added = _add(games, trees, taken, progress)
        if added is None:
            report.stopped_at = batch[0][0]
            report.cause = "" if progress.wasCanceled() else games.library.trouble
            break
        report.added += added
        report.known += len(trees) - added
        report.elsewhere += sum(tree.game is not games.game for tree in trees)
        progress.setValue(batch[-1][0])
    progress.reset()
    progress.deleteLater()
    games.show(games.filter)
    _tell(parent, report)


def _add(
    games: GameList, trees: list[GameTree], taken: set[str], progress: QProgressDialog
) -> int | None:
    """Add a batch. While another program has the library, go on trying until the player stops."""
    while not progress.wasCanceled():
        added = games.add(trees, taken)
        if added is not None or not games.library.is_busy:
            return added
        progress.show()
        progress.setLabelText(tr("Waiting for My Games. {reason}", reason=games.library.trouble))
        loop = QEventLoop()
        games.library.retry_due.connect(loop.quit)
        progress.canceled.connect(loop.quit)
        loop.exec()
        progress.setLabelText(tr("Importing games…"))
    return None


def _note(line: int, reading: Reading | GameFileError, report: _Report) -> GameTree | None:
    if isinstance(reading, GameFileError):
        report.refusals.append(str(reading))
        return None
    for notice in reading.notices:
        report.notices.append(tr("The game at line {line}: {notice}", line=line, notice=notice))
    return reading.tree


def _tell(parent: QWidget, report: _Report) -> None:
    line = report.stopped_at
    known, elsewhere, unread = report.known, report.elsewhere, len(report.refusals)
    counts = (
        (known, tr("Already in My Games: %n. Any new notes were added.", None, known)),
        (elsewhere, tr("Listed in the other game: %n.", None, elsewhere)),
        (line, tr("The import stopped before line {line}. {cause}", line=line, cause=report.cause)),
        (unread, tr("Could not be read: %n.", None, unread)),
    )
    problems = report.refusals + report.notices
    lines = [text for count, text in counts if count] + problems[:_PROBLEMS_SHOWN]
    details = "\n".join(problems) if len(problems) > _PROBLEMS_SHOWN else ""
    what = tr("%n game imported.", "%n games imported.", report.added)
    messages.inform(parent, what, "\n".join(lines), details)
