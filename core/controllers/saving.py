"""Writing files, and the one gate before a game is given up."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.engine import tr
from core.engine.source import MAX_BYTES
from core.model.cards import Captions
from core.model.match import Match
from core.model.recent_files import RecentFiles
from core.model.storage.disk import write_atomically
from core.views.dialogs import messages, paths


class Saver:
    """Whatever fails, the game in progress stays as it was."""

    def __init__(
        self, match: Match, recent: RecentFiles, captions: Captions, dialog_parent: QWidget
    ) -> None:
        self._match, self._recent, self._captions = match, recent, captions
        self._dialog_parent = dialog_parent

    def may_discard(self) -> bool:
        """Ask about unsaved changes, but for a bare finished game. A failed save is a Cancel."""
        match = self._match
        is_bare = not match.tree.root.annotated and not match.standing.path
        if not match.modified or (match.tree.finished and is_bare):
            return True
        answer = messages.ask_to_save(self._dialog_parent)
        return answer == messages.DISCARD or (answer == messages.SAVE and self.save())

    def save(self) -> bool:
        """Ask where to save the game, and say whether it was saved."""
        match, game = self._match, self._match.game
        if len(match.text.encode("utf-8", "replace")) > MAX_BYTES:
            why = tr("It is over 1 MB, so it could not be opened again. Shorten its comments.")
            messages.warn(self._dialog_parent, tr("This game is too large to save."), why)
            return False
        suggestion, own = self.suggestion(game.key), match.standing.path
        path = paths.ask_to_write(self._dialog_parent, tr("Save Game"), game.title, suggestion, own)
        if not path or not self.write(path, match.text.encode("utf-8", "replace")):
            return False
        match.mark_saved(path)
        self._recent.add(path)
        return True

    def write(self, path: Path, data: bytes) -> bool:
        """Write a file, or say why that failed."""
        try:
            write_atomically(path, data)
        except OSError as error:
            what = tr("“{name}” could not be saved.", name=path.name)
            why = tr(
                "{reason}. Your game is still here, and no file was changed.", reason=error.strerror
            )
            messages.warn(self._dialog_parent, what, why)
            return False
        self._captions.flash(tr("Saved as {name}.", name=path.name), briefly=True)
        return True

    def suggestion(self, extension: str) -> Path:
        """Suggest a file: the game's own, or a new one beside the most recent."""
        folder = next((path.parent for path in self._recent.paths), None) or paths.documents()
        path = self._match.standing.path or folder / tr("Untitled")
        return path.with_suffix(f".{extension}")
