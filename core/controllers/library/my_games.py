"""My Games: browsing it, putting a game aside, importing and exporting."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from core.controllers.actions import Button
from core.controllers.controller import Context, Controller
from core.engine import GameError, GameFileError, Reading, parse_game, tr
from core.engine.record.notation.reader import parse_collection, read_collection
from core.engine.record.tree import GameTree
from core.engine.source import fingerprint
from core.model.library.game_list import GameList
from core.model.play.match_state import MatchState
from core.storage.games import Filter
from core.storage.keeping import LibraryEntry
from core.views.common import messages
from core.views.common.dialogs import run
from core.views.common.menus import Section
from core.views.library import file_dialogs
from core.views.library.my_games import MyGames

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


class LibraryController(Controller):
    """Opens the list of games, and does what is asked for in it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        add = partial(self.actions.add, Section.LIBRARY)
        text = tr("My &Games…")
        add("my_games", text, self.browse, "Ctrl+Shift+O", image="library", button=Button.ICON)
        text = tr("Put &Aside in My Games")
        add("put_aside", text, self.saver.put_aside, enabled=self._may_put_aside)

    def browse(self) -> None:
        """Show the library, and open the game that the player chooses."""
        games = self.session.games
        games.show(Filter())
        dialog = MyGames(self.window, self.views.ui, games)
        dialog.filtered.connect(games.show)
        dialog.delete_wanted.connect(lambda: self._check(dialog, games.delete(dialog.selected)))
        dialog.undo_wanted.connect(lambda: self._check(dialog, games.undo_delete()))
        dialog.import_wanted.connect(lambda: self._ask_to_import(dialog))
        dialog.export_wanted.connect(lambda: self._export(dialog, games.texts(dialog.selected)))
        dialog.export_all_wanted.connect(lambda: self._export(dialog, games.all_texts()))
        if run(dialog) and dialog.selected:
            self.open(dialog.selected[0])

    def import_from(self, path: Path) -> None:
        """Import a file, and show the library."""
        import_file(self.window, self.session.games, path)
        self.browse()

    def open(self, key: str) -> None:
        """Open a game of the library, if the player agrees to leave the one in progress."""
        if not self.saver.may_discard():
            return
        texts = self.session.games.texts([key])  # Only now, for the prompt may have changed it.
        try:
            if texts is None:
                raise GameError(self.session.games.library.trouble)
            if not texts:
                raise GameError(tr("It has been deleted from My Games."))
            tree = parse_game(texts[0], self.game, limit=None).tree
        except GameError as error:
            messages.warn(self.window, tr("That game could not be opened."), str(error))
            return
        entry = LibraryEntry(key, fingerprint(texts[0]))
        assisted = not (tree.finished or self.session.games.is_unaided(key))
        self.match.load(tree, MatchState(assisted=assisted, entry=entry))

    def _ask_to_import(self, dialog: QWidget) -> None:
        folder = self.saver.suggestion(self.game.key).parent
        if path := file_dialogs.ask_to_open(dialog, tr("Import Games"), folder):
            import_file(dialog, self.session.games, path)

    def _export(self, dialog: QWidget, texts: list[str] | None) -> None:
        self._check(dialog, texts is not None)
        game = self.game
        name = tr("Game") if len(texts or ()) == 1 else tr("My Games")
        suggestion = self.saver.suggestion(game.key).with_stem(name)
        if texts and (
            path := file_dialogs.ask_to_write(dialog, tr("Export"), game.title, suggestion)
        ):
            self.saver.write(path, "\n".join(texts).encode("utf-8"))

    def _check(self, dialog: QWidget, has_worked: bool) -> None:
        if not has_worked:
            what = tr("My Games cannot be used just now.")
            messages.warn(dialog, what, self.session.games.library.trouble)

    def _may_put_aside(self) -> bool:
        match = self.match
        return not match.blank and (match.modified or not match.state.entry)
